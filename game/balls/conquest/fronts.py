"""Which fronts a run offers next. A front is a Tour map, and two are neighbors if they share a country."""

from functools import cache
from typing import NamedTuple

from game.balls.conquest import rewards, tiers
from game.balls.progress.conquest import LAST_FRONT, WINS_NEEDED, ConquestRun, Reward
from game.balls.rules.maps import GoalKind
from game.balls.rules.tour import MISSIONS
from game.core.dice import SEEDS, Dice

LETTERS = "ABC"
"""Each offer has one, on its card and on the world map."""
_GOALS = (
    GoalKind.ENEMIES,
    GoalKind.EVERYTHING,
    GoalKind.CAPITAL,
    GoalKind.FACTORIES,
    GoalKind.FEW_ORDERS,
    GoalKind.NO_POWERS,
)
"""Holding out is not among them, because a player who does nothing sometimes wins it."""
_LAST_GOALS = (GoalKind.EVERYTHING, GoalKind.CAPITAL, GoalKind.FACTORIES)


class FrontOffer(NamedTuple):
    front: str
    goal: GoalKind
    rung: int
    reward: Reward | None
    seed: int
    """It decides the battle's armies and buildings, and the rival's luck."""


@cache
def countries_on(front: str) -> frozenset[str]:
    return frozenset(MISSIONS[front].forces)


def held_countries(run: ConquestRun) -> frozenset[str]:
    return frozenset({run.home}).union(*(countries_on(one.front) for one in run.battles if one.won))


def offers(run: ConquestRun) -> list[FrontOffer]:
    """Returns the choices for the next battle. The last is on the whole world, with a choice of goals."""
    if run.over:
        return []
    dice = Dice(run.seed, "fronts", len(run.battles))
    rung = tiers.rung(run)
    if run.wins == WINS_NEEDED - 1:
        return [FrontOffer(LAST_FRONT, goal, rung, None, dice.below(SEEDS)) for goal in _LAST_GOALS]
    goals, prizes = dice.shuffled(_GOALS), dice.shuffled(rewards.available(run.rewards))
    fronts = dice.shuffled(_neighbors(run))[: len(LETTERS)]
    # One front has the rival from the rung below, so that the best reward may not be the easiest.
    rungs = dice.shuffled([max(1, rung - 1), *[rung] * (len(fronts) - 1)])
    return [
        FrontOffer(*parts, dice.below(SEEDS)) for parts in zip(fronts, goals, rungs, prizes, strict=False)
    ]


def _neighbors(run: ConquestRun) -> list[str]:
    """Returns the fronts that touch the player's land and would add to it. With too few, it looks farther."""
    land = held_countries(run)
    unheld = [front for front in MISSIONS if front != LAST_FRONT and countries_on(front) - land]
    near = _touching(land, unheld)
    if len(near) < 2:
        near = _touching(land.union(*map(countries_on, near)), unheld)
    return near if len(near) >= 2 else unheld


def _touching(land: frozenset[str], fronts: list[str]) -> list[str]:
    return [front for front in fronts if countries_on(front) & land]
