"""Games between bots, played to their end at once."""

from collections.abc import Iterable, Sequence
from statistics import median

from game.balls.bots.matches import TIME_LIMIT, Tally, match, playing
from game.balls.bots.seats import Seat
from game.balls.rules import Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND
from game.core.work import finish


def play(setup: Setup, player: Sequence[Seat], ticks: int = TIME_LIMIT) -> Game:
    return finish(playing(setup, player, ticks))


def tally(setup: Setup, player: Sequence[Seat], seeds: Iterable[int], ticks: int = TIME_LIMIT) -> Tally:
    return finish(match(setup, player, seeds, Tally(), ticks))


def median_seconds(lengths: Sequence[int]) -> float:
    return median(lengths) / SECOND
