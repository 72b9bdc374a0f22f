"""The knockout of a table's best eight. Each tie is one game, on a seed that the round robin did not use."""

from typing import NamedTuple

from game.core.dice import SEEDS
from game.lab.progress import Entrant
from game.lab.tournament.league import MOST_GAMES, League
from game.lab.tournament.results import Fixture, FixtureResult

_DRAW = (0, 7, 3, 4, 1, 6, 2, 5)
"""The table's places, counted from 0, in the bracket's order from top to bottom.

In this order, the best two can meet only in the final.
"""


class Tie(NamedTuple):
    round: int
    """0 is a quarterfinal, 1 a semifinal and 2 the final."""
    first: Entrant | None
    second: Entrant | None
    """A seat is None until the tie that fills it has been played."""
    fixture: Fixture | None = None
    winner: Entrant | None = None
    slot: int = 0
    """Its index in its round, counting skipped ties. The winners of slots 0 and 1 meet in the next slot 0."""


def slots_in(round: int) -> int:
    return len(_DRAW) >> (round + 1)


def bracket(league: League) -> list[Tie]:
    """Returns the ties in the order of play. With fewer than eight bots, the best skip a round.

    The built-in rivals are yardsticks, so they take part only if there would be no final without them.
    """
    ranked = [row.entrant for row in league.table()]
    own = [entrant for entrant in ranked if not entrant.rung]
    best = (own if len(own) > 1 else ranked)[: len(_DRAW)]
    ties: list[Tie] = []
    branches: list[list[Entrant | None]] = [[*best[place : place + 1]] for place in _DRAW]
    """Each holds who comes through it, or None if that is not known yet. It is empty if nobody is in it."""
    for round in range(3):
        pairs = [upper + lower for upper, lower in zip(branches[::2], branches[1::2], strict=True)]
        branches = []
        for slot, pair in enumerate(pairs):
            if len(pair) == 2:
                ties.append(_tie(league, best, round, *pair)._replace(slot=slot))
            branches.append([ties[-1].winner] if len(pair) == 2 else pair)
    return ties


def first_goes_through(result: FixtureResult) -> bool:
    """After a draw, the bot with more regions goes through, or else the first seat, which ranked higher."""
    return result.lead >= 0 if result.points == 1 else result.points == 2


def _tie(league: League, best: list[Entrant], round: int, one: Entrant | None, other: Entrant | None) -> Tie:
    if not (one and other):
        return Tie(round, one, other)
    first, second = sorted((one, other), key=best.index)
    fixture = Fixture(first.key, second.key, (league.tournament.seed + MOST_GAMES + round) % SEEDS)
    result = league.results.get(fixture)
    winner = None if result is None else first if first_goes_through(result) else second
    return Tie(round, first, second, fixture, winner)
