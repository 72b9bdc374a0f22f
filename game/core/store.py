"""Stored text by key: what is in the browser's storage, and the values that it has refused so far."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple, Protocol

PREFIX = "three-fronts:"
"""Starts every key in the browser, because all of an owner's GitHub Pages sites share one origin."""


class Trouble(Enum):
    FULL = "full"
    BLOCKED = "blocked"


class Storage(Protocol):
    """The browser's storage, or a stand-in for it in the tests."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> Trouble | None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Unreadable(NamedTuple):
    key: str
    text: str
    reason: str


class _Waiting(NamedTuple):
    text: str
    replaces: str | None
    overtaken: Callable[[], object]


class Store:
    """A refused value waits in memory and is tried again, but never over what another tab wrote meanwhile."""

    def __init__(self, storage: Storage) -> None:
        self.on_trouble: Callable[[Trouble | None], object] = lambda _: None
        """Called with the reason when saving stops working, and with None when it works again."""
        self._storage = storage
        self._waiting: dict[str, _Waiting] = {}

    def get(self, key: str) -> str | None:
        stored = self._storage.get(key)
        if (waiting := self._waiting.get(key)) is None:
            return stored
        if stored in (waiting.replaces, waiting.text, None):
            return waiting.text
        self._settle(key)
        waiting.overtaken()
        return self.get(key)

    def put(self, key: str, text: str, overtaken: Callable[[], object] = lambda: None) -> None:
        """If the value must wait and another tab writes the key first, `overtaken` is called to save it."""
        if trouble := self._storage.put(key, text):
            self._waiting[key] = _Waiting(text, self._storage.get(key), overtaken)
            self.on_trouble(trouble)
        else:
            self._settle(key)

    def remove(self, key: str) -> None:
        self._settle(key)
        self._storage.remove(key)

    def names(self) -> list[str]:
        for key in list(self._waiting):  # A rescue may add and remove keys, so it comes first.
            self.get(key)
        return sorted({*self._storage.names(), *self._waiting})

    def waits(self, key: str) -> bool:
        return key in self._waiting

    def retry(self) -> None:
        for key in self.names():
            if waiting := self._waiting.get(key):
                self.put(key, waiting.text, waiting.overtaken)

    def clear(self) -> None:
        for key in self.names():
            self.remove(key)

    def _settle(self, key: str) -> None:
        if self._waiting.pop(key, None) and not self._waiting:
            self.on_trouble(None)
