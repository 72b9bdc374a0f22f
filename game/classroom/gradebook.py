"""The links that the teacher has collected, and their corrections. Marks are not stored."""

from copy import copy
from dataclasses import dataclass, field

from game.classroom.entry import GradebookEntry
from game.core import names


@dataclass
class Gradebook:
    entries: list[GradebookEntry] = field(default_factory=list)
    assignments: list[str] = field(default_factory=list)
    """The links of assignments that came from another computer, in a gradebook file."""
    pupils: list[str] = field(default_factory=list)
    """The class list."""
    named: dict[str, str] = field(default_factory=dict)
    """The name that the teacher gave a row, by the row's key."""
    aliases: dict[str, str] = field(default_factory=dict)
    """The pupil who gets all results under a name, by `names.key` of that name."""
    removed: list[str] = field(default_factory=list)

    def copy(self) -> "Gradebook":
        return Gradebook(**{name: copy(part) for name, part in vars(self).items()})

    def add(
        self, entries: list[GradebookEntry], instead_of: list[GradebookEntry] | None = None
    ) -> list[GradebookEntry]:
        """Removes `instead_of`, adds the entries that are not here yet, and returns the ones it added."""
        replaced = set(instead_of or ())
        kept = [entry for entry in self.entries if entry not in replaced]
        # If a sheet is dropped again, a pupil's new link replaces their earlier row that had none.
        now_linked = {(entry.source, entry.name) for entry in entries if entry.name and entry.link}
        kept = [entry for entry in kept if entry.link or (entry.source, entry.name) not in now_linked]
        known = set(map(_content, kept))
        new = list(
            {_content(entry): entry for entry in entries[::-1] if _content(entry) not in known}.values()
        )[::-1]
        self.entries = kept + new
        return new

    def rename(self, rows: list[str], name: str, alias: str = "") -> None:
        """Gives the rows a name. Later results that are sent under `alias` get that name too."""
        self.named |= dict.fromkeys(rows, name)
        if alias:
            old = names.key(alias)
            self.aliases = {key: name if names.key(was) == old else was for key, was in self.aliases.items()}
            self.aliases[old] = name

    def change_list(self, old: list[str], new: list[str]) -> None:
        """Changes the class list from `old` to `new`, and keeps what another tab has changed since `old`."""
        now, before = set(self.pupils), set(old)
        added = [name for name in self.pupils if name not in before and name not in new]
        self.pupils = [name for name in new if name in now or name not in before] + added

    def delete(self, other: "Gradebook") -> None:
        """Deletes everything that the other gradebook has."""
        for name, part in vars(other).items():
            here = getattr(self, name)
            if isinstance(part, dict):
                setattr(self, name, {key: value for key, value in here.items() if key not in part})
            else:
                gone = set(part)
                setattr(self, name, [item for item in here if item not in gone])

    def take_in(self, other: "Gradebook") -> None:
        known = set(map(_content, self.entries))
        self.entries += [entry for entry in other.entries if _content(entry) not in known]
        self.assignments = list(dict.fromkeys(self.assignments + other.assignments))
        self.pupils = list(dict.fromkeys(self.pupils + other.pupils))
        self.named, self.aliases = other.named | self.named, other.aliases | self.aliases
        self.removed = list(dict.fromkeys(self.removed + other.removed))


def _content(entry: GradebookEntry) -> object:
    """Returns what makes two entries the same. With no link and no name, only their place differs."""
    return (entry.link, entry.name, entry.guesses[:1]) if entry.link or entry.name or entry.guesses else entry
