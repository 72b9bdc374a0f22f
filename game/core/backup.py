"""Everything stored, as one file, and back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.core import codec, store
from game.core.errors import BadData
from game.core.store import Shelf, Slot

NAME = "backup"
SCHEMA = 1

SlotFor = Callable[[str], Slot[Any]]
"""The slot that a name is stored in."""


@dataclass
class Backup:
    items: dict[str, store.Sealed] = field(default_factory=dict)
    """The values to import, by name."""
    skipped: list[str] = field(default_factory=list)
    """What the file holds that cannot be imported, and why."""


def export(shelf: Shelf) -> str:
    """Unreadable values go along too, as they are."""
    return store.seal(NAME, SCHEMA, {key: shelf.get(key) for key in shelf.names()})


def read(text: str, slot_for: SlotFor) -> Backup:
    """Takes an export, or one value that was downloaded alone. Each value is tried before it is kept."""
    whole = store.unseal(text)
    texts = {whole.name: text}
    if whole.name == NAME:
        texts = codec.read(dict[str, str], store.migrate(whole.data, whole.schema, SCHEMA, {}))
    backup = Backup()
    for key, item in texts.items():
        try:
            sealed = store.unseal(item)
            slot_for(sealed.name).read(sealed.data, sealed.schema)
            backup.items.setdefault(sealed.name, sealed)
        except BadData as error:
            backup.skipped.append(f"{key}: {error}")
    return backup


def restore(backup: Backup, slot_for: SlotFor) -> None:
    """Replaces the values of the same names. As ever, one that cannot be read is left as it is."""
    for name, sealed in backup.items.items():
        slot = slot_for(name)
        slot.load()
        slot.write(sealed.data, sealed.schema)
