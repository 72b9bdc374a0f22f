"""Keeps a worker ready. It replaces one that is stuck, dead, short of memory, or busy with a stopped job."""

from collections.abc import Callable
from dataclasses import dataclass

from game.browser.content import archive_of
from game.browser.scope import Scope
from game.browser.worker import IsolatedWorker, Runtime, Signal, files_for
from game.core.text import tr
from game.lab.isolation import ANSWER_BYTES, TURN_SECONDS
from game.lab.reports import BotFailure, Failed
from game.shell import content, notices

Lost = Callable[[BotFailure | None], object]
"""Receives a STUCK, MEMORY or CRASHED failure, or None if no worker could start, which a notice reports."""

FILES = files_for([*map(archive_of, ("game", "balls", "lab", "lab/library"))])
_CHECK_EVERY_MS = 250
"""Timeouts count these checks and not the clock, so that a laptop's sleep does not fail a bot."""
_TURN_CHECKS = (TURN_SECONDS + 1) * 1000 // _CHECK_EVERY_MS
"""The extra second lets the worker stop the bot itself, which can name the line."""
_START_CHECKS = 90_000 // _CHECK_EVERY_MS
_GRACE_CHECKS = 2
"""A stopped battle gets this long to end by itself, which saves starting another Python."""


@dataclass
class _Question:
    job: Scope
    text: str
    answered: Callable[[bytes], object]
    lost: Lost
    same_worker: bool


class Watchdog:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._runtime: Runtime | None = None
        self._worker_scope: Scope | None = None
        """The scope of the current worker, or of the download of its files."""
        self._worker: IsolatedWorker | None = None
        self._waiting: _Question | None = None
        self._asked: _Question | None = None
        self._notice = self._timer = scope.child()
        self._started = self._full = False
        self._quiet = self._unwanted = 0
        self.replace()

    @property
    def ready(self) -> bool:
        return self._started and not self._asked

    def ask(
        self, job: Scope, text: str, answered: Callable[[bytes], object], lost: Lost, same_worker: bool
    ) -> None:
        """Closing `job` cancels the request. `same_worker` keeps the worker, for a bot loaded in it."""
        self._waiting = _Question(job, text, answered, lost, same_worker)
        if self._worker_scope is None:
            self.replace()
        self._send()

    def replace(self) -> None:
        self._end()
        self._notice.close()
        self._worker_scope = life = self._scope.child()

        def start(runtime: Runtime) -> None:
            self._runtime = runtime
            self._worker = IsolatedWorker(life, runtime, ANSWER_BYTES, self._signalled, self._answered)
            self._watch()

        if self._runtime:
            start(self._runtime)
        else:
            content.hold(life, FILES, lambda files: start(Runtime(files)), self._give_up)

    def _end(self) -> None:
        if self._worker_scope:
            self._worker_scope.close()
        self._worker_scope = self._worker = self._asked = None
        self._started = self._full = False

    def _send(self) -> None:
        question = self._waiting
        if not (self._worker and self.ready and question) or question.job.closed:
            return
        if self._full and not question.same_worker:
            self.replace()
            return
        self._waiting, self._asked = None, question
        self._worker.ask(question.text)
        self._watch()

    def _watch(self) -> None:
        self._quiet = self._unwanted = 0
        self._check_later()

    def _check_later(self) -> None:
        assert self._worker_scope
        self._timer.close()
        self._timer = self._worker_scope.after(_CHECK_EVERY_MS, self._check)

    def _check(self) -> None:
        if self.ready or not self._worker:
            return
        self._quiet = 0 if self._worker.has_beaten() else self._quiet + 1
        self._unwanted += bool(self._asked and self._asked.job.closed)
        if self._unwanted >= _GRACE_CHECKS:
            self.replace()
        elif self._quiet >= (_TURN_CHECKS if self._started else _START_CHECKS):
            self._lose(Failed.STUCK, TURN_SECONDS)
        else:
            self._check_later()

    def _signalled(self, signal: Signal) -> None:
        if signal == "ready":
            self._started = True
            self._send()
        elif signal == "full":
            self._full = True
        else:
            self._lose(Failed.MEMORY if signal == "exhausted" else Failed.CRASHED)

    def _answered(self, data: bytes) -> None:
        question, self._asked = self._asked, None
        if question:
            question.job.run(question.answered, data)
        if self._full and not (question and question.same_worker):
            self.replace()
        self._send()

    def _lose(self, kind: Failed, *figures: int) -> None:
        if not (self._started and self._worker):
            text = tr("Python could not start for your bot. Close other tabs, then run the bot again.")
            self._give_up()
            self._notice = notices.notice(self._scope, text)
            return
        self._worker.has_beaten()
        question, (tick, rival) = self._asked, divmod(self._worker.beat, 2)
        self.replace()
        if question:
            question.job.run(question.lost, BotFailure(kind, figures=figures, tick=tick, rival=bool(rival)))

    def _give_up(self) -> None:
        """Ends the worker and fails the waiting request. The next request starts a new worker."""
        self._end()
        question, self._waiting = self._waiting, None
        if question:
            question.job.run(question.lost, None)
