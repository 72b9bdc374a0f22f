"""The buttons over results that hold pupils' code. Only Mark runs that code, and it can be stopped."""

from collections.abc import Callable

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.entry import route_of
from game.classroom.page.downloads import with_games
from game.classroom.page.state import STATE, STORAGE
from game.classroom.report import AssignmentResults
from game.core import catalogue
from game.core.errors import BadData
from game.core.text import tr, tr_n
from game.shell import language


class _Marking:
    """Runs the hand-ins' code, one after another. It keeps running through a change of language."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self.job = scope, scope.child()
        self.job.close()
        self.done = self.total = 0
        self.changed: Callable[[], object] = lambda: None

    def start(self, game: str, links: list[str]) -> None:
        self.job = job = self._scope.child()
        self.done, self.total = 0, len(links)
        make_runner = catalogue.offers()[game].runner
        assert make_runner
        runner = make_runner(job)

        def run_next() -> None:
            if self.done < self.total:
                runner.run(route_of(links[self.done]), take, self.stop)
            else:
                self.stop()

        def take(findings: str) -> None:
            STATE.marker.take_findings(links[self.done], findings)
            self.done += 1
            self.changed()
            job.after(0, run_next)

        run_next()

    def stop(self) -> None:
        self.job.close()
        self.changed()


class MarkCodePanel:
    def __init__(self, scope: Scope, root: Element, changed: Callable[[], object]) -> None:
        self._scope, self._box = scope, root.find(".class-code")
        self._status, self._mark, self._stop = self._box.all("p, [data-do=run-code], [data-do=stop-code]")
        self._results: AssignmentResults | None = None
        self._marking = language.keep(scope, "marking code", _Marking)
        self._marking.changed = lambda: scope.run(changed)
        handlers: dict[str, Callable[[str], object]] = {
            "run-code": lambda _: self._start(),
            "stop-code": lambda _: self._marking.stop(),
            "tournament": lambda _: self._open_tournament(),
        }
        scope.actions(self._box, handlers)
        scope.actions(root, {"empty-tournament": lambda _: self._open_empty_tournament()})

    def show(self, results: AssignmentResults | None) -> None:
        self._results, marking = results, self._marking
        self._box.show(bool(results and results.has_code))
        waiting, is_running = len(results.unmarked if results else ()), not marking.job.closed
        self._mark.show(bool(waiting) and not is_running)
        self._stop.show(is_running)
        if is_running:
            # Translators: Counts pupils' hand-ins.
            text = tr("Running the code: {done} of {total} marked…", done=marking.done, total=marking.total)
        elif waiting:
            text = tr_n(
                "{n} hand-in is not marked yet. “Mark” runs its code, which cannot reach your gradebook.",
                "{n} hand-ins are not marked yet. “Mark” runs their code, which cannot reach your gradebook.",
                waiting,
            )
        else:
            text = tr("Every hand-in is marked. “Review” shows a pupil’s code.")
        self._status.text(text)

    def _start(self) -> None:
        if (results := self._results) and self._marking.job.closed:
            self._marking.start(results.assignment.game, results.unmarked)
            self.show(results)

    def _open_tournament(self) -> None:
        assert self._results
        make_runner = catalogue.offers()[self._results.assignment.game].runner
        assert make_runner
        entrants = [(row.pupil, row.entry.route) for row in self._results.rows if row.stands]
        title = self._results.assignment.name
        try:
            address.visit(make_runner(self._scope).tournament(title, entrants, STORAGE.store_in_use))
        except BadData as error:
            self._status.text(str(error))

    def _open_empty_tournament(self) -> None:
        """Opens a new tournament. It will hold pupils' names, so it is stored where the gradebook is."""
        runners = {game: offer.runner for game, offer in catalogue.offers().items() if offer.runner}
        game, make_runner = next(iter(runners.items()))

        def open_it() -> None:
            address.visit(make_runner(self._scope).tournament("", [], STORAGE.store_in_use))

        with_games(self._scope, [game], open_it, lambda: None)
