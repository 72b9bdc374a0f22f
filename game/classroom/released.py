"""A gradebook of release 2.0.0. Today's gradebook holds it until `migrations` has taken it over."""

from dataclasses import dataclass, field

from game.classroom.entry import GradebookEntry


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
