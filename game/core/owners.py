"""The people who have something stored on this computer, and which keys are theirs.

A key holds only a person's id, so signing in also stores the name that goes with that id.
"""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core import names, people
from game.core.codec import added
from game.core.library import SaveId
from game.core.store import Store
from game.core.stored import Format, Stored
from game.core.text import tr
from game.core.work import Work, finish

_PUPIL_IN_INFO = re.compile(r'"pupil":("(?:[^"\\]|\\.)+")')


@dataclass
class Name:
    pupil: str = ""
    sign_in: str = added("")
    """Random. It tells this person's results from those of someone of the same name at another computer."""
    is_new: bool = added(False)
    """Whether all their work was stored since accents have told names apart."""

    def merge(self, other: "Name") -> None:
        self.pupil, self.sign_in = self.pupil or other.pupil, self.sign_in or other.sign_in
        self.is_new = self.is_new and other.is_new


NAME = Format("person.name", Name, merge=Name.merge)


@dataclass
class Person:
    id: str
    """What `people.key_ending` returns for them. It is empty for the computer's own player."""
    pupil: str = ""
    """The name that they sign in with. It is empty for the computer's own player, or if it is not stored."""
    keys: list[str] = field(default_factory=list)
    """Every stored key is in one person's list. A pair counts as a person."""
    shared: list[str] = field(default_factory=list)
    """The keys of the games that they played in a pair. Those are in the pair's `keys`."""

    @property
    def name(self) -> str:
        """The name to show. The end of a code tells two pupils of one name apart."""
        if names.PAIR not in self.pupil and (code := people.class_and_code(self.pupil)[1]):
            # Translators: {end} is the last three characters of a pupil’s code.
            return tr("{name} (code ending in {end})", name=people.shown(self.pupil), end=code[-3:])
        if self.pupil:
            return people.shown(self.pupil)
        # Translators: The second is whoever uses this computer without typing a name.
        return tr("A pupil whose name is not stored") if self.id else tr("This computer’s own player")


def remember(store: Store, pupil: str) -> None:
    """Stores the name of a pupil who signs in, as they have spelled it this time."""
    name = Stored(store, NAME.of(pupil))
    if not pupil or (name.value.pupil == pupil and name.value.sign_in):
        return
    id = people.key_ending(pupil)
    is_new = not name.exists and all(owner_of(store, key) != id for key in store.names())

    def change(stored: Name) -> None:
        if not stored.sign_in:
            stored.sign_in, stored.is_new = os.urandom(4).hex(), is_new
        stored.pupil = pupil

    name.update(change)


def name_record(store: Store, id: str) -> Name:
    return Stored(store, replace(NAME, name=NAME.name + id)).value


def sign_in_of(store: Store, pupil: str) -> str:
    """It is empty if they have never signed in here."""
    return name_record(store, people.key_ending(pupil)).sign_in


def everyone(store: Store) -> list[Person]:
    """Returns whoever has anything stored: the computer's own player, then pupils by name, then the rest."""
    return finish(find_everyone(store))


def find_everyone(store: Store) -> Work[list[Person]]:
    found: dict[str, Person] = {}

    def person(id: str, pupil: str) -> Person:
        one = found.get(id) or found.setdefault(id, Person(id))
        one.pupil = one.pupil or pupil
        return one

    for key in store.names():
        person(*_owner(store, key)).keys.append(key)
        yield
    for one in [*found.values()]:
        one.pupil = name_record(store, one.id).pupil or one.pupil
        if names.PAIR in one.pupil and (games := [*filter(SaveId.of_part, one.keys)]):
            for pupil in one.pupil.split(names.PAIR):
                person(people.key_ending(pupil), pupil).shared += games
    return sorted(
        found.values(), key=lambda one: (bool(one.id), not one.pupil, names.words(one.pupil), one.id)
    )


def owner_of(store: Store, key: str) -> str:
    """Returns the id of the person whose key this is."""
    return _owner(store, key)[0]


def has_pupils(store: Store) -> bool:
    """Whether a pupil has signed in on this computer. Clearing all their data forgets that they did."""
    keys = store.names()
    return any(map(people.ending_of, keys)) or any(_pupil_in(store, key) for key in keys if ".card." in key)


def _owner(store: Store, key: str) -> tuple[str, str]:
    """Returns the owner's id, and their name if the key is a saved game's."""
    if save_id := SaveId.of_part(key):
        pupil = _pupil_in(store, save_id.info_key)
        return people.key_ending(pupil), pupil
    return people.ending_of(key), ""


def _pupil_in(store: Store, info_key: str) -> str:
    """Searching the text spares parsing thousands of SaveInfos."""
    if found := _PUPIL_IN_INFO.search(store.get(info_key) or ""):
        with suppress(ValueError):
            return str(json.loads(found[1]))
    return ""
