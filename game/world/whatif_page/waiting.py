"""Shown in place of the comparison: a progress bar while the game is replayed, or an error."""

from collections.abc import Callable
from typing import TypeVar

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.errors import BadData, NewerData
from game.core.work import Work
from game.shell import updates
from game.world.view.words import whatif

T = TypeVar("T")

_REPORT_MS = 100


class ReplayProgress:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._scope = scope
        self._box, self._rest = root.find(".q-wait"), root.all(".q-body, .q-ready")
        self._text, self._bar = self._box.find("p"), self._box.find("progress")
        self._cancel, self._leave = self._box.find("button"), self._box.find("a")

    def run(
        self,
        work: Work[T],
        last_day: int,
        day: Callable[[], int],
        done: Callable[[T], object],
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        """`day()` returns the day that the work has reached. `cancelled` adds a Cancel button."""
        job = self._scope.child()

        def report() -> None:
            self._bar.set("value", f"{day() / last_day:.3f}")
            job.after(_REPORT_MS, report)

        def guarded() -> Work[T | BadData]:
            try:
                return (yield from work)
            except BadData as error:
                return error

        def end(then: Callable[[], object]) -> None:
            job.close()
            self._cover(False)
            then()

        def finished(answer: T | BadData) -> None:
            end(lambda: self.fail(answer) if isinstance(answer, BadData) else done(answer))

        self._text.text(whatif.replaying(last_day))
        self._cancel.show(cancelled is not None)
        self._leave.show(cancelled is None)
        self._cover(True)
        if cancelled:
            self._cancel.focus()
            job.actions(self._box, {"cancel": lambda _: end(cancelled)})
        report()
        job.work(guarded(), finished)

    def fail(self, error: BadData) -> None:
        if isinstance(error, NewerData):
            updates.explain_newer()
            return
        self._text.text(whatif.trouble(error))
        self._bar.show(False)
        self._cancel.show(False)
        self._leave.show()
        self._cover(True)

    def _cover(self, waiting: bool) -> None:
        self._box.show(waiting)
        for part in self._rest:
            part.show(not waiting)
