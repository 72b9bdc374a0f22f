"""The teacher's screen. It connects the assignment form, the collecting of results and the report."""

from collections.abc import Callable
from dataclasses import replace

from game.browser import device
from game.browser.dom import Element
from game.classroom import export, report
from game.classroom.entry import route_of
from game.classroom.gradebook import Gradebook
from game.classroom.page.assignment_form import AssignmentForm
from game.classroom.page.collecting import ResultCollector
from game.classroom.page.downloads import with_games
from game.classroom.page.report_view import ReportView
from game.classroom.page.state import STATE
from game.classroom.progress import ASSIGNMENTS, GRADEBOOK
from game.core import catalogue, seals
from game.core.marks import Assignment
from game.core.notation import listed, sentences
from game.core.text import tr, tr_in, tr_n
from game.core.work import Work
from game.shell import data, dialogs
from game.shell.screen import Screen


def show(screen: Screen) -> None:
    ClassPage(screen, screen.mount("class"))
    screen.ready(honour_early_choice=True)


class ClassPage:
    def __init__(self, screen: Screen, root: Element) -> None:
        self._scope = scope = screen.scope
        self._root, self._job = root, scope.child()
        self._stored = data.stored(scope, ASSIGNMENTS)
        titles = listed(game.title() for game in catalogue.games() if game.assignments)
        # Translators: {games} is a game’s title, or a list of them.
        root.find(".class-eyebrow").text(tr("{games}, for teachers", games=titles))
        STATE.load_stored(data.stored(scope, GRADEBOOK))
        self._bar, self._status = root.find("progress"), root.find(".class-status")
        self._form = AssignmentForm(scope, root, self._stored, self._refresh)
        self._view = ReportView(scope, root, self._refresh, self._form.add)
        self._collector = ResultCollector(scope, root, self._refresh)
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
        self._refresh()

    def _refresh(self) -> None:
        """Reads what is waiting, downloads its games, marks it and shows it. A later call starts again."""
        self._job.close()
        self._job = job = self._scope.child()
        self._root.set("aria-busy", "true")

        def download(_: None) -> None:
            STATE.save()
            links = STATE.assignment_links(self._stored.value) + [entry.link for entry in STATE.book.entries]
            games = {route_of(link).screen for link in links}
            with_games(job, games, lambda: job.work(self._mark_and_show(), lambda _: None), stopped)

        def stopped() -> None:
            self._root.set("aria-busy", None)
            self._status.text("")

        job.work(self._collector.read_waiting(self._status.text), download)

    def _mark_and_show(self) -> Work[None]:
        book, marker = STATE.book, STATE.marker
        made = marker.assignments(STATE.assignment_links(self._stored.value))
        if made and self._form.is_untouched:
            self._form.hand_out(made[-1], focus=False)
        yield
        yield from marker.mark(
            # Translators: Grading.
            book.entries,
            self._showing(lambda n: tr_n("Marking {n} link…", "Marking {n} links…", n)),
        )
        counts = yield from self._show_report(made)
        self._root.set("aria-busy", None)
        checking = self._showing(lambda _: sentences([counts, tr("Checking the computer’s moves…")]))
        if (yield from marker.check_the_computer(book.entries, checking)):
            yield from self._show_report(made)
        self._bar.show(False)
        self._status.text(counts)

    def _show_report(self, made: list[Assignment]) -> Work[str]:
        built = yield from report.build(STATE.book, made, STATE.marker)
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
        book = replace(STATE.book, assignments=STATE.assignment_links(self._stored.value))
        sealed = seals.seal(GRADEBOOK.name, GRADEBOOK.schema, book)
        if device.download("gradebook.json", sealed, "application/json"):
            STATE.note_copy()

    def _restore(self, _arg: str) -> None:
        STATE.book.removed = []
        self._refresh()

    def _forget_assignment(self, _arg: str) -> None:
        def is_kept(link: str) -> bool:
            return [one.key for one in STATE.marker.assignments([link])] != [gone]

        if self._view.results:
            gone, book = self._view.results.assignment.key, STATE.book
            self._stored.update(lambda stored: setattr(stored, "made", [*filter(is_kept, stored.made)]))
            book.assignments = [*filter(is_kept, book.assignments)]
            book.entries = [entry for entry in book.entries if is_kept(entry.link)]
            self._refresh()

    def _ask_to_clear(self, _arg: str) -> None:
        def clear() -> None:
            STATE.book, STATE.sources = Gradebook(), []
            self._refresh()

        text = tr("This deletes the results, the class list and your corrections. Your assignments stay.")
        dialogs.confirm(self._scope, tr("Clear the gradebook?"), text, tr_in("verb", "Clear"), clear)
