"""Each team's secret goal and starting position, the shared goal, and the score."""

from enum import IntEnum
from typing import NamedTuple

from game.core.dice import Dice
from game.world.rules.order_types import OrderType
from game.world.rules.state import ALLIANCE, UNIT, World
from game.world.rules.summit_state import OrderResult, SummitPlan
from game.world.summit.rules.orders import summit_of

ECONOMY, STABILITY, MATERIALS = 60, 70, 120
"""Every team starts with these."""
POSITIONS = ((55, 160), (65, 110), (75, 60))
"""The Army and the Gold of a rich, a middling and a strong nation."""

ARMY_LEAD, ECONOMY_LEAD = 10, 5
"""How far ahead a team must be for the goals ARMY and ECONOMY."""

SHARED_POINTS = 30
LAND_POINTS = 10
GOLD_A_POINT = 20
BROKEN_WORD_POINTS = -5


class SecretGoal(IntEnum):
    LAND = 0
    ALLIES = 1
    TRADES = 2
    GIFTS = 3
    ARMY = 4
    BLOCKS = 5
    ECONOMY = 6
    TREATIES = 7


SECRET_POINTS = {
    SecretGoal.LAND: 33,
    SecretGoal.ALLIES: 48,
    SecretGoal.TRADES: 37,
    SecretGoal.GIFTS: 48,
    SecretGoal.ARMY: 44,
    SecretGoal.BLOCKS: 49,
    SecretGoal.ECONOMY: 39,
    SecretGoal.TREATIES: 47,
}
"""A goal earns less if working for it also earns Economy or land, or those goals would win too often."""


class TeamBrief(NamedTuple):
    goal: SecretGoal
    rival: int
    """The team whose Economy the goal ECONOMY must beat."""
    army: int
    gold: int


class TeamScore(NamedTuple):
    secret: int
    shared: int
    economy: int
    gold: int
    land: int
    word: int

    @property
    def total(self) -> int:
        return max(0, sum(self))


def brief(seed: int, plan: SummitPlan, nation: int) -> TeamBrief:
    """Returns a team's goal and starting position. No two teams have the same goal.

    Positions and goals are shuffled separately, so a team's position does not reveal its goal.
    """
    seat, others = plan.seats.index(nation), [other for other in plan.seats if other != nation]
    goal = Dice(seed, "secret goals").shuffled(SecretGoal)[seat]
    position = Dice(seed, "positions").shuffled(range(len(plan.teams)))[seat] + seed
    return TeamBrief(goal, Dice(seed, "rival").pick(others), *POSITIONS[position % len(POSITIONS)])


def brief_of(world: World, nation: int) -> TeamBrief:
    return brief(world.seed, summit_of(world).plan, nation)


def carried_out(world: World, nation: int, verb: OrderType) -> list[int | None]:
    """Returns the target of each order of this kind that the team has given with success."""
    done = (one.order for one in summit_of(world).revealed if one.result is OrderResult.DONE)
    return [order.target for order in done if order.by == nation and order.verb is verb]


def broken_words(world: World, nation: int) -> int:
    revealed = summit_of(world).revealed
    return sum(one.order.by == nation and one.result is OrderResult.BROKE_WORD for one in revealed)


def progress(world: World, nation: int) -> tuple[int, int]:
    """Returns how much of its secret goal the team has, and how much it needs."""
    plan, own, (goal, rival, *_) = summit_of(world).plan, world.nations[nation], brief_of(world, nation)
    others = [other for other in plan.seats if other != nation]
    match goal:
        case SecretGoal.LAND:
            return own.territory, 2
        case SecretGoal.ALLIES:
            return len(world.partners(nation, ALLIANCE)), 3
        case SecretGoal.TRADES:
            return len(carried_out(world, nation, OrderType.TRADE)), plan.rounds
        case SecretGoal.GIFTS:
            gifts = sum(carried_out(world, other, OrderType.GIFT).count(nation) for other in others)
            return gifts, (plan.rounds + 1) // 2
        case SecretGoal.ARMY:
            return own.army // UNIT, max(world.nations[other].army // UNIT for other in others) + ARMY_LEAD
        case SecretGoal.BLOCKS:
            most = max(len(carried_out(world, other, OrderType.WALL)) for other in others)
            return len(carried_out(world, nation, OrderType.WALL)), most + 1
        case SecretGoal.ECONOMY:
            return own.economy // UNIT, world.nations[rival].economy // UNIT + ECONOMY_LEAD
        case SecretGoal.TREATIES:
            treaties = sum(other in others for other in carried_out(world, nation, OrderType.PEACE))
            return treaties, (plan.rounds + 1) // 2


def blocks(world: World) -> int:
    return sum(summit_of(world).wall[-1:])


def blocks_needed(plan: SummitPlan) -> int:
    """Each team must pay for a block in about every second round."""
    return len(plan.teams) * plan.rounds // 2


def is_wall_built(world: World) -> bool:
    return blocks(world) >= blocks_needed(summit_of(world).plan)


def meets_secret_goal(world: World, nation: int) -> bool:
    has, needs = progress(world, nation)
    return has >= needs


def score(world: World, nation: int) -> TeamScore:
    own = world.nations[nation]
    return TeamScore(
        secret=SECRET_POINTS[brief_of(world, nation).goal] * meets_secret_goal(world, nation),
        shared=SHARED_POINTS * is_wall_built(world),
        economy=own.economy // UNIT - ECONOMY,
        gold=own.gold // UNIT // GOLD_A_POINT,
        land=LAND_POINTS * (own.territory - 1),
        word=BROKEN_WORD_POINTS * broken_words(world, nation),
    )


def leaders(world: World) -> list[int]:
    """Returns the teams with the highest score. They win only if the sea wall is built."""
    totals = {nation: score(world, nation).total for nation in summit_of(world).plan.seats}
    return [nation for nation, total in totals.items() if total == max(totals.values())]
