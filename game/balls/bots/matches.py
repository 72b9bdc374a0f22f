"""Whole games between bots, on the real rules, in slices that a page can run between frames."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.balls.bots import opponents
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.rules import RULES, Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND
from game.core.session import Session
from game.core.work import Work

TIME_LIMIT = 20 * 60 * SECOND
TICKS_A_SLICE = 4


@dataclass
class Tally:
    """The player's results in some games. A game that reaches the time limit is drawn."""

    wins: list[int] = field(default_factory=list)
    losses: list[int] = field(default_factory=list)
    """`wins` and `losses` hold the length of each such game, in ticks."""
    drawn: int = 0

    @property
    def won(self) -> int:
        return len(self.wins)

    @property
    def lost(self) -> int:
        return len(self.losses)

    @property
    def games(self) -> int:
        return self.won + self.lost + self.drawn


def playing(setup: Setup, player: Sequence[ScheduledBot], ticks: int = TIME_LIMIT) -> Work[Game]:
    """Plays one game against the set-up's opponents. If `player` is empty, the player does nothing."""
    game = Session(RULES, setup)
    bots = [*opponents(game.state), *player]
    while not game.state.result and game.tick < ticks:
        advance(game, bots)
        if game.tick % TICKS_A_SLICE == 0:
            yield
    return game


def match(
    setup: Setup, player: Sequence[ScheduledBot], seeds: Iterable[int], tally: Tally, ticks: int = TIME_LIMIT
) -> Work[Tally]:
    """Plays a game for each seed. The caller can read the tally between slices."""
    for seed in seeds:
        end = (yield from playing(replace(setup, seed=seed), player, ticks)).state
        if end.result:
            (tally.wins if end.result == "victory" else tally.losses).append(end.tick)
        else:
            tally.drawn += 1
    return tally
