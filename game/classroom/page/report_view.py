"""Shows the report: a tab for the gradebook, a tab for each assignment, and the links not scored.

Translators: In the teacher’s report. {pupil} is a name, of any gender: put it after a colon if a preposition
would change before it.
"""

from collections import Counter
from collections.abc import Callable

from game.browser import device
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.classroom import tables
from game.classroom.marking import ShowProgress
from game.classroom.page import task_pictures
from game.classroom.page.code_panel import MarkCodePanel
from game.classroom.page.downloads import with_games
from game.classroom.page.paged_table import PagedTable, RowAction, add_action
from game.classroom.page.projector import Projector
from game.classroom.page.pupil_dialogs import NameDialog, ProgressDialog
from game.classroom.page.state import STATE, STORAGE
from game.classroom.report import (
    AssignmentResults,
    ClassReport,
    PupilResults,
    ResultRow,
    add_whole_marks,
    commonest_mistakes,
    joined_owners,
    suggested_owners,
)
from game.core import catalogue, names
from game.core.marks import Assignment
from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_in, tr_n
from game.core.work import Work

MISTAKES_SHOWN = 4
TABS_SHOWN = 6
"""Earlier assignments are in a menu."""


class ReportView:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        changed: Callable[[], object],
        assign: Callable[[Assignment], object],
        progress: ShowProgress,
        settled: Callable[[], object],
    ) -> None:
        """`progress` and `settled` are told about the marking that opening an assignment may need."""
        self._changed, self._marking, self._settled = changed, progress, settled
        self.report = ClassReport()
        self.results: AssignmentResults | None = None
        """The assignment that is shown, or None while the gradebook is."""
        self._scope, self._assign = scope, assign
        self._section, self._problems = root.find(".class-report"), root.find(".class-problems")
        self._one, self._missing = root.find(".class-one"), root.find(".class-missing")
        self._restore, self._legend = root.find("[data-do=restore]"), root.find(".class-legend")
        self._title, self._about = root.find(".class-report h2"), root.find(".class-report .class-about")
        self._buttons = root.all("[data-do=hand-out], [data-do=forget]")
        self._tabs = Rows(root.find(".class-tabs"), lambda parent: (parent.add("button", "shell-button"),))
        self._table = PagedTable(scope, root)
        self._notes = root.find(".class-notes")
        self._projector = Projector(scope, root)
        self._code = MarkCodePanel(scope, root, changed)
        self._accept_all, self._question = root.find("[data-do=accept-all]"), root.find(".class-asked")
        self._earlier, self._earlier_label = root.find("[name=earlier]"), root.find(".class-earlier")
        self._tasks, self._pictures = root.find(".class-report-tasks"), scope.child()
        scope.on(self._earlier, "change", lambda: self._open_tab(self._earlier.value))
        self._drawing = scope.child()
        self._name_dialog = NameDialog(scope, root.find(".class-naming"), changed)
        self._progress = ProgressDialog(scope, root.find(".class-progress-chart"))
        handlers: dict[str, Callable[[str], object]] = {
            "tab": self._open_tab,
            "sort": self._sort,
            "turn": self._turn_page,
            "review": lambda at: setattr(STATE, "reviewed", self._table.items[int(at)].keys[0]),
            "edit": lambda at: self._name_dialog.open(_rows_of(self._table.items[int(at)]), self.report),
            "edit-problem": lambda at: self._name_dialog.open([self.report.problems[int(at)]], self.report),
            "progress": self._show_progress,
            "practise": self._practise,
            "project": self._project,
            "accept": lambda at: self._correct(suggested_owners(_rows_of(self._table.items[int(at)]))),
            "accept-all": lambda _: self._correct(suggested_owners(self._rows_shown())),
            "join": lambda at: self._correct(joined_owners(self._table.items[int(at)])),
        }
        scope.actions(root, handlers)

    def show(self, report: ClassReport) -> Work[None]:
        self._drawing.close()
        self.report = report
        fresh = Counter(one for one in report.results for row in one.rows if row.entry in STATE.newest)
        for results, _ in fresh.most_common(1):
            STATE.tab, STATE.page = results.assignment.key, 0
        STATE.newest.clear()
        self._restore.show(bool(report.removed))
        self._restore.text(tr_n("Restore {n} removed row", "Restore {n} removed rows", report.removed))
        yield from self._show_tab()
        yield from self._show_problems()
        if fresh:
            self._reveal()

    def open(self, results: AssignmentResults) -> None:
        self._open_tab(str(self.report.results.index(results)))
        self._reveal()

    def _reveal(self) -> None:
        """Brings the report's heading into view, with as much of what follows it as fits."""
        for part in (
            ".class-scroll tbody tr:nth-child(-n+6)",
            ".class-report-head",
            ".class-filed:not(:empty)",
        ):
            for element in self._section.all(part):
                element.reveal()

    def _redraw(self) -> None:
        self._drawing.close()
        self._drawing = self._scope.work(self._show_tab(), lambda _: self._settled())

    def _rows_shown(self) -> list[ResultRow]:
        return self.results.rows if self.results else self.report.rows

    def _correct(self, owners: dict[str, str]) -> None:
        STORAGE.edit(lambda book: book.owners.update(owners))
        STATE.reviewed = next(iter(owners), "")
        self._changed()

    def _project(self, at: str) -> None:
        assert self.results
        mistake, row, *_ = commonest_mistakes(self.results)[int(at)]
        self._projector.open(row.entry.route, row.seat, mistake)

    def _open_tab(self, index: str) -> None:
        STATE.tab = self.report.results[int(index)].assignment.key if index else None
        STATE.sorted_by, STATE.descending, STATE.page = 0, False, 0
        self._redraw()

    def _sort(self, column: str) -> None:
        STATE.descending = not STATE.descending if STATE.sorted_by == int(column) else column != "0"
        STATE.sorted_by, STATE.page = int(column), 0
        self._redraw()

    def _turn_page(self, step: str) -> None:
        STATE.page = max(0, STATE.page + int(step))
        self._redraw()

    def _show_progress(self, at: str) -> None:
        self._progress.open(self._table.items[int(at)], self.report)

    def _practise(self, at: str) -> None:
        assert self.results
        mistake = commonest_mistakes(self.results)[int(at)].mistake
        assert mistake.practice
        # Translators: The title offered for a new assignment. {mistake} is a kind of mistake, or a task’s
        # name.
        self._assign(mistake.practice(tr("Practice: {mistake}", mistake=mistake.name)))

    def _show_tab(self) -> Work[None]:
        report = self.report
        results = next((one for one in report.results if one.assignment.key == STATE.tab), None)
        if results and results.assignment.game not in STATE.marker.games:
            self._drawing = self._scope.child()
            with_games(self._drawing, [results.assignment.game], self._redraw, lambda: self._open_tab(""))
            return
        if results:
            yield from add_whole_marks(results.rows, STATE.marker, self._marking)
        self.results = results
        self._pictures.close()
        self._pictures = self._scope.child()
        self._tasks.clear()
        suggested = sum(bool(row.suggestion) for row in self._rows_shown())
        self._accept_all.show(bool(suggested))
        self._accept_all.text(tr_n("Accept {n} suggestion", "Accept all {n} suggestions", suggested))
        question = isolated(results.question) if results and results.question else ""
        self._question.text(question and tr("Your question: {question}", question=question))
        self._section.show(bool(report.results or report.pupils or report.removed or STATE.filed))
        self._show_tabs()
        self._notes.show(bool(report.results) and not results)
        self._one.show(bool(results and results.rows and not results.unmarked))
        self._code.show(results)
        self._missing.show(bool(results and results.missing))
        self._buttons[0].show(bool(results and results.assignment.fragment))
        self._buttons[1].show(bool(results and not results.rows))
        if results is None:
            self._title.text(tr("Gradebook"))
            offers = catalogue.offers()
            notes = (offers[game].percent_note() for game in sorted(report.games))
            self._notes.find("p").text(sentences(filter(None, notes)))
            self._about.text("")
            self._legend.text("")
            yield from self._table.show(tables.of_pupils(report), report.pupils, _pupil_actions, "for-pupils")
        else:
            yield from self._show_results(results)
        if STATE.reviewed:
            keys = [{key for row in _rows_of(item) for key in row.keys} for item in self._table.items]
            for index in [at for at, its in enumerate(keys) if STATE.reviewed in its][:1]:
                self._table.focus(index)
            STATE.reviewed = ""

    def _show_tabs(self) -> None:
        every = [
            (str(at), f"{isolated(one.name)} ({len(one.rows)})", one is self.results)
            for at, one in enumerate(self.report.results)
        ]
        tabs = [("", tr("Gradebook"), self.results is None), *every[-TABS_SHOWN:]]
        self._earlier_label.show(len(every) > TABS_SHOWN)
        self._earlier.clear()
        self._earlier.add_option("", "–")
        for index, text, chosen in every[:-TABS_SHOWN]:
            self._earlier.add_option(index, text)
            if chosen:
                self._earlier.value = index
        for (button,), (index, text, chosen) in zip(self._tabs.resize(len(tabs)), tabs, strict=True):
            button.set("data-do", "tab")
            button.set("data-arg", index)
            button.set("aria-pressed", chosen)
            button.text(text)

    def _show_results(self, results: AssignmentResults) -> Work[None]:
        assignment = results.assignment
        self._title.text(assignment.name)
        self._about.text(assignment.about if assignment.title else "")
        unscored = {row.pupil for row in self.report.problems if row.entry.link}
        missing = (
            # Translators: “Not scored” is a heading on the page.
            tr("{pupil} (but see Not scored)", pupil=isolated(name)) if name in unscored else isolated(name)
            for name in sorted(results.missing, key=device.alphabetical_ranks(results.missing).__getitem__)
        )
        self._missing.find("span").text(listed(missing))
        legend = tr(
            "✓ is right at once. Otherwise the first wrong try shows, struck out if it was never solved."
        )
        self._legend.text(legend if assignment.task_count and results.rows else "")
        tiles = self._one.find(".class-tiles")
        tiles.clear()
        for title, figure in tables.tiles(results).items():
            tile = tiles.add("div")
            tile.add("dt", text=title)
            tile.add("dd", text=figure)
        yield
        self._show_mistakes(results)
        yield
        columns = tables.of_results(results)
        whole = STATE.marker.assignments([assignment.fragment] if assignment.fragment else [])
        if whole and not (assignment.task_count and results.rows):
            task_pictures.show_tasks(self._pictures, self._tasks, whole[0])
        yield from self._table.show(
            columns,
            results.rows,
            lambda row: self._row_actions(row, results),
            "for-items" if assignment.task_count else "for-games",
            lambda header, task: task_pictures.add_picture(self._pictures, header, whole[0], task),
        )

    def _show_mistakes(self, results: AssignmentResults) -> None:
        holder, counted = self._one.find(".class-mistakes"), sum(row.counted for row in results.rows)
        holder.clear()
        for part in (self._one.find("h3"), holder):  # Code can be poor with no mistake that has a name.
            part.show(not results.has_code or bool(commonest_mistakes(results)))
        for index, (mistake, row, pupils, times) in enumerate(commonest_mistakes(results)[:MISTAKES_SHOWN]):
            item = holder.add("li")
            item.add("h4", text=mistake.name)
            # Translators: How common a mistake is. {times} is how often it was made.
            count = tr_n(
                "In {some} of {n} game, {times} in all",
                "In {some} of {n} games, {times} in all",
                counted,
                some=pupils,
                times=times,
            )
            # Translators: How many pupils got the task wrong.
            missed = tr("Missed by {some} of {all}", some=pupils, all=counted)
            item.add(
                "p", "class-count", missed if results.assignment.task_count or results.has_code else count
            )
            item.add("p", text=mistake.advice)
            item.add("p", "class-example", f"{isolated(row.pupil)} · {mistake.example}")
            buttons, actions = item.add("div", "class-buttons"), {"project": tr("Show on the board")}
            if mistake.practice:
                actions["practise"] = tr("Assign practice on this")
            for action, text in actions.items():
                button = buttons.add("button", "shell-button", text)
                button.set("data-do", action)
                button.set("data-arg", str(index))
        if not counted or not commonest_mistakes(results):
            holder.add("li", text=tr("No mistakes were found."))

    def _row_actions(self, row: ResultRow, results: AssignmentResults) -> list[RowAction]:
        is_pair = len(row.reading.seats) > 1
        pair = [other for other in results.rows if other.entry.link == row.entry.link] if is_pair else []
        players = {other.seat: other.owner.name for other in (*pair, row)}
        address = STATE.marker.games[results.assignment.game].review(
            row.entry.route, names.PAIR.join(players[seat] for seat in sorted(players))
        )
        label = tr("Review the game of {pupil}", pupil=row.pupil)
        if row.reading.findings is not None:
            label = tr("Review the code of {pupil}", pupil=row.pupil)
        return [
            RowAction(tr_in("verb", "Review"), label, address),
            _edit(row.pupil),
            *_accept([row]),
            *_join(row),
        ]

    def _show_problems(self) -> Work[None]:
        self._problems.show(bool(self.report.problems))
        holder = self._problems.find("ul")
        holder.clear()
        for index, row in enumerate(self.report.problems):
            item = holder.add("li")
            item.add("b", text=row.entry.where)
            item.add("bdi", text=f" ({row.owner.name})" if row.owner.name else "").set("translate", "no")
            item.add("span", text=tr("{label}: {text}", label="", text=row.reason) + " ")
            add_action(item, _edit(row.pupil)._replace(target="edit-problem"), index)
            yield


def _edit(pupil: str) -> RowAction:
    return RowAction(tr_in("verb", "Edit"), tr("Edit the name of {pupil}", pupil=pupil), "edit")


def _pupil_actions(pupil: PupilResults) -> list[RowAction]:
    # Translators: “Progress” is a noun. It opens the pupil’s chart.
    progress = RowAction(tr("Progress"), tr("Progress of {pupil}", pupil=pupil.name), "progress")
    if pupil.pupil or not pupil.rows:
        return [progress] * bool(pupil.rows)
    return [progress, _edit(pupil.name), *_accept(_rows_of(pupil))]


def _accept(rows: list[ResultRow]) -> list[RowAction]:
    for row in rows:
        if row.suggestion:
            # Translators: A button that gives the result to this pupil on the class list.
            text = tr("Accept: {pupil}", pupil=isolated(row.suggestion.name))
            return [RowAction(text, tr("{label}, for {name}", label=text, name=row.pupil), "accept")]
    return []


def _join(row: ResultRow) -> list[RowAction]:
    # Translators: A button that says that the results under this name are all one pupil’s.
    text = tr("Join: same pupil")
    return [RowAction(text, tr("{label}, for {name}", label=text, name=row.pupil), "join")] * bool(
        row.namesakes
    )


def _rows_of(item: ResultRow | PupilResults) -> list[ResultRow]:
    return [item] if isinstance(item, ResultRow) else [row for rows in item.rows.values() for row in rows]
