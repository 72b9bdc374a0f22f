"""Settings and progress. Each is one value under one name, and two tabs can both add to it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Generic, TypeVar
from zlib import crc32

from game.core import codec, names, seals
from game.core.errors import BadData
from game.core.rules import Migrations
from game.core.store import Store, Unreadable

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    """How a value is stored. A game lists its formats in its description, so an import can check them."""

    name: str
    kind: type[T]
    """A dataclass whose every field has a default."""
    schema: int = 1
    migrations: Migrations = field(default_factory=dict)
    merge: Callable[[T, T], object] | None = None
    """Adds the second value's achievements to the first, in place. Without it, one replaces the other."""
    personal: bool = False
    """Whether each pupil at a shared computer has their own."""

    def of(self, pupil: str) -> "Format[T]":
        if not (pupil and self.personal):
            return self
        return replace(
            self, name=f"{self.name}@{crc32(names.players_key(pupil).encode(errors='replace')):08x}"
        )

    def read(self, sealed: seals.Sealed) -> T:
        return codec.read(self.kind, seals.migrate(sealed.data, sealed.schema, self.schema, self.migrations))


AnyFormat = Format[Any]


def keys_of(store: Store, name: str) -> list[str]:
    """Returns a value's keys: its name, and `name~2` and so on where an earlier key became unreadable."""
    return sorted((key for key in store.names() if key.partition("~")[0] == name), key=lambda k: (len(k), k))


class Stored(Generic[T]):
    """One stored value. An unreadable one is left untouched, and saving continues under a new key."""

    def __init__(self, store: Store, form: Format[T]) -> None:
        self._store, self._form = store, form
        self.value: T
        self._load()

    def update(self, change: Callable[[T], object]) -> None:
        """Changes the value in place. It is read again first, to keep another tab's changes."""
        self._load()
        change(self.value)
        self._write()

    def take_in(self, other: T) -> None:
        """Merges in a value from a file or another tab. With no `merge`, it replaces this one."""
        self._load()
        if self.exists and self._form.merge:
            self._form.merge(self.value, other)
        else:
            self.value = other
        self._write()

    def _load(self) -> None:
        name = self._form.name
        used = keys_of(self._store, name)
        self.unreadable: list[Unreadable] = []
        self.exists = False
        self.value = self._form.kind()
        self._key = next(key for key in chain([name], (f"{name}~{n}" for n in count(2))) if key not in used)
        for key in reversed(used):
            text = self._store.get(key) or ""
            try:
                self.value = self._form.read(seals.unseal(text, name))
                self.exists, self._key = True, key
            except BadData as error:
                self.unreadable.insert(0, Unreadable(key, text, str(error)))

    def _write(self) -> None:
        value = self.value
        text = seals.seal(self._form.name, self._form.schema, value)
        self._store.put(self._key, text, overtaken=lambda: self.take_in(value))
        self.exists = True
