"""Runs a bot in its own worker or process, on a copy of the game, and sends its orders to the referee."""

import json
from collections.abc import Callable, Iterator
from time import monotonic

from game.balls.rules import RULES, Game
from game.balls.rules.actions import unpack_action
from game.core import codec
from game.core.session import Session
from game.lab.log import BotLog
from game.lab.matches import TURN_TICKS
from game.lab.messages import BETWEEN_TURNS, SeatRequest, WorkerRequest, written
from game.lab.player import BotPlayer
from game.lab.reports import BotFailure, TurnReport

_QUESTION_SECONDS = 0.05
"""When asked for several turns, a bot starts no more after this long, as they all share one time limit."""


class BotSeat:
    def __init__(self, debugger: Callable[..., object] | None = None) -> None:
        """`debugger` is what the bot's `breakpoint()` calls."""
        self._debugger = debugger
        self._player: BotPlayer | None = None

    def __call__(self, question: bytes) -> bytes:
        """Answers a `WorkerRequest`, or the list that `referee` sends for a turn."""
        data = json.loads(question)
        if isinstance(data, list):
            assert self._player
            turns, *news = data
            _catch_up(self._player.game, *news)
            return BETWEEN_TURNS.join(self._turns(self._player, turns))
        asked = codec.read(WorkerRequest, data).asked
        if isinstance(asked, SeatRequest):
            game, log = Session(RULES, asked.setup), BotLog(asked.logged)
            self._player = BotPlayer(asked.source, game, asked.side, log, self._debugger)
            return written(_report(self._player, self._player.load))
        assert self._player
        self._player.game = Session(RULES, asked.state.setup, asked.state)
        return written(_report(self._player, self._player.turn))

    def close(self) -> None:
        if self._player:
            self._player.close()

    def _turns(self, player: BotPlayer, most: int) -> Iterator[bytes]:
        state, enough = player.game.state, monotonic() + _QUESTION_SECONDS
        for left in reversed(range(most)):
            turn = _report(player, player.turn)
            yield written(turn)
            if not left or turn.failure or monotonic() > enough:
                return
            _catch_up(player.game, state.tick + TURN_TICKS, [], [])
            if state.result or player.side not in state.owners:
                return


def _report(player: BotPlayer, run: Callable[[], BotFailure | None]) -> TurnReport:
    player.game.actions, player.refused = [], 0
    failure = run()
    return TurnReport(tuple(player.game.actions), player.log.take(), failure, player.refused)


def _catch_up(game: Game, tick: int, times: list[int], actions: list[int]) -> None:
    """Applies the other sides' orders, each at its time, and runs the clock on to `tick`."""
    state, step = game.state, RULES.step
    for time, action in zip(times, actions, strict=True):
        for _ in range(time - state.tick):
            step(state)
        RULES.apply(state, unpack_action(action))
    for _ in range(tick - state.tick):
        step(state)
