"""Settings and progress. Each is one value under one name, and two tabs can both change it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from typing import Any, Generic, NamedTuple, TypeVar

from game.core import codec, people, seals
from game.core.errors import BadData
from game.core.rules import Migrations
from game.core.store import Store, Unreadable

T = TypeVar("T")

WITH_GRADEBOOK = "class.attached."
"""Starts the name of a value made from pupils' results. It moves, and is forgotten, with the gradebook."""


class Listing(NamedTuple):
    """How "Clear my data" lists a kind of thing that people make. Other formats are listed as progress."""

    words: Callable[[int], str]
    """Takes a count, and returns a text such as "3 bots". Formats that share it are listed together."""
    count: Callable[[Any], int]
    """Takes one stored value, and returns how many of these things it holds."""
    for_teacher: bool = False
    """Whether it is the teacher's, so that a signed-in pupil can never export, import or clear it."""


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
    listing: Listing | None = None

    def of(self, pupil: str) -> "Format[T]":
        """Returns the same format under the name at which this person's own value is stored."""
        return replace(self, name=self.name + people.key_ending(pupil))

    def read(self, sealed: seals.Sealed) -> T:
        return codec.read(self.kind, seals.migrate(sealed.data, sealed.schema, self.schema, self.migrations))


AnyFormat = Format[Any]


def keys_of(store: Store, name: str) -> list[str]:
    """Returns a value's keys: its name, and `name~2` and so on for any further copies.

    There is a further copy where the first is unreadable, or where one has arrived that is not merged yet.
    """
    return [name] * store.has(name) + sorted(store.names(f"{name}~"), key=lambda key: (len(key), key))


def free_key(store: Store, name: str) -> str:
    return next(key for key in chain([name], (f"{name}~{n}" for n in count(2))) if not store.has(key))


class Stored(Generic[T]):
    """One stored value. An unreadable one is left untouched, and saving continues under a new key."""

    def __init__(self, store: Store, form: Format[T]) -> None:
        self._store, self.form = store, form
        self.value: T
        self.reload()

    def update(self, change: Callable[[T], object]) -> None:
        """Changes the value in place. If another tab wrote first, `change` is called again on its value."""
        self.reload()
        change(self.value)
        self._write(lambda: self.update(change))

    def take_in(self, other: T) -> None:
        """Merges in a value from a file or another tab. With no `merge`, it replaces this one."""
        self.reload()
        self._merge(other)
        self._write(lambda: self.take_in(other))

    def reload(self) -> None:
        """Reads the value again, and merges any further copies of it into the first."""
        store, name = self._store, self.form.name
        self.unreadable: list[Unreadable] = []
        self.exists, self.value = False, self.form.kind()
        copies = {}
        for key in keys_of(store, name):
            text = store.get(key) or ""
            try:
                copies[key] = self.form.read(seals.unseal(text, name))
            except BadData as error:
                self.unreadable.append(Unreadable(key, text, str(error)))
        self._key, *others = [*copies] or [free_key(store, name)]
        for copy in copies.values():
            self._merge(copy)
        if others:
            self._write(partial(self._take_in_texts, [store.get(key) or "" for key in others]))
            store.remove(*others, after_writes=True)

    def _take_in_texts(self, texts: list[str]) -> None:
        for text in texts:
            self.take_in(self.form.read(seals.unseal(text)))

    def _merge(self, other: T) -> None:
        if self.exists and self.form.merge:
            self.form.merge(self.value, other)
        else:
            self.value = other
        self.exists = True

    def _write(self, redo: Callable[[], object]) -> None:
        self._store.put(self._key, seals.seal(self.form.name, self.form.schema, self.value), redo)
        self.exists = True
