"""One class: its pupils, its assignments, the links that the teacher has collected, and their corrections."""

import os
from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace

from game.classroom.entry import GradebookEntry
from game.classroom.released import ReleasedGradebook
from game.core import class_codes, limits, notation
from game.core.errors import BadData
from game.core.text import tr

NO_CLASS = "main"
"""The id of the gradebook for results that name no class."""
MOST_CLASSES = 30
MOST_PUPILS = 500
MOST_ASSIGNMENTS = 300
MOST_LINK_CHARACTERS = 3_500_000
"""With this many, a class's file is still within the limit on a file."""

_COLLECTIONS = ("entries", "assignments", "pupils", "owners", "removed", "released")


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    number: int = 0
    """The pupil's code is worked out from this. It is 0 until the class is saved."""
    has_left: bool = False

    @property
    def owner(self) -> str:
        return "pupil:" + self.id


def with_code(name: str, code: str | None) -> str:
    return f"{name} ({code})" if code else name


def new_pupil(name: str) -> Pupil:
    return Pupil(os.urandom(4).hex(), name)


def unlisted(name: str) -> str:
    """Returns the owner that stands for someone who is not on the class list."""
    return "name:" + name


@dataclass
class Gradebook:
    entries: list[GradebookEntry] = field(default_factory=list)
    assignments: list[str] = field(default_factory=list)
    """The links of the class's assignments, as they were handed out, oldest first."""
    pupils: list[Pupil] = field(default_factory=list)
    """Those who have left stay here, so that their codes are never given again."""
    owners: dict[str, str] = field(default_factory=dict)
    """Whose the teacher said a row is, by the row's key: a `Pupil.owner`, or an `unlisted` name."""
    removed: list[str] = field(default_factory=list)
    released: list[ReleasedGradebook] = field(default_factory=list)
    """Gradebooks of release 2.0.0 whose corrections can be taken over only once their links are marked."""
    id: str = ""
    """Empty in the gradebook for no class."""
    name: str = ""
    has_codes: bool = False

    def copy(self) -> "Gradebook":
        return replace(self, **{name: copy(getattr(self, name)) for name in _COLLECTIONS})

    def add(
        self, entries: list[GradebookEntry], instead_of: list[GradebookEntry] | None = None
    ) -> list[GradebookEntry]:
        """Removes `instead_of`, adds the entries that are not here yet, and returns the ones it added."""
        replaced = set(instead_of or ())
        kept = [entry for entry in self.entries if entry not in replaced] if replaced else self.entries
        # If a sheet is dropped again, a pupil's new link replaces their earlier row that had none.
        now_linked = {(entry.source, entry.name) for entry in entries if entry.name and entry.link}
        kept = [entry for entry in kept if entry.link or (entry.source, entry.name) not in now_linked]
        known = set(map(_content, kept))
        new = list(
            {_content(entry): entry for entry in entries[::-1] if _content(entry) not in known}.values()
        )[::-1]
        self.entries = kept + new
        return new

    def give(self, rows: Iterable[str], owner: str) -> None:
        self.owners |= dict.fromkeys(rows, owner)

    def codes_of_namesakes(self) -> dict[Pupil, str]:
        """Returns the code of each pupil who shares their name with another, to tell them apart."""
        count = Counter(pupil.name for pupil in self.pupils)
        namesakes = (pupil for pupil in self.pupils if count[pupil.name] > 1 and pupil.number)
        return {pupil: class_codes.code_for(self.id, pupil.number) for pupil in namesakes if self.has_codes}

    def save_pupils(self, changed: Iterable[Pupil]) -> None:
        """Adds or replaces these pupils, and gives the next number to everyone who has none."""
        here = {pupil.id: pupil for pupil in self.pupils}
        for pupil in changed:
            here[pupil.id] = replace(pupil, number=here.get(pupil.id, pupil).number)
        last = max((pupil.number for pupil in here.values()), default=0)
        self.pupils = [
            one if one.number else replace(one, number=(last := last + 1)) for one in here.values()
        ]

    def delete(self, other: "Gradebook") -> None:
        """Deletes everything that the other gradebook has."""
        self.owners = {key: owner for key, owner in self.owners.items() if key not in other.owners}
        self.released = [old for old in self.released if old not in other.released]
        for name in ("entries", "assignments", "pupils", "removed"):
            if gone := set(getattr(other, name)):
                setattr(self, name, [item for item in getattr(self, name) if item not in gone])
        if other.id and not (self.entries or self.pupils or self.assignments):
            self.id, self.name, self.has_codes = "", "", False

    def take_in(self, other: "Gradebook") -> None:
        """Adds what the other gradebook has. Where they disagree about a pupil or a row, this one wins."""
        known, ids = set(map(_content, self.entries)), {pupil.id for pupil in self.pupils}
        self.entries += [entry for entry in other.entries if _content(entry) not in known]
        self.assignments = list(dict.fromkeys(self.assignments + other.assignments))
        self.pupils += [pupil for pupil in other.pupils if pupil.id not in ids]
        self.owners = other.owners | self.owners
        self.removed = list(dict.fromkeys(self.removed + other.removed))
        self.released += [old for old in other.released if old not in self.released]
        self.id, self.name = self.id or other.id, self.name or other.name
        self.has_codes |= other.has_codes

    def check_limits(self) -> None:
        """Raises BadData if a class may not hold this much."""
        if len(self.entries) > limits.ROWS:
            most = notation.number(limits.ROWS)
            raise BadData(tr("A class holds at most {most} results. Start a new class.", most=most))
        if sum(len(entry.link) for entry in self.entries) > MOST_LINK_CHARACTERS:
            most = notation.number(MOST_LINK_CHARACTERS)
            raise BadData(
                tr("A class holds at most {most} characters of links. Start a new class.", most=most)
            )
        if len(self.pupils) > MOST_PUPILS:
            raise BadData(tr("A class holds at most {most} pupils.", most=MOST_PUPILS))
        if len(self.assignments) > MOST_ASSIGNMENTS:
            raise BadData(tr("A class holds at most {most} assignments.", most=MOST_ASSIGNMENTS))


def _content(entry: GradebookEntry) -> object:
    """Returns what makes two entries the same. With no link and no name, only their place differs."""
    return (entry.link, entry.name) if entry.link or entry.name else entry
