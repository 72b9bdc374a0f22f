"""Shows the report: a tab for the gradebook, a tab for each assignment, and the links not scored.

Translators: In the teacher’s report. {pupil} is a name, of any gender: put it after a colon if a preposition
would change before it.
"""

from collections import Counter
from collections.abc import Callable

from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.classroom import tables
from game.classroom.page.paged_table import PagedTable, RowAction, add_action
from game.classroom.page.pupil_dialogs import NameDialog, ProgressDialog
from game.classroom.page.state import STATE
from game.classroom.report import AssignmentResults, ClassReport, PupilResults, ResultRow, commonest_mistakes
from game.core import catalogue, names
from game.core.marks import Assignment
from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_in, tr_n
from game.core.work import Work

MISTAKES_SHOWN = 4
MOST_TABS = 60


class ReportView:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        changed: Callable[[], object],
        assign: Callable[[Assignment], object],
    ) -> None:
        self.report = ClassReport()
        self.results: AssignmentResults | None = None
        """The assignment that is shown, or None while the gradebook is."""
        self._scope, self._assign = scope, assign
        self._section, self._problems = root.find(".class-report"), root.find(".class-problems")
        self._one, self._missing = root.find(".class-one"), root.find(".class-missing")
        self._restore, self._legend = root.find("[data-do=restore]"), root.find(".class-legend")
        self._title, self._about = root.find(".class-report h2"), root.find(".class-about")
        self._buttons = root.all("[data-do=hand-out], [data-do=forget]")
        self._tabs = Rows(root.find(".class-tabs"), lambda parent: (parent.add("button", "shell-button"),))
        self._table = PagedTable(root)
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
            self._title.reveal()

    def _redraw(self) -> None:
        self._drawing.close()
        self._drawing = self._scope.work(self._show_tab(), lambda _: None)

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
        self.results = results = next(
            (one for one in report.results if one.assignment.key == STATE.tab), None
        )
        self._section.show(bool(report.results or report.pupils or report.removed))
        self._show_tabs()
        self._one.show(bool(results and results.rows))
        self._missing.show(bool(results and results.missing))
        self._buttons[0].show(bool(results and results.assignment.fragment))
        self._buttons[1].show(bool(results and not results.rows))
        if results is None:
            self._title.text(tr("Gradebook"))
            offers = catalogue.offers()
            notes = (offers[game].percent_note() for game in sorted(report.games or offers))
            self._about.text(sentences(filter(None, notes)))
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
        numbered = list(enumerate(self.report.results))[:MOST_TABS]
        tabs = [("", tr("Gradebook"), self.results is None)]
        tabs += [
            (str(at), f"{isolated(one.name)} ({len(one.rows)})", one is self.results) for at, one in numbered
        ]
        for (button,), (index, text, chosen) in zip(self._tabs.resize(len(tabs)), tabs, strict=True):
            button.set("data-do", "tab")
            button.set("data-arg", index)
            button.set("aria-pressed", chosen)
            button.text(text)

    def _show_results(self, results: AssignmentResults) -> Work[None]:
        assignment = results.assignment
        self._title.text(assignment.name)
        self._about.text(assignment.about if assignment.title else "")
        unscored = {row.named.name for row in self.report.problems if row.entry.link}
        missing = (
            # Translators: “Not scored” is a heading on the page.
            tr("{pupil} (but see Not scored)", pupil=isolated(name)) if name in unscored else isolated(name)
            for name in results.missing
        )
        self._missing.find("span").text(listed(missing))
        legend = tr(
            "✓ is right at once. Otherwise the first wrong try shows, struck out if it was never solved."
        )
        self._legend.text(legend if assignment.items and results.rows else "")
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
        look = "for-items" if assignment.items else "for-games"
        yield from self._table.show(columns, results.rows, lambda row: self._row_actions(row, results), look)

    def _show_mistakes(self, results: AssignmentResults) -> None:
        holder, counted = self._one.find(".class-mistakes"), sum(row.counted for row in results.rows)
        holder.clear()
        for index, (mistake, pupil, pupils, times) in enumerate(commonest_mistakes(results)[:MISTAKES_SHOWN]):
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
            item.add("p", "class-count", missed if results.assignment.items else count)
            item.add("p", text=mistake.advice)
            item.add("p", "class-example", f"{isolated(pupil)} · {mistake.example}")
            if mistake.practice:
                button = item.add("button", "shell-button", tr("Assign practice on this"))
                button.set("data-do", "practise")
                button.set("data-arg", str(index))
        if not counted or not commonest_mistakes(results):
            holder.add("li", text=tr("No mistakes were found."))

    def _row_actions(self, row: ResultRow, results: AssignmentResults) -> list[RowAction]:
        assert row.mark
        pair = (
            [other for other in results.rows if other.entry.link == row.entry.link]
            if row.mark.player_count > 1
            else []
        )
        players = {other.seat: other.named.name for other in (*pair, row)}
        address = STATE.marker.games[results.assignment.game].review(
            row.entry.route, names.PAIR.join(players[seat] for seat in sorted(players))
        )
        return [
            RowAction(tr_in("verb", "Review"), tr("Review the game of {pupil}", pupil=row.pupil), address),
            _edit(row.pupil),
        ]

    def _show_problems(self) -> Work[None]:
        self._problems.show(bool(self.report.problems))
        holder = self._problems.find("ul")
        holder.clear()
        for index, row in enumerate(self.report.problems):
            item = holder.add("li")
            item.add("b", text=row.entry.where)
            item.add("bdi", text=f" ({row.named.name})" if row.named.name else "").set("translate", "no")
            item.add("span", text=tr("{label}: {text}", label="", text=row.reason) + " ")
            add_action(item, _edit(row.pupil)._replace(target="edit-problem"), index)
            yield


def _edit(pupil: str) -> RowAction:
    return RowAction(tr_in("verb", "Edit"), tr("Edit the name of {pupil}", pupil=pupil), "edit")


def _pupil_actions(pupil: PupilResults) -> list[RowAction]:
    # Translators: “Progress” is a noun. It opens the pupil’s chart.
    progress = RowAction(tr("Progress"), tr("Progress of {pupil}", pupil=pupil.name), "progress")
    return [progress, _edit(pupil.name)] if pupil.rows else []


def _rows_of(item: ResultRow | PupilResults) -> list[ResultRow]:
    return [item] if isinstance(item, ResultRow) else [row for rows in item.rows.values() for row in rows]
