"""What the teacher's page stores."""

from dataclasses import dataclass, field

from game.classroom.gradebook import Gradebook
from game.core.codec import added
from game.core.stored import Format


@dataclass
class LastGame:
    level: int = 1
    two_players: bool = False
    seed: int = 0


@dataclass
class StoredAssignments:
    """They name no pupil, so they are always stored."""

    setup: LastGame | None = None
    """What the form starts from. It was the first release's one assignment."""
    made: list[str] = field(default_factory=list)
    """The pupils' links, oldest first."""
    language: str = added("")
    """In which the links that are handed out open, if the teacher has fixed one."""

    def take_in(self, other: "StoredAssignments") -> None:
        self.setup = other.setup or self.setup
        self.made = list(dict.fromkeys(self.made + other.made))


ASSIGNMENTS = Format("class.assignment", StoredAssignments, merge=StoredAssignments.take_in)
GRADEBOOK = Format("class.gradebook", Gradebook, merge=Gradebook.take_in)
"""Stored only while the teacher has that ticked."""
FORMATS = (ASSIGNMENTS, GRADEBOOK)
