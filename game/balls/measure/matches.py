"""Plays games between bots without pausing, for commands and tests."""

from collections.abc import Iterable, Sequence
from statistics import median

from game.balls.bots.matches import TIME_LIMIT, Tally, match, playing
from game.balls.bots.turns import ScheduledBot
from game.balls.rules import Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND
from game.core.work import finish


def play(setup: Setup, player: Sequence[ScheduledBot], ticks: int = TIME_LIMIT) -> Game:
    return finish(playing(setup, player, ticks))


def tally(
    setup: Setup, player: Sequence[ScheduledBot], seeds: Iterable[int], ticks: int = TIME_LIMIT
) -> Tally:
    return finish(match(setup, player, seeds, Tally(), ticks))


def median_seconds(lengths: Sequence[int]) -> float:
    return median(lengths) / SECOND
