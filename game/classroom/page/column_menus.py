"""The menus in which the teacher chooses which columns of a sheet hold the names and the links."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.intake import rows
from game.classroom.page.state import ImportedSource
from game.core.text import isolated, tr

_MOST_SHOWN = 8
_MOST_COLUMNS = 60


class ColumnMenus:
    def __init__(self, scope: Scope, root: Element, chosen: Callable[[ImportedSource], object]) -> None:
        self._scope, self._chosen = scope, chosen
        self._holder, self._template = root.find(".class-sheets"), root.find(".class-sheet-template")
        self._shown: dict[int, Scope] = {}
        """The scope of each sheet's menus, by `id(sheet)`, so that a menu in use is not rebuilt."""

    def show(self, sources: list[ImportedSource]) -> None:
        wanted = {id(source.sheet): source for source in sources[-_MOST_SHOWN:]}
        for key in self._shown.keys() - wanted.keys():
            self._shown.pop(key).close()
        for key, source in wanted.items():
            if key not in self._shown:
                self._shown[key] = self._add(source)

    def _add(self, source: ImportedSource) -> Scope:
        assert source.sheet
        sheet, scope, box = source.sheet, self._scope.child(), self._holder.add_copy(self._template)
        scope.on_close(box.remove)
        box.find("legend").text(isolated(sheet.source) or tr("The pasted table"))
        name, surname, link = box.all("select")
        agree = box.find("button")

        def label(column: int) -> str:
            return rows.label(column, sheet.titles.get(column) or sheet.example(column))

        used = {
            column
            for number in (sheet.header, *list(sheet.links)[:100])
            for column in sheet.rows.get(number, ())
        }
        texts = sorted({*sorted(used - {*sheet.link_columns})[:_MOST_COLUMNS], *sheet.name_columns})
        for menu, columns in ((name, texts), (surname, texts), (link, sheet.link_columns[:_MOST_COLUMNS])):
            for column in columns:
                menu.add_option(str(column), label(column))
        for menu, taken in zip((link, name, surname), (sheet.link_column, *sheet.name_columns), strict=False):
            menu.value = "" if taken is None else str(taken)

        def choose() -> None:
            sheet.name_columns = tuple(
                dict.fromkeys(int(menu.value) for menu in (name, surname) if menu.value)
            )
            sheet.link_column, sheet.confirmed = int(link.value) if link.value else None, True
            agree.show(False)
            self._chosen(source)

        agree.show(bool(sheet.name_columns) and not sheet.confirmed)
        scope.on(agree, "click", choose)
        scope.on(box, "change", choose)
        return scope
