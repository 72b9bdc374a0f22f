"""Takes in what was written to localStorage: a closing page's last writes, and an older release's data.

A write to IndexedDB that begins as the page closes may never finish, whereas localStorage is written at once.
So a page that is hidden or closed also leaves its unfinished writes there, for the next page to finish.
"""

import json
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from game.core import codec
from game.core.errors import BadData
from game.core.library import Library, SaveId, read_info
from game.core.migrations import local_storage
from game.core.store import ANY_STAMP, Action, Store, Trouble, Values, is_large, stamp
from game.core.stored import free_key

_UNSAVED = "unsaved:"
_Note = tuple[str, str | None, list[str]]
"""A write's key and text, and the stamps of the texts that it may replace. An older release's has none."""
_NOTE: Any = _Note


class LocalStorage(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> Trouble | None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Incoming:
    def __init__(self, library: Library, local: LocalStorage, tab: str) -> None:
        self._library, self._store, self._local = library, library.store, local
        self._own = f"{_UNSAVED}{tab}:"
        self._taken: dict[str, str] = {}
        """What has been taken in and is not on the disk yet, so that it is not taken in twice."""

    def leave_unsaved(self) -> None:
        """Copies this tab's unfinished writes to localStorage, until they have finished."""
        self._remove_own()
        if notes := self._store.unsaved():
            # If only some fit, a game's SaveInfo must be among them, since it says whose game it is.
            notes.sort(key=lambda note: (is_large(note[0]), len(note[1] or "")))
            refused = any(self._local.put(self._own + note[0], json.dumps(note)) for note in notes)
            if not refused:  # These notes now include what was taken in, and any change made to it since.
                self._remove_taken(dict(self._taken))
            self._store.when_saved(self._remove_own)

    def take_in(self, done: Action) -> None:
        """Moves into the store what other pages have left in localStorage, and then calls `done`."""
        local = self._local
        keys = [key for key in local.names() if key.startswith(_UNSAVED) or local_storage.is_old(key)]
        texts = {key: local.get(key) or "" for key in keys if not key.startswith(self._own)}
        by_tab: dict[str, dict[str, _Note]] = {}
        for key, text in texts.items():
            with suppress(BadData):
                note: _Note = (
                    codec.read(_NOTE, codec.parse(text)) if key.startswith(_UNSAVED) else (key, text, [])
                )
                by_tab.setdefault(key.removesuffix(note[0]), {})[key] = note

        def fetched() -> None:
            for notes in by_tab.values():
                self._finish([note for key, note in notes.items() if self._taken.get(key) != texts[key]])
            self._taken |= texts
            self._store.when_saved(lambda: self._remove_taken(texts))
            done()

        wanted = [note[0] for notes in by_tab.values() for note in notes.values()]
        wanted += [local_storage.id_of_copy(save_id).key for save_id in map(SaveId.at, texts) if save_id]
        self._store.fetch(wanted, fetched)

    def _finish(self, notes: list[_Note]) -> None:
        """Makes each write that would have succeeded, and merges in those that another tab has overtaken."""
        store = self._store
        overtaken = {
            key for key, _, replaces in notes if not {ANY_STAMP, stamp(store.get(key))} & {*replaces}
        }
        overtaken |= {key for save_id in map(SaveId.of_part, [*overtaken]) if save_id for key in save_id.keys}
        texts: Values = {key: text for key, text, _ in notes}
        for key, text, replaces in notes:
            save_id = SaveId.of_part(key)
            if text is None:
                if key not in overtaken:
                    store.remove(*(save_id.keys if save_id else [key]))
            elif save_id and key == save_id.key:
                info = read_info(texts.get(save_id.info_key) or store.get(save_id.info_key) or "")
                if not replaces:
                    local_storage.take_in_game(self._library, save_id, info, text)
                elif key in overtaken:
                    self._library.take_in(save_id, info, text)
                else:
                    self._library.add(save_id, info, text)
            elif save_id:
                if key not in overtaken and save_id.key not in texts and store.has(save_id.key):
                    store.put(key, text)
            elif key in overtaken:
                _put_beside(store, key, text)
            else:
                store.put(key, text, partial(_put_beside, store, key, text))

    def _remove_taken(self, texts: dict[str, str]) -> None:
        for key, text in texts.items():
            self._taken.pop(key, None)
            if self._local.get(key) == text:
                self._local.remove(key)

    def _remove_own(self) -> None:
        for key in self._local.names():
            if key.startswith(self._own):
                self._local.remove(key)


def _put_beside(store: Store, key: str, text: str) -> None:
    """Stores a further copy of a value. `Stored` merges it when its game next reads that value."""
    if text != store.get(key):
        free = free_key(store, key.partition("~")[0])
        store.put(free, text, lambda: _put_beside(store, key, text))
