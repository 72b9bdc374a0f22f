"""Keeps a worker ready. It replaces one that is stuck, dead, short of memory, or busy with a stopped job."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser.content import archive_of
from game.browser.scope import Scope
from game.browser.worker import IsolatedWorker, Runtime, Signal, files_for
from game.core.text import tr
from game.lab.isolation import ANSWER_BYTES, TURN_SECONDS
from game.lab.messages import stopped
from game.lab.referee import SeatQuestion
from game.lab.reports import Failed
from game.shell import content, notices

FILES = files_for([*map(archive_of, ("game", "balls", "lab", "lab/library"))])
_CHECK_EVERY_MS = 250
"""Timeouts count these checks and not the clock, so that a laptop's sleep does not fail a bot."""
_TURN_CHECKS = (TURN_SECONDS + 2) * 1000 // _CHECK_EVERY_MS
"""The extra seconds let the worker stop the bot itself, which can name the line."""
_START_CHECKS = 90_000 // _CHECK_EVERY_MS
_GRACE_CHECKS = 2
"""A stopped turn gets this long to end by itself, which saves starting another Python."""


class _Question(NamedTuple):
    job: Scope
    asked: SeatQuestion
    answered: Callable[[bytes], object]
    give_up: Callable[[], object]


class Watchdog:
    def __init__(self, scope: Scope, runtime: Runtime | None = None) -> None:
        self._scope, self.runtime = scope, runtime
        self._worker_scope: Scope | None = None
        """The scope of the current worker, or of the download of its files."""
        self._worker: IsolatedWorker | None = None
        self._waiting: _Question | None = None
        self._asked: _Question | None = None
        self._notice = self._timer = scope.child()  # `_replace` closes it.
        self.started = self._full = False
        self._quiet = self._unwanted = 0
        self._replace()

    def ask(
        self,
        job: Scope,
        asked: SeatQuestion,
        answered: Callable[[bytes], object],
        give_up: Callable[[], object],
    ) -> None:
        """Closing `job` cancels the question. `give_up` is called if no worker can start."""
        self._waiting = _Question(job, asked, answered, give_up)
        if self._worker_scope is None or (self._full and asked.is_first):
            self._replace()
        self._send()

    def _replace(self) -> None:
        self._end()
        self._notice.close()
        self._worker_scope = life = self._scope.child()

        def start(runtime: Runtime) -> None:
            self.runtime = runtime
            self._worker = IsolatedWorker(life, runtime, ANSWER_BYTES, self._signalled, self._answered)
            self._watch()

        if self.runtime:
            start(self.runtime)
        else:
            content.hold(life, FILES, lambda files: start(Runtime(files)), self._give_up)

    def _end(self) -> None:
        if self._worker_scope:
            self._worker_scope.close()
        self._worker_scope = self._worker = self._asked = None
        self.started = self._full = False

    def _send(self) -> None:
        question = self._waiting
        if not (self._worker and self.started and question) or self._asked or question.job.closed:
            return
        self._waiting, self._asked = None, question
        if question.asked.is_first:
            self._worker.reset()
        self._worker.ask(question.asked.text)
        self._watch()

    def _watch(self) -> None:
        self._quiet = self._unwanted = 0
        self._check_later()

    def _check_later(self) -> None:
        if self._worker_scope and self._timer.closed:
            self._timer = self._worker_scope.after(_CHECK_EVERY_MS, self._check)

    def _check(self) -> None:
        if self.started and not self._asked:
            return
        self._quiet += 1
        self._unwanted += bool(self._asked and self._asked.job.closed)
        if self._unwanted >= _GRACE_CHECKS:
            self._replace()
        elif self._quiet >= (_TURN_CHECKS if self.started else _START_CHECKS):
            self._lose(Failed.STUCK)
        else:
            self._check_later()

    def _signalled(self, signal: Signal) -> None:
        if signal == "ready":
            self.started = True
            self._send()
        elif signal == "full":
            self._full = True
        else:
            self._lose(Failed.CRASHED)

    def _answered(self, data: bytes) -> None:
        question, self._asked = self._asked, None
        if question:
            question.job.run(question.answered, data)
        if self._full and not self._asked and question and question.job.closed:
            self._replace()
        self._send()

    def _lose(self, kind: Failed) -> None:
        if not (self.started and self._worker):
            text = tr("Python could not start for your bot. Close other tabs, then run the bot again.")
            self._give_up()
            self._notice = notices.notice(self._scope, text)
            return
        question = self._asked
        self._replace()
        if question:
            question.job.run(question.answered, stopped(kind))

    def _give_up(self) -> None:
        """Ends the worker and fails the waiting question. The next question starts a new worker."""
        self._end()
        question, self._waiting = self._waiting, None
        if question:
            question.job.run(question.give_up)
