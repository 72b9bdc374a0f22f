"""What an export holds, and how it is imported. An import adds games and merges progress.

Everything in a file goes to the person whom it belonged to, unless `Backup.give_to` says otherwise.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.core import backup_file, names, owners, people, saves, seals
from game.core.errors import BadData, NewerData
from game.core.known_players import KnownPlayers
from game.core.library import Library, SaveId, SaveInfo, read_info
from game.core.migrations import fixed_saves
from game.core.progress_summary import is_summary
from game.core.rules import AnyRules
from game.core.store import Store
from game.core.stored import AnyFormat, Format, Stored
from game.core.text import tr
from game.core.work import Work

_PART_CHARACTERS = 150_000


@dataclass
class LastExport:
    time: int = 0
    """In seconds since 1970, or 0 if the person has never exported their data."""


LAST_EXPORT = Format("person.export", LastExport)


def is_exported(key: str) -> bool:
    return not is_summary(key) and not key.startswith(LAST_EXPORT.name)


def keys_for(store: Store, pupil: str) -> Work[list[str]]:
    """Returns the keys of a pupil's own work, or of everyone's if no pupil is signed in."""
    if not pupil:
        return [*filter(is_exported, store.names())]
    everyone = yield from owners.find_everyone(store)
    found = (one for one in everyone if one.id == people.key_ending(pupil))
    return [key for one in found for key in (*one.keys, *one.shared) if is_exported(key)]


class _Game(NamedTuple):
    rules: AnyRules
    name: str
    text: str
    info: SaveInfo
    save_id: SaveId | None
    """None for a save of the first release, which has no SaveInfo."""

    def id_in(self, library: Library) -> SaveId | None:
        """If another person has this game here, they keep it, and this person's gets an id of its own."""
        owner = people.key_ending(self.info.pupil)
        save_id, store = self.save_id, library.store
        if save_id and store.has(save_id.key) and owners.owner_of(store, save_id.key) != owner:
            return SaveId.for_text(save_id.game, save_id.id + owner)
        return save_id


class _Value(NamedTuple):
    form: AnyFormat
    value: Any
    size: int

    @property
    def owner(self) -> str:
        return people.ending_of(self.form.name)

    @property
    def for_teacher(self) -> bool:
        return bool(self.form.listing and self.form.listing.for_teacher)


@dataclass
class Backup:
    """What a file holds that this release can read."""

    games: list[_Game] = field(default_factory=list)
    values: list[_Value] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The key of each item that cannot be imported, and why."""

    @property
    def count(self) -> int:
        return len(self.games) + len(self.values)

    def people(self) -> list[owners.Person]:
        """Returns those whose work this is, with their names as far as the file gives them."""
        pupils = {value.owner: "" for value in self.values}
        pupils |= {people.key_ending(game.info.pupil): game.info.pupil for game in self.games}
        pupils |= {one.owner: one.value.pupil for one in self.values if isinstance(one.value, owners.Name)}
        return [owners.Person(id, pupil) for id, pupil in sorted(pupils.items())]

    def only_pupil(self) -> str:
        """Returns the name of the pupil whose work all of this is, alone or in pairs, or else ""."""
        pupils = [person.pupil for person in self.people()]
        shortest = min(pupils, key=lambda one: (names.PAIR in one, len(one)), default="")
        return shortest if all(people.can_see(shortest, pupil) for pupil in pupils) else ""

    def leave_out_teachers_work(self) -> None:
        reason = tr("It belongs to the teacher, so a pupil cannot import it.")
        self.skipped += [(value.form.name, reason) for value in self.values if value.for_teacher]
        self.values = [value for value in self.values if not value.for_teacher]

    def give_to(self, pupil: str) -> None:
        """Makes the work that was done with nobody signed in this pupil's. Other pupils keep theirs."""
        for index, game in enumerate(self.games):
            if not game.info.pupil:
                save_id = game.save_id or SaveId.for_text(game.rules.name, game.text)
                self.games[index] = game._replace(info=replace(game.info, pupil=pupil), save_id=save_id)
        for index, value in enumerate(self.values):
            if not value.owner and not value.for_teacher:
                self.values[index] = value._replace(form=value.form.of(pupil))

    def match_names(self, known: KnownPlayers) -> None:
        """Gives each pupil's work to whoever signs in here with exactly that name."""
        here = {one.id: known.as_known_here(one.pupil) for one in self.people() if one.pupil}
        moved = {id: pupil for id, pupil in here.items() if people.key_ending(pupil) != id}
        for index, game in enumerate(self.games):
            if pupil := moved.get(people.key_ending(game.info.pupil)):
                self.games[index] = game._replace(info=replace(game.info, pupil=pupil))
        for index, one in enumerate(self.values):
            if pupil := moved.get(one.owner):
                form = replace(one.form, name=one.form.name.removesuffix(one.owner)).of(pupil)
                value = replace(one.value, pupil=pupil) if isinstance(one.value, owners.Name) else one.value
                self.values[index] = _Value(form, value, one.size)

    def replaces_settings(self, store: Store) -> bool:
        """The `value_keys` must have been fetched."""
        stored = ((Stored(store, form), value) for form, value, _ in self.values if not form.merge)
        return any(here.exists and here.value != value for here, value in stored)

    def value_keys(self, store: Store) -> list[str]:
        wanted = {value.form.name for value in self.values}
        return [key for key in store.names() if key.partition("~")[0] in wanted] if wanted else []

    def keys_to_fetch(self, library: Library) -> list[str]:
        """Returns the keys that `restore` may read."""
        ids = (game.id_in(library) for game in self.games)
        return [*self.value_keys(library.store), *(save_id.key for save_id in ids if save_id)]

    def parts(self) -> Iterator["Backup"]:
        """Splits it into parts that are each quick to restore and to write."""
        part, size = Backup(), 0
        items: list[_Value | _Game] = [*self.values, *self.games]
        for item in items:
            if isinstance(item, _Game):
                part.games.append(item)
                size += len(item.text)
            else:
                part.values.append(item)
                size += item.size + _PART_CHARACTERS // 10  # Finding a value's copies takes time too.
            if size >= _PART_CHARACTERS:
                yield part
                part, size = Backup(), 0
        yield part

    def restore(self, library: Library, store_of: Callable[[AnyFormat], Store] | None = None) -> None:
        for game in self.games:
            if not (save_id := game.id_in(library)):
                fixed_saves.add(library, game.rules, game.name, game.text)
                continue
            answer = max(library.info(save_id).note.answer, game.info.note.answer, key=len)
            if library.store.get(save_id.key) != game.text:
                library.take_in(save_id, game.info, game.text)
            library.write_answer(save_id, answer)
        for form, value, _ in self.values:
            Stored(store_of(form) if store_of else library.store, form).take_in(value)


def read(
    file: str | bytes,
    rules: Mapping[str, AnyRules],
    formats: Mapping[str, AnyFormat],
    progress: Callable[[float], object] = lambda _: None,
) -> Work[Backup]:
    """Checks each item of a file, and stores nothing. `progress` gets the share that is done, from 0 to 1."""
    content = file.encode(errors="replace") if isinstance(file, str) else file
    items = yield from backup_file.read(content, lambda share: progress(share / 4))
    backup = Backup()
    infos = {save_id.info_key for save_id in map(SaveId.at, items) if save_id}
    for number, (key, item) in enumerate(items.items()):
        progress((1 + 3 * number / len(items)) / 4)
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
        backup.values.append(_Value(form, form.read(sealed), len(text)))
    elif game in rules and kind in ("save", "visit"):
        save = saves.restore(rules[game], sealed.data, sealed.schema)
        save_id = found if (found := SaveId.at(key)) and found.game == game else None
        info = read_info((save_id and beside(save_id.info_key)) or "").describing(save, text)
        backup.games.append(_Game(rules[game], sealed.name, text, info, save_id))
    elif sealed.name != "card":
        raise NewerData
