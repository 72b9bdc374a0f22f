"""Refuses a Summit's set-up or save whose values the game could not run on."""

from game.core import names
from game.world.rules import check
from game.world.rules.check import need, within
from game.world.rules.state import Setup, World
from game.world.rules.summit_state import SEATS, SummitPlan
from game.world.summit.rules import orders

TEAMS = range(2, len(SEATS) + 1)
ROUNDS = range(3, 9)
NAME_CHARACTERS = 20


def setup(setup: Setup) -> None:
    check.setup(Setup(setup.seed))
    need(setup == Setup(setup.seed, summit=setup.summit) and _is_plan(setup.summit), "summit")


def world(world: World) -> None:
    summit = orders.summit_of(world)
    need(_is_plan(summit.plan) and world.player is None and world.term is None, "summit")
    check.world(world)
    played = orders.round_of(world.day - 1)
    need(len(summit.wall) == played <= summit.plan.rounds and within(summit.wall, 0, check.HUGE), "wall")
    given = [*summit.sealed, *(one.order for one in summit.revealed)]
    need(len(given) <= orders.MOST_ORDERS * len(SEATS) * ROUNDS[-1], "orders")
    need(all(orders.is_team_order(summit.plan.seats, order) for order in given), "orders")
    need(within((one.round for one in summit.revealed), 1, played), "orders")
    for at, order in enumerate(summit.sealed):
        earlier = [one for one in summit.sealed[:at] if one.by == order.by]
        need(not orders.refusal_beside(world, order, earlier), "orders")


def _is_plan(plan: SummitPlan | None) -> bool:
    return (
        plan is not None
        and plan.rounds in ROUNDS
        and len(plan.teams) in TEAMS
        and all(0 < len(name) <= NAME_CHARACTERS and name == names.tidy(name) for name in plan.teams)
        and len({name.casefold() for name in plan.teams}) == len(plan.teams)
    )
