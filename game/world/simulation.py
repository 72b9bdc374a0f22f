"""The whole game as `Rules`. It picks a mode's functions. A tick is a day."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.facts import Fact
from game.core.rules import Rules
from game.world.rules import check, days, migrations, modes, orders, refusals
from game.world.rules.atlas import YEAR
from game.world.rules.news import News
from game.world.rules.order_types import WHAT_IFS, Order, pack_order, unpack_order
from game.world.rules.state import Setup, World
from game.world.summit.rules import check as summit_check
from game.world.summit.rules import days as summit_days
from game.world.summit.rules import goals as summit_goals
from game.world.summit.rules import orders as summit_orders
from game.world.term.rules import aims
from game.world.term.rules import check as term_check
from game.world.term.rules import days as term_days
from game.world.term.rules import orders as term_orders
from game.world.term.rules import refusals as term_refusals


class ModeFunctions(NamedTuple):
    check_setup: Callable[[Setup], None]
    check: Callable[[World], None]
    start: Callable[[Setup], World]
    step: Callable[[World], list[News]]
    refusal: Callable[[World, Order], Fact | None]
    apply: Callable[[World, Order], list[News]]


_SANDBOX = ModeFunctions(check.setup, check.world, days.start, days.step, refusals.refusal, orders.apply)
_TERM = ModeFunctions(
    term_check.setup,
    term_check.world,
    term_days.start,
    term_days.step,
    term_refusals.refusal,
    term_orders.apply,
)
_SUMMIT = ModeFunctions(
    summit_check.setup,
    summit_check.world,
    summit_days.start,
    summit_days.step,
    summit_orders.refusal,
    summit_orders.apply,
)


def _functions(mode: modes.Mode) -> ModeFunctions:
    return _SUMMIT if mode.teams else _TERM if mode.term else _SANDBOX


def _refusal(world: World, order: Order) -> Fact | None:
    if order.by is not None and not world.mode.teams:
        return Fact(refusals.OrderRefusal.NO_NATION)
    return _functions(world.mode).refusal(world, order)


def obstacle(world: World, order: Order) -> Fact | None:
    """Like `RULES.refusal`, but a neighbour's unwillingness does not count, since Gold can overcome it."""
    return (term_refusals.obstacle if world.mode.term else refusals.refusal)(world, order)


class WorldStanding(StrEnum):
    """A game's result so far. Links store these names and the order of their figures."""

    WATCHING = auto()  # The figure is the day.
    LEADING = auto()  # The figures are the day and the nation.
    FULFILLED = auto()  # The figure is the score, as for FAILED.
    FAILED = auto()
    STARS = auto()  # The figure is the number of stars.
    ROUND = auto()  # In a Summit. The figures are the round and the number of rounds.
    WALL = auto()  # After a Summit. The figure is 1 if the sea wall was built, or else 0.


def _agrees(world: World, setup: Setup, ticks: int, given: list[Order]) -> bool:
    has_changes = any(order.verb in WHAT_IFS for order in given)
    day = min(ticks, world.last_day if world.has_end else ticks) + 1
    return (world.setup, world.day, world.fate is not None) == (setup, day, has_changes)


def _standing(world: World) -> Fact:
    if world.mode.teams and world.is_over:
        return Fact(WorldStanding.WALL, (int(summit_goals.is_wall_built(world)),))
    if world.summit:
        return Fact(WorldStanding.ROUND, (summit_orders.round_of(world.day), world.summit.plan.rounds))
    if world.player is None:
        return Fact(WorldStanding.WATCHING, (world.day,))
    if not world.is_over:
        return Fact(WorldStanding.LEADING, (world.day, world.player))
    if world.mode.stars:
        return Fact(WorldStanding.STARS, (aims.stars(world),))
    return Fact(
        WorldStanding.FULFILLED if aims.is_fulfilled(world) else WorldStanding.FAILED, (aims.score(world),)
    )


RULES: Rules[Setup, World, Order, News] = Rules(
    name="world",
    version=3,
    tick_ms=750,
    max_ticks=200 * YEAR,
    setup_type=Setup,
    check_setup=lambda setup: _functions(setup.mode).check_setup(setup),
    numbered_setup=migrations.numbered_setup,
    is_kept_unplayed=lambda setup: setup.mode.teams,
    state_type=World,
    check=lambda world: _functions(world.mode).check(world),
    agrees=_agrees,
    start=lambda setup: _functions(setup.mode).start(setup),
    refusal=_refusal,
    apply=lambda world, order: _functions(world.mode).apply(world, order),
    step=lambda world: _functions(world.mode).step(world),
    finished=lambda world: world.is_over,
    standing=_standing,
    pack_action=pack_order,
    unpack_action=unpack_order,
)
