"""The teacher's screen. It connects the assignment form, the collecting of results and the report."""

from collections.abc import Callable

from game.browser import address, device
from game.browser.dom import PAGE, Element
from game.classroom import export, migrations, report
from game.classroom.entry import route_of
from game.classroom.filing import UNKNOWN_CLASS
from game.classroom.gradebook import NO_CLASS, Gradebook
from game.classroom.next_step import NextStep, next_step
from game.classroom.page.assignment_form import AssignmentForm
from game.classroom.page.class_editor import ClassEditor
from game.classroom.page.class_menu import ClassMenu, class_name, no_class_name
from game.classroom.page.collecting import ResultCollector
from game.classroom.page.downloads import with_games
from game.classroom.page.handout import Handout
from game.classroom.page.keeping import KeepingPanel
from game.classroom.page.report_view import ReportView
from game.classroom.page.state import STATE, STORAGE
from game.classroom.page.units_panel import UnitsPanel
from game.classroom.progress import ASSIGNMENTS, StoredAssignments
from game.classroom.storage import SHARED_KEY
from game.core import catalogue, class_codes, people
from game.core.errors import BadData
from game.core.marks import Assignment
from game.core.notation import sentences
from game.core.text import isolated, tr, tr_in, tr_n
from game.core.work import Work
from game.shell import data, dialogs
from game.shell.screen import Screen


def show(screen: Screen) -> None:
    def open_page() -> None:
        root = screen.mount("class")
        if data.LIBRARY.pupil:
            _show_to_pupil(root)
        else:
            ClassPage(screen, root)
        screen.ready(honour_early_choice=True)

    def open_class() -> None:
        if STORAGE.has_work:
            opening.work(STORAGE.open_shown(), lambda _: open_page())
        else:
            open_page()

    opening = screen.opening
    STORAGE.fetch(lambda: opening.run(open_class))


def _show_to_pupil(root: Element) -> None:
    for part in root.all(":scope > :not(header, .class-signed-in), header > :not(h1)"):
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
        self._counts, self._step = "", NextStep("")
        self._next, self._go = root.find(".class-next p"), root.find("[data-do=next-step]")
        self._filed = root.find(".class-filed")
        self._shown = STORAGE.shown
        self._handout = Handout(scope, root, self._stored)
        AssignmentForm(scope, root, self._stored, self._links, self._assign, self._handout.hide)
        UnitsPanel(scope, root, self._assign)
        self._handout.is_untouched = True
        self._view = ReportView(
            scope, root, self._refresh, self._assign, self._show_marking, self._show_counts
        )
        self._menu = ClassMenu(scope, root, self._choose_class)
        ClassEditor(scope, root, self._stored, lambda: self._view.report, self._class_saved)
        self._keeping = KeepingPanel(
            scope, root, lambda: self._stored.value.made, self._refresh, lambda: self._start_again(screen)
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
            "print": self._print,
            "next-step": self._take_next_step,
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

    def _choose_class(self, id: str) -> None:
        STATE.show_class(id)
        self._refresh()

    def _class_saved(self, has_new_codes: bool) -> None:
        self._refresh()
        if has_new_codes:
            self._menu.open_codes()

    def _assign(self, assignment: Assignment, question: str = "") -> None:
        book = STATE.book
        link = class_codes.with_note(
            assignment.fragment, class_codes.ClassNote(book.id * book.has_codes, question=question)
        )
        made, trial = Gradebook(assignments=[link]), book.copy()
        trial.take_in(made)
        try:
            trial.check_limits()
        except BadData as error:
            dialogs.ask(self._scope, tr("This class is full"), str(error), {tr("Close"): lambda: None})
            return
        if book.id:
            STORAGE.edit(lambda book: book.take_in(made))
        else:
            self._stored.take_in(StoredAssignments(made=[link]))
        self._handout.show(link, assignment)
        self._refresh()

    def _refresh(self) -> None:
        """Reads what is waiting, marks what has no stored mark, and shows it. A later call starts again."""
        self._job.close()
        self._job = self._scope.child()
        self._root.set("aria-busy", "true")
        self._show_class()
        self._job.work(self._read_and_mark(), lambda _: None)

    def _show_class(self) -> None:
        if self._shown != STORAGE.shown:
            self._shown = STORAGE.shown
            self._handout.hide()
            self._handout.is_untouched = True
        self._menu.show()
        self._filed.text(sentences(_filed(id, count) for id, count in STATE.filed.items()))

    def _read_and_mark(self) -> Work[None]:
        yield from self._collector.read_waiting(self._status.text)
        self._show_class()
        self._keeping.show()
        # Another tab may change the gradebook between two slices of this work.
        id, book, marker, made = STORAGE.shown, STATE.book.copy(), STATE.marker, self._links()
        links, language = (
            [*dict.fromkeys(made + [entry.link for entry in book.entries])],
            PAGE.get("lang") or "",
        )
        yield
        if marker.lacks_marks(links):
            yield from marker.recall(STORAGE.marks_of(id), links, language)
        unread = marker.unread(links)
        undescribed = [
            link
            for link in links
            if link in marker.read and marker.read[link].assignment in marker.undescribed
        ]
        games = {route_of(link).screen for link in (*unread, *undescribed, *marker.unchecked(links))}
        if games & catalogue.offers().keys() - marker.games.keys():
            with_games(self._job, games, self._refresh, self._stopped)
            return
        yield from marker.describe()
        yield from marker.mark(unread, self._show_marking)
        if book.released:
            take_over = yield from migrations.take_over_corrections(book, marker.read)
            take_over(book)
            STORAGE.edit(take_over, id)
        self._handout.restore(marker.outlines.values())
        last = marker.read[made[-1]].assignment if made else ""
        if last and self._handout.is_untouched:
            self._handout.show(made[-1], marker.outlines[last], focus=False)
        yield from self._show_report(book, made)
        self._root.set("aria-busy", None)
        if marker.unchecked(links):
            STORAGE.keep_marks(id, (yield from marker.to_store(links, language)))
            if (yield from marker.check_the_computer(links, self._show_checking)):
                yield from self._show_report(book, made)
        STORAGE.keep_marks(id, (yield from marker.to_store(links, language)))
        self._show_counts()

    def _stopped(self) -> None:
        self._root.set("aria-busy", None)
        self._status.text("")

    def _show_report(self, book: Gradebook, made: list[str]) -> Work[None]:
        built = yield from report.build(book, made, STATE.marker)
        self._step = next_step(book, built, bool(STORAGE.classes))
        self._next.text(self._step.text)
        self._go.show(bool(self._step.results))
        unmarked = sum(row.reading.findings == "" for row in built.rows)
        scored, others = len(built.rows) - unmarked, len(built.problems) + unmarked
        # Translators: Both count results, and may be 0 or 1. Word it so that nothing agrees with them:
        # "Scored: {scored}".
        counts = tr("{scored} scored, {others} not scored.", scored=scored, others=others)
        self._counts = counts if scored or others else ""
        yield from self._view.show(built)

    def _show_counts(self) -> None:
        self._bar.show(False)
        self._status.text(self._counts)

    def _show_marking(self, done: int, total: int) -> None:
        # Translators: Grading.
        self._show_progress(done / total, tr_n("Marking {n} link…", "Marking {n} links…", total))

    def _show_checking(self, done: int, total: int) -> None:
        self._show_progress(done / total, sentences([self._counts, tr("Checking the computer’s moves…")]))

    def _show_progress(self, share: float, text: str) -> None:
        self._bar.show()
        self._bar.set("value", f"{share:.2f}")
        self._status.text(text)

    def _hand_out(self, _arg: str) -> None:
        if results := self._view.results:
            note = class_codes.ClassNote(STATE.book.id * STATE.book.has_codes, question=results.question)
            self._handout.show(class_codes.with_note(results.assignment.fragment, note), results.assignment)

    def _take_next_step(self, _arg: str) -> None:
        if self._step.results and self._step.results in self._view.report.results:
            self._view.open(self._step.results)

    def _print(self, _arg: str) -> None:
        self._menu.close_codes()
        device.print_page()

    def _export(self, _arg: str) -> None:
        built = self._view.report

        def write() -> Work[None]:
            yield from report.add_whole_marks(built.rows, STATE.marker, self._show_marking)
            text = yield from export.as_csv(built, device.site_address(), device.list_separator())
            self._show_counts()
            device.download("class-report.csv", text, "text/csv")

        games = {results.assignment.game for results in built.results if results.rows}
        with_games(self._scope, games, lambda: self._scope.work(write(), lambda _: None), lambda: None)

    def _restore(self, _arg: str) -> None:
        shown = Gradebook(removed=[*STATE.book.removed])
        STORAGE.edit(lambda book: book.delete(shown))
        self._refresh()

    def _forget_assignment(self, _arg: str) -> None:
        if not self._view.results:
            return
        gone = {*self._view.results.links}
        entries = [entry for entry in STATE.book.entries if entry.link in gone]
        if STORAGE.shown == NO_CLASS:
            self._stored.update(lambda stored: stored.forget(gone))
        self._handout.hide()
        STORAGE.edit(lambda book: book.delete(Gradebook(entries, [*gone])))
        self._refresh()

    def _ask_to_clear(self, _arg: str) -> None:
        book = STATE.book
        results = Gradebook([*book.entries], [], [], dict(book.owners), [*book.removed], [*book.released])

        def clear() -> None:
            if book.id:
                STORAGE.edit(lambda here: here.delete(results), book.id)
            else:
                STORAGE.clear()
            STATE.sources, STATE.filed = [], {}
            self._refresh()

        text = (
            tr("This deletes this class’s results and your corrections. Its pupils and assignments stay.")
            if book.id
            else tr("This deletes the results, the class list and your corrections. Your assignments stay.")
        )
        dialogs.confirm(self._scope, tr("Clear the gradebook?"), text, tr_in("verb", "Clear"), clear)


def _filed(id: str, count: int) -> str:
    is_class = id not in (UNKNOWN_CLASS, NO_CLASS)
    name = isolated(
        class_name(STORAGE.classes.get(id, "")) if is_class else no_class_name(STORAGE.book_of(NO_CLASS))
    )
    if id == UNKNOWN_CLASS:
        return tr_n(
            "{n} result is for a class that this computer does not have. "
            "It waits under “{name}” until you open that class’s file.",
            "{n} results are for a class that this computer does not have. "
            "They wait under “{name}” until you open that class’s file.",
            count,
            name=name,
        )
    return tr_n("{n} result went to “{name}”.", "{n} results went to “{name}”.", count, name=name)
