"""Gives bots their turns. A bot remembers nothing, so a resumed game goes on as it would have."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from game.balls.rules import Game
from game.balls.rules.actions import Action, Event
from game.balls.rules.state import Side, State
from game.core.dice import Dice
from game.core.session import Session

Bot = Callable[[State, Side], Action | None]


class ScheduledBot(NamedTuple):
    side: Side
    choose: Bot
    interval: int
    """The average number of ticks between its orders."""
    opens: int = 0
    """The tick of an extra first turn, for a bot that does not wait out its first interval."""

    def has_turn(self, state: State) -> bool:
        turn, moment = divmod(state.tick, self.interval)
        latest = self.interval // 4
        if not turn or moment > latest:
            return state.tick == self.opens
        return not latest or moment == _jitter(state.setup.seed, self.side, turn, latest)


def advance(game: Game, bots: Iterable[ScheduledBot]) -> list[Event]:
    """Runs one tick, and then lets each bot act whose turn it is."""
    events = game.step()
    state = game.state
    for bot in bots:
        if bot.has_turn(state) and not state.result:
            action = bot.choose(state, bot.side)
            if action and not game.refusal(action):
                events += game.act(action)
    return events


class Turns:
    """Does what `advance` does, but lets the bots think before the tick is due."""

    def __init__(self, game: Game, bots: list[ScheduledBot]) -> None:
        self._game, self._bots = game, bots
        self._planned_from: State | None = None
        self._plan: list[int] = []

    def think_ahead(self) -> None:
        """Plays the next tick on a copy of the game, and keeps the bots' orders."""
        game = self._game
        if self._planned_from != game.state:
            trial = Session(game.rules, game.setup, _copy(game.state))
            advance(trial, self._bots)
            self._planned_from, self._plan = _copy(game.state), trial.actions

    def advance(self) -> list[Event]:
        """Runs one tick. The bots think again if anything has changed since they thought ahead."""
        game = self._game
        if self._planned_from != game.state:
            return advance(game, self._bots)
        events = game.step()
        for order in self._plan:
            events += game.act(game.rules.unpack_action(order))
        return events


def _copy(state: State) -> State:
    """Copies the parts that play changes. The rest, with its cached tables, is shared."""
    twin = copy(state)
    twin.owners, twin.garrisons, twin.swarms = [*state.owners], [*state.garrisons], [*state.swarms]
    twin.powers = [copy(powers) for powers in state.powers]
    return twin


@lru_cache(maxsize=16)
def _jitter(seed: int, side: Side, turn: int, latest: int) -> int:
    """Returns how many ticks late a turn comes, so that factions do not all move at once."""
    return Dice(seed, f"clock {side.name}", turn).between(0, latest)
