"""The My maps dialog, which opens, copies and deletes saved maps."""

from collections.abc import Callable

from game.balls.editor.page.preview import MapPreview
from game.balls.editor.saving import OpenMap
from game.balls.map_links import read_map
from game.balls.progress.maps import SavedMap
from game.balls.view.words import editor as words
from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.errors import BadData
from game.shell import dialogs


class MyMapsDialog:
    def __init__(self, scope: Scope, box: Element, current: OpenMap, opened: Callable[[], None]) -> None:
        self._scope, self._box, self._current, self._opened = scope, box, current, opened
        self._dialog = dialogs.Dialog(scope, box)
        self._list, self._empty = box.find("ul"), box.find(".editor-empty")
        self._listed = scope.child()
        self._names: dict[str, str] = {}
        scope.actions(
            box, {"open-map": self._open, "copy-map": self._copy, "delete-map": self._ask_to_delete}
        )

    def open(self) -> None:
        self._fill()
        self._dialog.open()

    def follow(self) -> None:
        if self._dialog.is_open:
            had_focus = self._list.has_focus
            self._fill()
            if had_focus:
                self._box.find("[data-do=close]").focus()

    def _fill(self) -> None:
        self._listed.close()
        self._listed, self._names = self._scope.child(), {}
        self._list.clear()
        maps = self._current.stored.value
        self._empty.show(not maps.saved)
        for entry in maps.saved:
            self._add_row(entry).set("aria-current", entry.token == self._current.token)

    def _add_row(self, entry: SavedMap) -> Element:
        row = self._list.add_copy(self._box.find("template"))
        try:
            map = read_map(entry.token)
        except BadData as error:
            name, about = words.unreadable_name(), str(error)
            for button in row.all("[data-do=open-map], [data-do=copy-map]"):
                button.show(False)
        else:
            name, about = words.map_name(map), f"{words.size(map)} · {address.local_time(entry.changed)}"
            MapPreview(self._listed, row.find("canvas"), map)
        self._names[entry.token] = name
        row.find("h3").text(name)
        row.find("p").text(about)
        for button in row.all("button"):
            button.set("data-arg", entry.token)
            button.set("aria-description", name)
        return row

    def _open(self, token: str) -> None:
        self._current.load(token)
        self._dialog.close()
        self._opened()

    def _copy(self, token: str) -> None:
        map = read_map(token)
        self._current.duplicate(map, words.copy_name(map))
        self._dialog.close()
        self._opened()

    def _ask_to_delete(self, token: str) -> None:
        def delete() -> None:
            self._current.delete(token)
            self._opened()
            self._fill()
            self._box.find("[data-do=close]").focus()

        dialogs.confirm(self._scope, *words.delete_question(self._names[token]), delete)
