"""The map in the editor, saved in My maps at every change."""

from contextlib import suppress
from time import time
from typing import ClassVar

from game.balls.editor.editor import Editor
from game.balls.map_links import read_map
from game.balls.progress.maps import MyMaps
from game.balls.rules.maps import Map
from game.core import links
from game.core.errors import BadData
from game.core.stored import Stored

BLANK = Map(())


class OpenMap:
    last_editor: ClassVar[Editor | None] = None
    """This outlives the screen, so that Undo still works after Play and Back."""

    def __init__(self, stored: Stored[MyMaps]) -> None:
        self.stored = stored
        self._entry = ""
        """The token of the saved map that the next change replaces."""
        self._open(BLANK, "")
        with suppress(BadData):  # There is none on a first visit.
            self._open(read_map(stored.value.open), stored.value.open)

    def load(self, token: str) -> None:
        """Opens the map in a token, or keeps the last map if it is empty. Raises BadData if damaged."""
        if token:
            map = read_map(token)
            self._open(map, token if token in self.stored.value else links.pack(map))
            self._note_open(self._entry)
        OpenMap.last_editor = self.editor

    def start_from(self, map: Map) -> None:
        """Starts a new map, even if My maps has an equal one. It is saved at its first change."""
        OpenMap.last_editor = None
        self._open(map, "")
        self._note_open(links.pack(map))
        OpenMap.last_editor = self.editor

    def save_changes(self) -> None:
        if self.editor.map is not self._saved:
            self.save()

    def save(self) -> None:
        map = self._saved = self.editor.map
        token = links.pack(map)

        def store(maps: MyMaps) -> None:
            # If this map now equals another saved map, its next change must not replace that one.
            is_another = token != self._entry and token in maps
            maps.save(token, int(time()), replacing=self._entry)
            if map == BLANK:
                maps.delete(token)
            self._entry = "" if is_another else token

        self.stored.update(store)

    def _open(self, map: Map, entry: str) -> None:
        last = OpenMap.last_editor
        self.editor = last if last and last.map == map else Editor(map)
        self._saved, self._entry = self.editor.map, entry

    def _note_open(self, token: str) -> None:
        self.stored.update(lambda maps: setattr(maps, "open", token))
