"""Stored values: versioned, checksummed, and never overwritten unseen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from zlib import crc32

from game.core import codec
from game.core.errors import BadData, NewerData
from game.core.rules import Migrations

T = TypeVar("T")

FORMAT = "three-fronts"
VERSION = 1
NEWER = "It comes from a newer version of Three Fronts."


class Shelf(Protocol):
    """Text by key: the browser's storage, or a stand-in."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Conflict(Exception):
    """Another tab has written here since this one last looked."""


@dataclass(frozen=True)
class Sealed:
    format: str
    version: int
    name: str
    schema: int
    checksum: int
    data: Any


class Unreadable(NamedTuple):
    key: str
    text: str
    reason: str


def _checksum(name: str, schema: int, data: str) -> int:
    return crc32(f"{name} {schema} {data}".encode(errors="replace"))


def seal(name: str, schema: int, value: object) -> str:
    data = codec.dumps(value)
    empty = codec.dumps(Sealed(FORMAT, VERSION, name, schema, _checksum(name, schema, data), None))
    return empty.removesuffix("null}") + data + "}"  # Spliced in, so that a state is dumped once.


def unseal(text: str) -> Sealed:
    plain = codec.parse(text)
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise BadData("It is not Three Fronts data.")
    if isinstance(plain.get("version"), int) and plain["version"] > VERSION:
        raise NewerData(NEWER)
    sealed = codec.read(Sealed, plain)
    if sealed.checksum != _checksum(sealed.name, sealed.schema, codec.dumps(sealed.data)):
        raise BadData("It is damaged: its checksum does not match.")
    return sealed


def migrate(data: Any, schema: int, current: int, migrations: Migrations) -> Any:
    if schema > current:
        raise NewerData(NEWER)
    for step in range(schema, current):
        if step not in migrations:
            raise BadData(f"Its version, {schema}, was never released.")
        data = migrations[step](data)
    return data


def keys_for(name: str) -> Iterator[str]:
    """Where a value may stand: under its name, or further along where that holds something unreadable."""
    yield name
    yield from (f"{name}~{number}" for number in count(2))


def keys_used(shelf: Shelf, name: str) -> list[str]:
    return sorted((key for key in shelf.names() if key.partition("~")[0] == name), key=lambda k: (len(k), k))


class Slot(Generic[T]):
    """One stored value. What cannot be read stays where it is, and saving goes on beside it."""

    def __init__(self, shelf: Shelf, name: str, schema: int, read: Callable[[Any, int], T]) -> None:
        """`read` makes the value from plain data and its schema number, or raises BadData."""
        self.unreadable: list[Unreadable] = []
        self.name = name
        self._shelf = shelf
        self._schema = schema
        self.read = read
        self._key = name
        self._seen: str | None = None

    def load(self) -> T | None:
        self.unreadable = []
        used = keys_used(self._shelf, self.name)
        self._key, self._seen = next(key for key in keys_for(self.name) if key not in used), None
        value = None
        for key in used:
            text = self._shelf.get(key) or ""
            try:
                sealed = unseal(text)
                if sealed.name != self.name:
                    raise BadData("It belongs to something else.")
                found = self.read(sealed.data, sealed.schema)
            except BadData as error:
                self.unreadable.append(Unreadable(key, text, str(error)))
                continue
            if value is None:
                value, self._key, self._seen = found, key, text
        return value

    def write(self, value: object | None, schema: int | None = None) -> None:
        """Stores it, or with None empties the slot. Raises Conflict and writes nothing if another tab has."""
        if self._shelf.get(self._key) not in (self._seen, None):
            raise Conflict
        if value is None:
            self._seen = None
            self._shelf.remove(self._key)
        else:
            self._seen = seal(self.name, schema or self._schema, value)
            self._shelf.put(self._key, self._seen)


class Kept(Generic[T]):
    """Settings or progress: a dataclass whose every field has a default."""

    def __init__(
        self, shelf: Shelf, name: str, kind: type[T], schema: int = 1, migrations: Migrations | None = None
    ) -> None:
        def read(data: Any, stored: int) -> T:
            return codec.read(kind, migrate(data, stored, schema, migrations or {}))

        self.slot = Slot(shelf, name, schema, read)
        self._kind = kind
        self.value = self.slot.load() or kind()

    def update(self, change: Callable[[T], object]) -> None:
        """Changes the stored value in place. It is read afresh first, so two tabs add up."""
        self.value = self.slot.load() or self._kind()
        change(self.value)
        self.slot.write(self.value)
