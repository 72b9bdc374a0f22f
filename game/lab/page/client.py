"""Plays a battle, a match, or one turn of a bot against a person. Each bot thinks in a worker of its own."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import TypeVar

from game.balls.rules.state import State
from game.browser.scope import SLICE_SECONDS, Scope
from game.core import codec
from game.lab.messages import SeatRequest, TurnRequest, WorkerRequest, read_turn
from game.lab.page.watchdog import Watchdog
from game.lab.referee import Refereeing, SeatQuestion, refereed
from game.lab.reports import BattleReport, BattleRequest, TurnReport

T = TypeVar("T")

Lost = Callable[[None], object]
"""Is called if no worker could start, which a notice reports."""


class Client:
    """Starts the first worker at once, and runs one job at a time. A new job stops the one before.

    Every failure of a bot comes to `done`, in the report.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._seats = [Watchdog(scope)]
        self._source = ""
        self._job = scope.child()
        self._job.close()

    @property
    def ready(self) -> bool:
        """Whether the workers have started. If they have not, a new job waits for them."""
        return all(seat.started for seat in self._seats)

    @property
    def busy(self) -> bool:
        return not self._job.closed

    def expect_two_bots(self) -> None:
        """Starts the second worker."""
        if len(self._seats) == 1:
            self._seats.append(Watchdog(self._scope, self._seats[0].runtime))

    def battle(self, request: BattleRequest, done: Callable[[BattleReport], object], lost: Lost) -> None:
        if request.rival is not None:
            self.expect_two_bots()
        self._begin(refereed(request), done, lost)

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
        """Loads a bot to play the first enemy. The report only says whether it loaded."""
        self._source = source
        self._begin(self._asking(SeatRequest(source, state.setup, state.enemies[0], True), state), done, lost)

    def turn(self, state: State, done: Callable[[TurnReport], object], lost: Lost) -> None:
        """Asks the loaded bot for a turn. The caller must still check its orders against the rules."""
        self._begin(self._asking(TurnRequest(state), state), done, lost)

    def stop(self) -> None:
        """Stops the current job at once. None of its callbacks is called."""
        self._job.close()

    def _asking(self, asked: SeatRequest | TurnRequest, state: State) -> Refereeing[TurnReport]:
        answer = yield SeatQuestion(0, codec.dumps(WorkerRequest(asked)), isinstance(asked, SeatRequest))
        return (yield from read_turn(answer or b"", self._source, state.enemies[0], state.tick))

    def _begin(self, work: Refereeing[T], done: Callable[[T], object], lost: Lost) -> None:
        self.stop()
        self._job = job = self._scope.child()

        def give_up() -> None:
            job.close()
            lost(None)

        def go_on(answer: bytes | None) -> None:
            deadline = monotonic() + SLICE_SECONDS
            try:
                question = work.send(answer)
                while question is None and monotonic() < deadline:
                    question = next(work)
            except StopIteration as ended:
                job.close()
                done(ended.value)
                return
            if question:
                self._seats[question.seat].ask(job, question, go_on, give_up)
            else:
                job.work((None for _ in ()), go_on)  # The page handles its events first.

        go_on(None)
