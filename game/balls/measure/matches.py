"""Whole games between bots, on the real rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from game.balls.bots import opponents
from game.balls.bots.seats import Seat, advance
from game.balls.rules import RULES, Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND
from game.core.session import Session

TIME_LIMIT = 20 * 60 * SECOND


class Tally(NamedTuple):
    """From the player's seat. A game that reaches the time limit is neither won nor lost."""

    games: int
    wins: list[int]
    losses: list[int]
    """The length of each, in ticks."""

    @property
    def won(self) -> float:
        return 100 * len(self.wins) / self.games

    @property
    def lost(self) -> float:
        return 100 * len(self.losses) / self.games


def median_seconds(lengths: Sequence[int]) -> float:
    return median(lengths) / SECOND


def play(setup: Setup, player: Sequence[Seat], ticks: int = TIME_LIMIT) -> Game:
    """A game against the set-up's own opponents. With no seat, the player does nothing."""
    game = Session(RULES, setup)
    seats = [*opponents(game.state), *player]
    while not game.state.result and game.tick < ticks:
        advance(game, seats)
    return game


def tally(setup: Setup, player: Sequence[Seat], seeds: Iterable[int]) -> Tally:
    ends = [play(replace(setup, seed=seed), player).state for seed in seeds]
    return Tally(
        len(ends),
        wins=[state.tick for state in ends if state.result == "victory"],
        losses=[state.tick for state in ends if state.result == "defeat"],
    )
