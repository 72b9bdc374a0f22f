"""The map in the editor, saved in My maps at every change."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from time import time

from game.balls.editor.editor import Editor
from game.balls.map_links import read_map
from game.balls.progress.maps import MyMaps, SavedMap
from game.balls.rules.maps import NAME_LENGTH, Map
from game.core import links
from game.core.errors import BadData
from game.core.stored import Stored

BLANK = Map(())

LAST_EDITORS: dict[str, Editor] = {}
"""Each person's, by the name of their stored maps. It outlives the screen, so Undo works after Play."""


@dataclass
class _MapVersion:
    """Where one save left the map. If the save is made again after another tab's, that may change."""

    entry: SavedMap | None = None
    """The entry of My maps that the next change replaces."""


class OpenMap:
    def __init__(self, stored: Stored[MyMaps]) -> None:
        self.stored = stored
        self.was_split = False
        """Set when another tab has changed the map at the same time, so that My maps has both versions."""
        self._saved, self._version = BLANK, _MapVersion()
        self._open_last()

    @property
    def token(self) -> str:
        """The map's token in My maps, or an empty string if it is not there."""
        return self._version.entry.token if self._version.entry else ""

    def load(self, token: str) -> None:
        """Opens the map in a token, or keeps the last map if it is empty. Raises BadData if damaged."""
        if token:
            map = read_map(token)
            token = token if token in self.stored.value else links.pack(map)
            self._open(map, self.stored.value.find(token))
            self._note_open(token)
        self._remember()

    def start_from(self, map: Map) -> None:
        """Starts a new map, even if My maps has an equal one. It is saved at its first change."""
        LAST_EDITORS.pop(self.stored.form.name, None)
        self._open(map, None)
        self._note_open(links.pack(map))
        self._remember()

    def duplicate(self, map: Map, name: str) -> None:
        """Saves and opens a copy of the map. The name gets a number if there is such a copy already."""
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        copies = (replace(map, name=name[: NAME_LENGTH - len(ending)] + ending) for ending in endings)
        self.start_from(next(copy for copy in copies if links.pack(copy) not in self.stored.value))
        self.save()

    def delete(self, token: str) -> None:
        """If it is the open map, the editor turns to the one that was changed last."""
        self.stored.update(lambda maps: maps.delete(token))
        if token == self.token:
            self._open_last()
            self._remember()

    def follow(self) -> Map | None:
        """Takes on what another tab has done to the map. If that tab has deleted it, returns the map."""
        maps, entry, map = self.stored.value, self._version.entry, self.editor.map
        if entry is None or entry.token in maps or map is not self._saved:
            return None
        if latest := maps.latest(entry):
            with suppress(BadData):
                self.editor.change(read_map(latest.token))
                self._saved, self._version = self.editor.map, _MapVersion(latest)
                if len(self.editor.map.balls) != len(map.balls):
                    self.editor.selected = None
            return None
        self._open_last()
        self._remember()
        return map

    def save_changes(self) -> None:
        if self.editor.map is not self._saved:
            self.save()

    def save(self) -> None:
        """A blank map is not stored, and a map that has become blank leaves My maps."""
        map = self._saved = self.editor.map
        token, new_id = links.pack(map), os.urandom(4).hex()
        before, after = self._version, _MapVersion()
        self._version = after

        def store(maps: MyMaps) -> None:
            replacing = before.entry.token if before.entry else ""
            if map == BLANK:
                maps.delete(replacing)
                maps.open = ""
                return
            # If this map now equals another saved map, its next change must not replace that one.
            is_another = token != replacing and token in maps
            if before.entry and replacing not in maps and maps.latest(before.entry) and not is_another:
                self.was_split = True
            entry = maps.save(token, int(time()), replacing, new_id)
            after.entry = None if is_another else entry

        self.stored.update(store)

    def _open_last(self) -> None:
        maps = self.stored.value
        self._open(BLANK, None)
        with suppress(BadData):  # There is none on a first visit.
            self._open(read_map(maps.open), maps.find(maps.open))

    def _open(self, map: Map, entry: SavedMap | None) -> None:
        last = LAST_EDITORS.get(self.stored.form.name)
        self.editor = last if last and last.map == map else Editor(map)
        self._saved, self._version = self.editor.map, _MapVersion(entry)

    def _remember(self) -> None:
        LAST_EDITORS[self.stored.form.name] = self.editor

    def _note_open(self, token: str) -> None:
        self.stored.update(lambda maps: setattr(maps, "open", token))
