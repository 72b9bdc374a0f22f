"""What "Clear my data" lists: each person's stored things by kind, and the keys that hold them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from game.core import backup, owners, people, seals
from game.core.errors import BadData
from game.core.library import SaveId, read_info
from game.core.progress_summary import is_summary
from game.core.store import Store, is_large
from game.core.stored import AnyFormat, Listing
from game.core.text import tr, tr_n
from game.core.work import Work


def _games(count: int) -> str:
    return tr_n("{n} saved game", "{n} saved games", count)


def _progress(_count: int) -> str:
    return tr("Progress and settings")


def _name_only(_count: int) -> str:
    return tr("Only the name")


@dataclass
class Kind:
    words: Callable[[int], str]
    count: int = 0
    keys: list[tuple[Store, str]] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.words(self.count)

    @property
    def is_progress(self) -> bool:
        return self.words is _progress


@dataclass
class Belongings:
    person: owners.Person
    kinds: list[Kind] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    """The keys of the person's name and the like, which go once all their work has gone."""

    def kind(self, words: Callable[[int], str]) -> Kind:
        if not (found := next((kind for kind in self.kinds if kind.words == words), None)):
            self.kinds.append(found := Kind(words))
        return found

    def progress(self) -> Kind:
        return self.kind(_progress)


def keys_to_fetch(store: Store) -> list[str]:
    return [key for key in store.names() if is_large(key) and ".game." not in key and not is_summary(key)]


def take(
    store: Store, formats: Mapping[str, AnyFormat], pupil: str, elsewhere: list[tuple[Store, str]]
) -> Work[list[Belongings]]:
    """Lists a signed-in pupil's own things, or else everyone's, with the computer's own player first.

    A pair's games are listed under the pair, so that one of the two cannot clear the other's work.
    `elsewhere` holds the teacher's values that are kept outside the database.
    """
    found = yield from owners.find_everyone(store)
    everyone = {one.id: Belongings(one) for one in (owners.Person(""), *found)}
    listed = [one for id, one in everyone.items() if not pupil or id == people.key_ending(pupil)]
    for one in listed:
        stored = [(store, key) for key in one.person.keys] + ([] if one.person.id else elsewhere)
        for place, key in stored:
            yield
            form = formats.get(key.partition("~")[0].partition("@")[0])
            if key.startswith(owners.NAME.name) or not backup.is_exported(key):
                one.records.append(key)
                continue
            if save_id := SaveId.of_part(key):
                kind = one.kind(_games)
                # As in My games, a game that was only glanced at does not count.
                kind.count += key == save_id.key and read_info(store.get(save_id.info_key) or "").played
            elif form and form.listing:
                if pupil and form.listing.for_teacher:
                    continue
                kind = one.kind(form.listing.words)
                kind.count += _count(form, form.listing, place.get(key) or "")
            else:
                kind = one.progress()
            kind.keys.append((place, key))
        if not (games := one.kind(_games)).count:
            one.kinds.remove(games)
            if games.keys:
                one.progress().keys += games.keys
        if one.records and one.person.id and not one.kinds:
            one.kind(_name_only)
        one.kinds.sort(key=lambda kind: (kind.words is not _games, not kind.is_progress))
    return listed


def _count(form: AnyFormat, listing: Listing, text: str) -> int:
    with suppress(BadData):
        return listing.count(form.read(seals.unseal(text)))
    return 0
