"""The teacher's screen: setting work, collecting it, and the gradebook."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.browser import device
from game.browser.dom import Element
from game.classroom import export, report
from game.classroom.entry import route_of
from game.classroom.gradebook import Gradebook
from game.classroom.marking import LinkMarker
from game.classroom.page.assignment_form import AssignmentForm
from game.classroom.page.collecting import ResultCollector
from game.classroom.page.report_view import ReportView
from game.classroom.page.state import STATE
from game.classroom.progress import ASSIGNMENTS, GRADEBOOK, StoredAssignments
from game.core import seals
from game.core.errors import BadData
from game.core.marks import Assignment
from game.core.notation import sentences
from game.core.text import tr, tr_in, tr_n
from game.core.work import Work
from game.shell import content, data, dialogs
from game.shell.screen import Screen
from game.territory.teaching import CONTENT, Teaching


def show(screen: Screen) -> None:
    root = screen.mount("class")

    def start(puzzles: bytes) -> None:
        ClassPage(screen, root, Teaching(puzzles))
        screen.ready(honour_early_choice=True)

    content.fetch(screen.scope, CONTENT, start)


class ClassPage:
    def __init__(self, screen: Screen, root: Element, subject: Teaching) -> None:
        self._scope = scope = screen.scope
        self._root, self._job = root, scope.child()
        self._marker = STATE.marker = STATE.marker or LinkMarker(subject)
        assert isinstance(self._marker.subject, Teaching)
        self._subject = subject = self._marker.subject
        self._stored = data.stored(scope, ASSIGNMENTS)
        if (last := self._stored.value.setup) and not self._stored.value.made:  # From the first release.
            with suppress(ValueError):
                first = subject.game("", last.level, last.seed, last.two_players)
                self._stored.update(lambda assignments: assignments.made.append(first.fragment))
        STATE.take_up_stored(data.stored(scope, GRADEBOOK))
        self._bar, self._status = root.find("progress"), root.find(".class-status")
        self._form = AssignmentForm(scope, root, subject, self._stored, self._assignments, self._refresh)
        self._view = ReportView(scope, root, subject, self._refresh, self._form.add)
        self._collecting = ResultCollector(scope, root, self._refresh)
        keep = root.find("[name=keep]")
        keep.checked = STATE.is_kept
        scope.on(keep, "change", lambda: STATE.keep(keep.checked))
        handlers: dict[str, Callable[[str], object]] = {
            "csv": self._export,
            "print": lambda _: device.print_page(),
            "save": self._save_file,
            "clear": self._ask_to_clear,
            "restore": self._restore,
            "hand-out": self._hand_out,
            "forget": self._forget_assignment,
        }
        scope.actions(root, handlers)
        data.on_clear.append(screen.reopen)
        scope.on_close(lambda: data.on_clear.remove(screen.reopen))
        for assignment in self._assignments()[-1:]:
            self._form.hand_out(assignment, focus=False)
        self._refresh()

    def _assignments(self) -> list[Assignment]:
        found = []
        for fragment in dict.fromkeys(STATE.book.assignments + self._stored.value.made):
            with suppress(BadData):
                found.append(self._subject.assignment(route_of(fragment)))
        return [assignment for assignment in found if assignment]

    def _refresh(self) -> None:
        """Brings the page up to date with the workspace. It may be cut off and started again at any point."""
        self._job.close()
        self._root.set("aria-busy", "true")
        self._job = self._scope.work(self._update(), lambda _: None)

    def _update(self) -> Work[None]:
        book, marker = STATE.book, self._marker
        yield from self._collecting.read_waiting(self._status.text)
        STATE.save()
        yield
        yield from marker.mark(
            # Translators: Grading.
            book.entries,
            self._showing(lambda n: tr_n("Marking {n} link…", "Marking {n} links…", n)),
        )
        counts = yield from self._show_report()
        self._root.set("aria-busy", None)
        checking = self._showing(lambda _: sentences([counts, tr("Checking the computer’s moves…")]))
        if (yield from marker.check_the_computer(book.entries, checking)):
            yield from self._show_report()
        self._bar.show(False)
        self._status.text(counts)

    def _show_report(self) -> Work[str]:
        built = yield from report.build(STATE.book, self._assignments(), self._marker)
        yield from self._view.show(built)
        if not (built.scored or built.problems):
            return ""
        # Translators: Both count results, and may be 0 or 1. Word it so that nothing agrees with them:
        # "Scored: {scored}".
        return tr("{scored} scored, {others} not scored.", scored=built.scored, others=len(built.problems))

    def _showing(self, words: Callable[[int], str]) -> Callable[[int, int], None]:
        def show_progress(done: int, total: int) -> None:
            self._bar.show()
            self._bar.set("value", f"{done / total:.2f}")
            self._status.text(words(total))

        return show_progress

    def _hand_out(self, _arg: str) -> None:
        if self._view.results:
            self._form.hand_out(self._view.results.assignment)

    def _export(self, _arg: str) -> None:
        writing = export.as_csv(self._view.report, device.site_address(), device.list_separator())
        self._scope.work(writing, lambda text: device.download("class-report.csv", text, "text/csv"))

    def _save_file(self, _arg: str) -> None:
        book = replace(STATE.book, assignments=[assignment.fragment for assignment in self._assignments()])
        sealed = seals.seal(GRADEBOOK.name, GRADEBOOK.schema, book)
        if device.download("gradebook.json", sealed, "application/json"):
            STATE.note_copy()

    def _restore(self, _arg: str) -> None:
        STATE.book.removed = []
        self._refresh()

    def _forget_assignment(self, _arg: str) -> None:
        def forget(assignments: StoredAssignments) -> None:
            assignments.made = [made for made in assignments.made if made != gone]
            assignments.setup = assignments.setup if assignments.made else None

        if self._view.results:
            gone = self._view.results.assignment.fragment
            self._stored.update(forget)
            STATE.book.assignments = [made for made in STATE.book.assignments if made != gone]
            STATE.book.entries = [
                entry
                for entry in STATE.book.entries
                if self._marker.read.get(entry.link) != self._view.results.assignment
            ]
            self._refresh()

    def _ask_to_clear(self, _arg: str) -> None:
        def clear() -> None:
            STATE.book, STATE.sources = Gradebook(), []
            self._refresh()

        text = tr("This deletes the results, the class list and your corrections. Your assignments stay.")
        dialogs.confirm(self._scope, tr("Clear the gradebook?"), text, tr_in("verb", "Clear"), clear)
