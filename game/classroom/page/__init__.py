"""The teacher's screen. It connects the assignment form, the collecting of results and the report."""

from collections.abc import Callable

from game.browser import address, device
from game.browser.dom import Element
from game.classroom import export, report
from game.classroom.entry import route_of
from game.classroom.gradebook import Gradebook
from game.classroom.page.assignment_form import AssignmentForm
from game.classroom.page.collecting import ResultCollector
from game.classroom.page.downloads import with_games
from game.classroom.page.keeping import KeepingPanel
from game.classroom.page.report_view import ReportView
from game.classroom.page.state import STATE, STORAGE
from game.classroom.progress import ASSIGNMENTS
from game.classroom.storage import SHARED_KEY
from game.core import catalogue, people
from game.core.marks import Assignment
from game.core.notation import listed, sentences
from game.core.text import tr, tr_in, tr_n
from game.core.work import Work
from game.shell import data, dialogs
from game.shell.screen import Screen


def show(screen: Screen) -> None:
    def open_page() -> None:
        root = screen.mount("class")
        titles = listed(game.title() for game in catalogue.games() if game.assignments)
        # Translators: {games} is a game’s title, or a list of them.
        root.find(".class-eyebrow").text(tr("{games}, for teachers", games=titles))
        if data.LIBRARY.pupil:
            _show_to_pupil(root)
        else:
            ClassPage(screen, root)
        screen.ready(honour_early_choice=True)

    opening = screen.opening
    STORAGE.fetch(lambda: opening.run(open_page))


def _show_to_pupil(root: Element) -> None:
    for part in root.all(":scope > :not(header, .class-signed-in)"):
        part.remove()
    root.find(".class-signed-in").show()
    # Translators: {name} is a pupil’s name, or two names.
    root.find(".class-signed-in h2").text(tr("Signed in: {name}", name=people.shown(data.LIBRARY.pupil)))


class ClassPage:
    def __init__(self, screen: Screen, root: Element) -> None:
        self._scope = scope = screen.scope
        self._root, self._job = root, scope.child()
        self._stored = data.stored(scope, ASSIGNMENTS)
        self._bar, self._status = root.find("progress"), root.find(".class-status")
        self._form = AssignmentForm(scope, root, self._stored, self._refresh)
        self._view = ReportView(scope, root, self._refresh, self._form.add)
        self._keeping = KeepingPanel(
            scope, root, self._links, self._refresh, lambda: self._start_again(screen)
        )
        self._collector = ResultCollector(scope, root, self._refresh, self._keeping.show)
        screen.on_save.append(self._collector.save_pasted)
        for item in STORAGE.unreadable:
            # Translators: {reason} is a whole sentence. “It” is the stored data.
            text = tr(
                "A stored gradebook could not be opened. {reason} It is kept as it was.", reason=item.reason
            )
            data.offer_unreadable(scope, text, item)
        handlers: dict[str, Callable[[str], object]] = {
            "csv": self._export,
            "print": lambda _: device.print_page(),
            "clear": self._ask_to_clear,
            "restore": self._restore,
            "hand-out": self._hand_out,
            "forget": self._forget_assignment,
        }
        scope.actions(root, handlers)
        data.follow(scope, self._follow_keys)
        address.on_stored_elsewhere(scope, SHARED_KEY, self._follow)
        STORAGE.on_change = lambda: scope.run(self._refresh)
        data.on_clear.append(screen.reopen)
        scope.on_close(lambda: data.on_clear.remove(screen.reopen))
        STATE.forget_deleted()
        self._refresh()

    def _links(self) -> list[str]:
        return STATE.assignment_links(self._stored.value)

    def _follow_keys(self, keys: list[str]) -> None:
        if any(key.startswith("class.") for key in keys):
            self._follow()

    def _follow(self) -> None:
        """Shows what another tab has changed."""

        def show() -> None:
            STATE.forget_deleted()
            self._collector.follow_pasted()
            self._refresh()

        STORAGE.fetch(lambda: self._scope.run(show))

    def _start_again(self, screen: Screen) -> None:
        screen.on_save.remove(self._collector.save_pasted)
        STATE.empty()
        screen.reopen()

    def _refresh(self) -> None:
        """Reads what is waiting, downloads its games, marks it and shows it. A later call starts again."""
        self._job.close()
        self._job = job = self._scope.child()
        self._root.set("aria-busy", "true")

        def download(_: None) -> None:
            self._keeping.show()
            links = self._links() + [entry.link for entry in STATE.book.entries]
            games = {route_of(link).screen for link in links}
            with_games(job, games, lambda: job.work(self._mark_and_show(), lambda _: None), stopped)

        def stopped() -> None:
            self._root.set("aria-busy", None)
            self._status.text("")

        job.work(self._collector.read_waiting(self._status.text), download)

    def _mark_and_show(self) -> Work[None]:
        # Another tab may change the gradebook between two slices of this work.
        book, marker = STATE.book.copy(), STATE.marker
        made = marker.assignments(self._links())
        if made and self._form.is_untouched:
            self._form.hand_out(made[-1], focus=False)
        yield
        yield from marker.mark(
            # Translators: Grading.
            book.entries,
            self._showing(lambda n: tr_n("Marking {n} link…", "Marking {n} links…", n)),
        )
        counts = yield from self._show_report(book, made)
        self._root.set("aria-busy", None)
        checking = self._showing(lambda _: sentences([counts, tr("Checking the computer’s moves…")]))
        if (yield from marker.check_the_computer(book.entries, checking)):
            yield from self._show_report(book, made)
        self._bar.show(False)
        self._status.text(counts)

    def _show_report(self, book: Gradebook, made: list[Assignment]) -> Work[str]:
        built = yield from report.build(book, made, STATE.marker)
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

    def _restore(self, _arg: str) -> None:
        shown = Gradebook(removed=[*STATE.book.removed])
        STORAGE.edit(lambda book: book.delete(shown))
        self._refresh()

    def _forget_assignment(self, _arg: str) -> None:
        if not self._view.results:
            return
        key, book = self._view.results.assignment.key, STATE.book
        links = {*self._links(), *(entry.link for entry in book.entries)}
        gone = {link for link in links if [one.key for one in STATE.marker.assignments([link])] == [key]}
        entries = [entry for entry in book.entries if entry.link in gone]
        self._stored.update(
            lambda stored: setattr(stored, "made", [one for one in stored.made if one not in gone])
        )
        STORAGE.edit(lambda book: book.delete(Gradebook(entries, [*gone])))
        self._refresh()

    def _ask_to_clear(self, _arg: str) -> None:
        def clear() -> None:
            STORAGE.clear()
            STATE.sources = []
            self._refresh()

        text = tr("This deletes the results, the class list and your corrections. Your assignments stay.")
        dialogs.confirm(self._scope, tr("Clear the gradebook?"), text, tr_in("verb", "Clear"), clear)
