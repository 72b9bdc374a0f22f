"""Reads a class list from a file or pasted text, and shows which of its columns the names came from."""

from collections.abc import Callable

from game.browser import device, reading
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.intake.class_list import ClassList, read_class_list, read_pasted_list
from game.core.errors import BadData
from game.core.text import isolated, tr
from game.core.work import Work


class ClassListInput:
    def __init__(self, scope: Scope, box: Element, read: Callable[[list[str]], object]) -> None:
        self._scope, self._read = scope, read
        self._text, self._refusal = box.find("[name=pupils]"), box.find(".class-list-refusal")
        self._columns, self._sheet = box.find(".class-list-columns"), box.find("[name=list-sheet]")
        self._menus, self._sheet_label = (
            self._columns.all(".class-list-column"),
            box.find(".class-list-sheet"),
        )
        self._encoding, self._encoding_label = (
            box.find("[name=list-encoding]"),
            box.find(".class-list-encoding"),
        )
        self._file: tuple[str, bytes] | None = None
        self._sheets: list[ClassList] = []
        self._job = scope.child()
        self._job.close()
        scope.on(self._text, "input", self._read_text)
        scope.on(self._encoding, "change", self._read_again)
        scope.on(self._sheet, "change", self._show_sheet)
        for menu in self._menus:
            scope.on(menu, "change", self._take_columns)
        device.on_files(
            scope, box.find("[type=file]"), box, self._read_file, lambda _, why: self._refuse(why)
        )

    @property
    def is_reading(self) -> bool:
        return not self._job.closed

    def empty(self) -> None:
        self._job.close()
        self._text.value, self._encoding.value, self._file = "", "utf-8", None
        self._refusal.text("")
        self._columns.show(False)
        self._encoding_label.show(False)

    def _read_again(self) -> None:
        if self._file:
            self._read_file(*self._file)

    def _read_text(self) -> None:
        if self._text.value.strip():
            self._start(read_pasted_list(self._text.value))
        else:
            self.empty()
            self._read([])

    def _read_file(self, name: str, data: bytes) -> None:
        def decode(data: bytes, stated: str) -> Work[str]:
            return reading.decoded(self._scope, data, stated or self._encoding.value)

        self._file, self._text.value = (name, data), ""
        self._start(read_class_list(name, data, decode))

    def _start(self, reading_it: Work[ClassList]) -> None:
        def read() -> Work[None]:
            try:
                found = yield from reading_it
            except BadData as error:
                self._refuse(str(error))
                return
            self._refusal.text("")
            self._encoding_label.show(found.garbled or self._encoding.value != "utf-8")
            self._sheets = [found, *found.others]
            self._sheet_label.show(bool(found.others))
            _fill(self._sheet, {str(at): isolated(one.source) for at, one in enumerate(self._sheets)})
            self._show_sheet()

        self._job.close()
        self._job = self._scope.work(read(), lambda _: None)

    def _refuse(self, reason: str) -> None:
        # Translators: {reason} is a whole sentence.
        self._refusal.text(tr("The class list was not read. {reason}", reason=reason))
        self._columns.show(False)
        self._read([])

    def _show_sheet(self) -> None:
        sheet = self._sheets[int(self._sheet.value)]
        for at, menu in enumerate(self._menus):
            _fill(menu, {"": "–"} | {str(column): title for column, title in sheet.titles.items()})
            menu.value = "".join(map(str, sheet.columns[at : at + 1]))
        self._columns.show(len(sheet.titles) > 1 or bool(sheet.source))
        self._read(sheet.pupils)

    def _take_columns(self) -> None:
        sheet = self._sheets[int(self._sheet.value)]
        self._read(sheet.with_columns(int(menu.value) for menu in self._menus if menu.value).pupils)


def _fill(menu: Element, options: dict[str, str]) -> None:
    menu.clear()
    for value, label in options.items():
        menu.add_option(value, label)
