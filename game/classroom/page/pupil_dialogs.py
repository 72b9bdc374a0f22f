"""The dialogs that show a pupil's progress and correct a pupil's name."""

from collections.abc import Callable

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import drawing, tables
from game.classroom.gradebook import Gradebook
from game.classroom.name_matching import NameDoubt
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
    def __init__(self, scope: Scope, box: Element, changed: Callable[[], object]) -> None:
        self._dialog, self._changed = Dialog(scope, box), changed
        self._name, self._merge, self._all = (
            box.find(f"[name={name}]") for name in ("pupil", "merge", "all")
        )
        self._all_label, self._complaint = box.find(".class-tick"), box.find("[role=alert]")
        self._rows: list[ResultRow] = []
        self._others: list[ResultRow] = []
        scope.on(
            self._merge, "change", lambda: setattr(self._name, "value", self._merge.value or self._name.value)
        )
        scope.on(box.find("form"), "submit", self._save, prevent=True)
        scope.actions(box, {"remove": self._remove})

    def open(self, rows: list[ResultRow], report: ClassReport) -> None:
        """Opens the dialog for one row, or for all the rows of one pupil."""
        first, box = rows[0], self._dialog.box
        everyone = [row for results in report.results for row in results.rows]
        self._rows = rows
        self._others = [row for row in everyone if row.pupil_key == first.pupil_key and row not in rows]
        self._name.value, self._all.checked = first.named.name, first.named.doubt is not NameDoubt.GUESSED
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
        self._merge.clear()
        # Translators: In the menu “Or merge with”.
        self._merge.add("option", text=tr("Nobody")).set("value", "")
        named = {pupil.name for pupil in report.pupils[:_MOST_OFFERED] if _has_name(pupil)} - {
            first.named.name
        }
        for name in sorted(named, key=str.casefold):
            self._merge.add("option", text=name).set("translate", "no")
        self._dialog.open()

    def _save(self) -> None:
        if not (name := names.tidy(self._name.value)):
            self._complaint.text(tr("Type a name, or choose a pupil to merge with."))
            return
        was, everywhere = self._rows[0].named, self._all.checked
        rows = self._rows + self._others * everywhere
        keys = [key for row in rows for key in row.keys]
        STORAGE.edit(lambda book: book.rename(keys, name, was.name * everywhere))
        self._done()

    def _remove(self, _arg: str) -> None:
        keys = [key for row in self._rows for key in row.keys]
        STORAGE.edit(lambda book: book.take_in(Gradebook(removed=keys)))
        self._done()

    def _done(self) -> None:
        STATE.reviewed = self._rows[0].keys[0]
        self._dialog.close()
        self._changed()


def _has_name(pupil: PupilResults) -> bool:
    return all(row.named.name for rows in pupil.rows.values() for row in rows)
