"""The envelope of every stored value: its name, its schema's number and a checksum.

Translators: Says why something was refused, and follows a sentence that names it. “It” may be a file, a link,
pasted text or a save, so choose wording that suits them all, such as “the data”.
"""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from game.core import codec
from game.core.errors import BadData, NewerData
from game.core.rules import Migrations
from game.core.text import tr

FORMAT = "three-fronts"
VERSION = 1


@dataclass(frozen=True)
class Sealed:
    format: str
    version: int
    name: str
    schema: int
    checksum: int
    data: Any


def _checksum(name: str, schema: int, data: str) -> int:
    return crc32(f"{name} {schema} {data}".encode(errors="replace"))


def seal(name: str, schema: int, value: object) -> str:
    data = codec.dumps(value)
    empty = codec.dumps(Sealed(FORMAT, VERSION, name, schema, _checksum(name, schema, data), None))
    return empty.removesuffix("null}") + data + "}"  # Spliced in, so that a state is dumped once.


def unseal(text: str, name: str | None = None) -> Sealed:
    """Returns the envelope's contents. Raises BadData if it is damaged, or does not have the given name."""
    plain = codec.parse(text)
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise BadData(tr("It is not Three Fronts data."))
    if isinstance(plain.get("version"), int) and plain["version"] > VERSION:
        raise NewerData
    sealed = codec.read(Sealed, plain)
    if sealed.checksum != _checksum(sealed.name, sealed.schema, codec.dumps(sealed.data)):
        raise BadData(tr("It is damaged: part of it has been changed."))
    if name not in (None, sealed.name):
        raise BadData(tr("It is a different kind of Three Fronts data."))
    return sealed


def migrate(data: Any, schema: int, current: int, migrations: Migrations) -> Any:
    if schema > current:
        raise NewerData
    for step in range(schema, current):
        if step not in migrations:
            # Translators: {schema} is a number.
            raise BadData(tr("Its version, {schema}, was never released.", schema=schema))
        try:
            data = migrations[step](data)
        except (
            LookupError,
            TypeError,
            ValueError,
            AttributeError,
        ):  # A migration runs on unchecked data.
            # Translators: {schema} is a number.
            raise BadData(
                tr("It is damaged: its data does not fit its version, {schema}.", schema=step)
            ) from None
    return data
