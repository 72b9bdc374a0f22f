"""A gradebook of release 2.0.0, and whom that release showed beside each result.

That release matched names by likeness. Its answers are worked out once, and kept as the teacher's own
corrections, so that every pupil keeps the marks that the teacher saw. No later result is matched this way.
"""

from dataclasses import dataclass, field
from itertools import permutations

from game.classroom.entry import GradebookEntry
from game.core import codec, names


@dataclass(frozen=True)
class ReleasedEntry:
    source: str
    number: int
    in_sheet: bool
    link: str = ""
    name: str = ""
    guesses: tuple[str, ...] = ()
    """Possible names from the text around the link, the likeliest first."""

    @property
    def converted(self) -> GradebookEntry:
        name = self.name or "".join(self.guesses[:1])
        return GradebookEntry(self.source, self.number, self.in_sheet, self.link, name)


@dataclass
class ReleasedGradebook:
    entries: list[ReleasedEntry] = field(default_factory=list)
    assignments: list[str] = field(default_factory=list)
    pupils: list[str] = field(default_factory=list)
    named: dict[str, str] = field(default_factory=dict)
    """The name that the teacher gave a row, by the row's key."""
    aliases: dict[str, str] = field(default_factory=dict)
    """The pupil who got all results under a name, by `names.key` of that name."""
    removed: list[str] = field(default_factory=list)


class ReleasedNames:
    def __init__(self, book: ReleasedGradebook) -> None:
        self._book, self._removed = book, set(book.removed)
        self._in_a_sheet = {entry.link for entry in book.entries if entry.name}
        self._words = {pupil: names.words(pupil) for pupil in book.pupils}
        self._spellings: dict[str, str] = {}
        for pupil, words in self._words.items():
            for order in permutations(words) if len(words) <= 3 else (words, sorted(words)):
                self._spellings.setdefault("".join(order), pupil)
        self._spellings |= {"".join(words): pupil for pupil, words in self._words.items()}
        self._first_spelling: dict[str, str] = {}

    def was_shown(self, entry: ReleasedEntry, player: str) -> bool:
        """A copy of a sheet's link had no row, unless it named another sender."""
        return bool(entry.name or entry.link not in self._in_a_sheet or (entry.guesses and not player))

    def of(self, entry: ReleasedEntry, player: str, seat: int, seats: int) -> str | None:
        """Returns the row's name, "" if it was in doubt, or None if the teacher had removed the row."""
        sure = "" if seat and not player else (player or entry.name) if seats > 1 else (entry.name or player)
        guesses = entry.guesses if player or not seat else ()
        given = names.key(sure or "".join(guesses[:1]))
        key = f"{codec.checksum([entry.converted.key, seat, given]):08x}"
        if key in self._removed:
            return None
        guessed = [pupil for pupil in map(self._exactly, guesses) if pupil]
        if name := self._book.named.get(key) or self._book.aliases.get(given):
            possible = self._possibly(name)
        elif name := sure:
            possible = self._possibly(name) or self._possibly(player)
            if len(possible) > 1 and not (possible := [one for one in guessed if one in possible][:1]):
                return ""
        else:
            return "".join(guessed[:1])
        return possible[0] if len(possible) == 1 else self._first_spelling.setdefault(names.key(name), name)

    def _exactly(self, name: str) -> str | None:
        if name in self._words:
            return name
        words = names.words(name)
        return self._spellings.get("".join(words)) or self._spellings.get("".join(sorted(words)))

    def _possibly(self, name: str) -> list[str]:
        if pupil := self._exactly(name):
            return [pupil]
        words = set(names.words(name))
        return [pupil for pupil, its in self._words.items() if words and words.issubset(its)]
