"""Asks the worker to play a battle, a match, or one turn of a bot that plays against a person."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.balls.rules.state import State
from game.browser.scope import Scope
from game.core import codec
from game.core.errors import BadData
from game.core.work import Work
from game.lab.messages import TurnRequest, WorkerRequest, read_battle, read_turn
from game.lab.page.watchdog import Lost, Watchdog
from game.lab.reports import BattleReport, BattleRequest, BotFailure, Failed, TurnReport

T = TypeVar("T")


class Client:
    """Starts the worker at once, and runs one job at a time. A new job stops the one before.

    A bot's own failure comes to `done`, in the answer. `lost` is for when there is no answer.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._watchdog = Watchdog(scope)
        self._job = scope.child()
        self._job.close()

    @property
    def ready(self) -> bool:
        """Whether the worker is free. If it is not, a new job waits for it."""
        return self._watchdog.ready

    @property
    def busy(self) -> bool:
        return not self._job.closed

    def battle(self, request: BattleRequest, done: Callable[[BattleReport], object], lost: Lost) -> None:
        self._ask(request, lambda data: read_battle(data, request), done, lost)

    def match(
        self,
        requests: Sequence[BattleRequest],
        each: Callable[[BattleReport], object],
        done: Callable[[], object],
        lost: Lost,
    ) -> None:
        """Plays the battles in order, and passes each report to `each`, which may call `stop`."""

        def played(battle: BattleReport) -> None:
            self._job = between = self._scope.child()
            each(battle)
            between.run(self.match, requests[1:], each, done, lost)

        if requests:
            self.battle(requests[0], played, lost)
        else:
            self.stop()
            done()

    def enter(self, source: str, state: State, done: Callable[[TurnReport], object], lost: Lost) -> None:
        """Loads a bot to play the first enemy. At tick 0 the report only says whether it loaded."""
        self._ask(TurnRequest(state, source), lambda data: read_turn(data, state), done, lost)

    def turn(self, state: State, done: Callable[[TurnReport], object], lost: Lost) -> None:
        """Asks the loaded bot for a turn. The caller must still check its orders against the rules."""
        self._ask(TurnRequest(state), lambda data: read_turn(data, state), done, lost)

    def stop(self) -> None:
        """Stops the current job at once. None of its callbacks is called."""
        self._job.close()

    def _ask(
        self,
        asked: BattleRequest | TurnRequest,
        read: Callable[[bytes], Work[T]],
        done: Callable[[T], object],
        lost: Lost,
    ) -> None:
        self.stop()
        self._job = job = self._scope.child()

        def end(outcome: T | BotFailure | None) -> None:
            job.close()
            if outcome is None or isinstance(outcome, BotFailure):
                lost(outcome)
            else:
                done(outcome)

        def checked(data: bytes) -> Work[T | BotFailure]:
            try:
                return (yield from read(data))
            except BadData:
                self._watchdog.replace()
                return BotFailure(Failed.CRASHED)

        seated = isinstance(asked, TurnRequest)
        question = codec.dumps(WorkerRequest(asked))
        self._watchdog.ask(job, question, lambda data: job.work(checked(data), end), end, same_worker=seated)
