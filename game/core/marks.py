"""All that the classroom knows of a game: what it can set, and a pupil's work, marked and worded."""

from typing import NamedTuple, Protocol

from game.core.routes import Route
from game.core.work import Work


class Assignment(NamedTuple):
    title: str
    """The teacher's, or empty."""
    task: str
    """Equal for the same thing to do, whatever its title."""
    about: str
    """That thing, in words."""
    fragment: str
    """The pupils' link."""
    items: tuple[str, ...] = ()
    """The names of its lessons' positions and its puzzles. A game has none."""

    @property
    def name(self) -> str:
        return self.title or self.about


class MarkedMistake(NamedTuple):
    kind: str
    """What `Subject.practice` takes."""
    name: str
    advice: str
    example: str


class Objective(NamedTuple):
    done: int
    target: int


class TaskAttempt(NamedTuple):
    """At one item."""

    tried: bool
    solved: bool
    hinted: bool
    first_wrong: str

    @property
    def at_once(self) -> bool:
        return self.solved and not (self.hinted or self.first_wrong)


class Mark(NamedTuple):
    """One player's part in one link, worked out afresh: no score in a link is believed."""

    assignment: Assignment
    says_which: bool
    """Whether the link names its assignment. Link 1 does not, nor one of a pupil's own game."""
    player: str
    seats: int
    work: object
    """Equal for two links with the same moves and answers. None where honest pupils would be equal."""
    finished: bool
    slips: tuple[MarkedMistake, ...]
    retried: bool = False
    points: tuple[int, ...] = ()
    """Blue's and red's."""
    lead: int = 0
    objectives: tuple[Objective | None, ...] = ()
    """None for one that the assignment leaves out."""
    metrics: tuple[int, ...] = ()
    attempts: tuple[TaskAttempt, ...] = ()

    @property
    def met(self) -> int:
        return sum(aim.done >= aim.target for aim in self.objectives if aim)

    @property
    def percent(self) -> int | None:
        """One figure for the gradebook: the share right at once, or the metrics' mean."""
        figures = [100 * attempt.at_once for attempt in self.attempts] or self.metrics
        return (2 * sum(figures) + len(figures)) // (2 * len(figures)) if figures else None


class Subject(Protocol):
    """Each method that reads a route raises BadData for one that it cannot use."""

    def assignment(self, route: Route) -> Assignment | None:
        """None if the route is a result's."""

    def mark(self, route: Route) -> Work[list[Mark]]:
        """One for each player."""

    def is_genuine(self, route: Route) -> Work[bool]:
        """Whether the computer's moves are the computer's. It is slow, so ask after marking."""

    def review(self, route: Route, players: str) -> str:
        """The address at which the teacher looks through it, under these names."""

    def practice(self, kind: str, title: str) -> Assignment: ...
