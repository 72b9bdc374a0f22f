"""The dialogs that show a pupil's progress and correct a pupil's name."""

from collections.abc import Callable

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import drawing, tables
from game.classroom.gradebook import Gradebook, unlisted, with_code
from game.classroom.ownership import OwnerFinder
from game.classroom.page.state import STATE, STORAGE
from game.classroom.report import ClassReport, PupilResults, ResultRow
from game.core import names
from game.core.text import isolated, tr, tr_n
from game.shell.dialogs import Dialog

_MOST_OFFERED = 500


class ProgressDialog:
    def __init__(self, scope: Scope, box: Element) -> None:
        self._dialog = Dialog(scope, box)
        self._canvas = Canvas(scope, box.find("canvas"), self._draw)
        self._figures: list[int | None] = []
        self._means: list[int | None] = []

    def open(self, pupil: PupilResults, report: ClassReport) -> None:
        box, marked = self._dialog.box, [results for results in report.results if results.rows]
        self._figures = [pupil.percent(results) for results in marked]
        self._means = [tables.class_mean(results) for results in marked]
        box.find("h2").text(pupil.name)
        listed = box.find("ol")
        listed.clear()
        for results, figure, mean in zip(marked, self._figures, self._means, strict=True):
            name = isolated(results.name)
            if figure is not None:
                # Translators: An assignment’s title, the pupil’s figure out of 100, and the class’s average.
                text = tr("{assignment}: {figure} (class {mean})", assignment=name, figure=figure, mean=mean)
            elif results in pupil.rows:
                # Translators: {assignment} is a title, of any gender.
                text = tr("{assignment}: handed in", assignment=name)
            else:
                # Translators: {assignment} is a title, of any gender.
                text = tr("{assignment}: not handed in", assignment=name)
            listed.add("li", text=text)
        self._dialog.open()
        self._draw()

    def _draw(self) -> None:
        if self._canvas.width and self._figures:
            drawing.draw_progress(self._canvas.begin(), self._figures, self._means, device.font_scale())


class NameDialog:
    """Lets the teacher correct whose some rows are. Results that arrive later are not affected."""

    def __init__(self, scope: Scope, box: Element, changed: Callable[[], object]) -> None:
        self._dialog, self._changed = Dialog(scope, box), changed
        self._name, self._merge, self._all = (
            box.find(f"[name={name}]") for name in ("pupil", "merge", "all")
        )
        self._all_label, self._complaint = box.find(".class-tick"), box.find("[role=alert]")
        self._rows: list[ResultRow] = []
        self._others: list[ResultRow] = []
        self._offered: dict[str, str] = {}
        """The name of each owner in the menu."""
        scope.on(self._merge, "change", self._take_name)
        scope.on(self._name, "input", lambda: setattr(self._merge, "value", ""))
        scope.on(box.find("form"), "submit", self._save, prevent=True)
        scope.actions(box, {"remove": self._remove})

    def open(self, rows: list[ResultRow], report: ClassReport) -> None:
        """Opens the dialog for one row, or for all the rows of one line of the gradebook."""
        first, box = rows[0], self._dialog.box
        self._rows, line = rows, (first.owner.id, first.line)
        self._others = [row for row in report.rows if (row.owner.id, row.line) == line and row not in rows]
        self._name.value, self._all.checked = first.owner.name, not (first.owner.pupil or first.needs_check)
        self._all_label.show(bool(self._others))
        self._all_label.find("span").text(
            # Translators: A tick box: rename those results too.
            tr_n(
                "Also the other result under this name",
                "Also the {n} other results under this name",
                len(self._others),
            )
        )
        box.find(".class-where").text(" · ".join(row.entry.where for row in rows[:6]))
        box.find("[data-do=remove]").text(tr_n("Remove this row", "Remove these {n} rows", len(rows)))
        self._complaint.text("")
        self._offer(report)
        self._dialog.open()

    def _offer(self, report: ClassReport) -> None:
        book = STATE.book
        self._offered = {pupil.owner: pupil.name for pupil in book.pupils}
        labels = dict(self._offered)
        for pupil, code in book.codes_of_namesakes().items():
            labels[pupil.owner] = with_code(pupil.name, code)
        others = {row.owner.name for row in report.rows if not row.owner.pupil} - {
            "",
            self._rows[0].owner.name,
        }
        for name in sorted(others)[:_MOST_OFFERED]:
            self._offered[unlisted(name)] = labels[unlisted(name)] = name
        self._merge.clear()
        # Translators: In the menu “Or merge with”.
        self._merge.add_option("", tr("Nobody"))
        ranks = device.alphabetical_ranks(labels.values())
        for owner in sorted(labels, key=lambda owner: ranks[labels[owner]]):
            self._merge.add_option(owner, labels[owner]).set("translate", "no")

    def _take_name(self) -> None:
        self._name.value = self._offered.get(self._merge.value, self._name.value)

    def _save(self) -> None:
        if not (name := names.tidy(self._name.value)):
            self._complaint.text(tr("Type a name, or choose a pupil to merge with."))
            return
        was = self._rows[0].owner
        pupil = was.pupil if was.pupil and name == was.name else OwnerFinder(STATE.book).named(name).pupil
        owner = self._merge.value or (pupil.owner if pupil else unlisted(name))
        keys = [key for row in self._rows + self._others * self._all.checked for key in row.keys]
        STORAGE.edit(lambda book: book.give(keys, owner))
        self._done()

    def _remove(self, _arg: str) -> None:
        keys = [key for row in self._rows for key in row.keys]
        STORAGE.edit(lambda book: book.take_in(Gradebook(removed=keys)))
        self._done()

    def _done(self) -> None:
        STATE.reviewed = self._rows[0].keys[0]
        self._dialog.close()
        self._changed()
