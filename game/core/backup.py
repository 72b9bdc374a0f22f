"""Exports all stored data as one file, and imports such a file. An import adds games and merges progress."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.core import codec, saves, seals
from game.core.errors import BadData, NewerData
from game.core.library import Library, SaveId, SaveInfo, read_info
from game.core.migrations import fixed_saves
from game.core.progress_summary import is_summary
from game.core.rules import AnyRules
from game.core.store import Store
from game.core.stored import AnyFormat, Stored
from game.core.work import Work

NAME = "backup"
SCHEMA = 1


def export(store: Store, keys: list[str] | None = None) -> str:
    """Returns the file's text. It includes unreadable values, unchanged. The keys must be fetched."""
    values = {key: store.get(key) for key in keys or store.names() if not is_summary(key)}
    return seals.seal(NAME, SCHEMA, values)


class _Game(NamedTuple):
    rules: AnyRules
    name: str
    text: str
    info: SaveInfo
    save_id: SaveId | None
    """None for a save of the first release, which has no SaveInfo."""


@dataclass
class Backup:
    """What a file holds that this release can read."""

    games: list[_Game] = field(default_factory=list)
    values: dict[str, tuple[AnyFormat, Any]] = field(default_factory=dict)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The key of each item that cannot be imported, and why."""

    @property
    def count(self) -> int:
        return len(self.games) + len(self.values)

    def replaces_settings(self, store: Store) -> bool:
        stored = ((Stored(store, form), value) for form, value in self.values.values() if not form.merge)
        return any(here.exists and here.value != value for here, value in stored)

    def keys_to_fetch(self) -> list[str]:
        """Returns the keys that `restore` and `replaces_settings` may read."""
        return [*self.values, *(game.save_id.key for game in self.games if game.save_id)]

    def restore(self, library: Library) -> None:
        for game in self.games:
            if game.save_id:
                library.take_in(game.save_id, game.info, game.text)
            else:
                fixed_saves.add(library, game.rules, game.name, game.text)
        for form, value in self.values.values():
            Stored(library.store, form).take_in(value)


def read(text: str, rules: Mapping[str, AnyRules], formats: Mapping[str, AnyFormat]) -> Work[Backup]:
    """Reads an export, or one value that was downloaded alone. It checks each item and stores nothing."""
    whole = seals.unseal(text)
    items = {whole.name: text}
    if whole.name == NAME:
        items = codec.read(dict[str, str], seals.migrate(whole.data, whole.schema, SCHEMA, {}))
    backup = Backup()
    infos = {save_id.info_key for save_id in map(SaveId.at, items) if save_id}
    for key, item in items.items():
        yield
        try:
            if key not in infos:
                _read_item(backup, key, item, items.get, rules, formats)
        except BadData as error:
            backup.skipped.append((key, str(error)))
    return backup


def _read_item(
    backup: Backup,
    key: str,
    text: str,
    beside: Callable[[str], str | None],
    rules: Mapping[str, AnyRules],
    formats: Mapping[str, AnyFormat],
) -> None:
    sealed = seals.unseal(text)
    game, _, kind = sealed.name.partition(".")
    if form := formats.get(sealed.name.partition("@")[0]):
        form = replace(form, name=sealed.name)
        backup.values.setdefault(form.name, (form, form.read(sealed)))
    elif game in rules and kind in ("save", "visit"):
        save = saves.restore(rules[game], sealed.data, sealed.schema)
        save_id = found if (found := SaveId.at(key)) and found.game == game else None
        info = read_info((save_id and beside(save_id.info_key)) or "").describing(save, text)
        backup.games.append(_Game(rules[game], sealed.name, text, info, save_id))
    elif sealed.name != "card":
        raise NewerData
