"""What the teacher's page stores."""

from dataclasses import dataclass, field

from game.classroom.gradebook import Gradebook
from game.classroom.migrations import assignments_from_schema_1
from game.core.stored import Format, Listing
from game.core.text import tr_n


@dataclass
class StoredAssignments:
    """These name no pupil, so they are always stored."""

    made: list[str] = field(default_factory=list)
    """The links of the teacher's assignments, oldest first."""
    remembered: dict[str, str] = field(default_factory=dict)
    """The values that the form starts from, under "<kind>/<field>"."""
    language: str = ""
    """The language in which the pupils' links open, if the teacher has chosen one."""

    def take_in(self, other: "StoredAssignments") -> None:
        self.made = list(dict.fromkeys(self.made + other.made))
        self.remembered |= other.remembered


ASSIGNMENTS = Format(
    "class.assignment",
    StoredAssignments,
    2,
    {1: assignments_from_schema_1},
    StoredAssignments.take_in,
    Listing(
        lambda n: tr_n("{n} assignment", "{n} assignments", n),
        lambda stored: len(stored.made),
        for_teacher=True,
    ),
)
GRADEBOOK = Format(
    "class.gradebook",
    Gradebook,
    merge=Gradebook.take_in,
    listing=Listing(
        lambda n: tr_n("The gradebook, with {n} result", "The gradebook, with {n} results", n),
        lambda book: len(book.entries),
        for_teacher=True,
    ),
)
"""It is stored only while "Keep the gradebook on this computer" is ticked."""
FORMATS = (ASSIGNMENTS, GRADEBOOK)
