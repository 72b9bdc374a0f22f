"""How a game offers assignments to the teacher's page.

A game sets `assignments` in its description to a function that returns an `AssignmentOffer`. For "play this
set-up and hand in the replay", `game.core.game_marker.replay_offer` builds the whole offer. For anything
else, write the offer in game/<name>/for_classroom.py and subclass `GameMarker`, as Territory does.

The teacher's form is shown before any game is downloaded, so for_classroom.py may import only game.core.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from game.core.routes import Route
from game.core.store import Store

if TYPE_CHECKING:
    from game.core.game_marker import GameMarker

FormValues = dict[str, str]
"""What the teacher entered, by the name of each field."""


class FormField(NamedTuple):
    name: str
    label: str
    control: Literal["menu", "seed", "tick", "checklist", "lines"]
    """A ticked box has the value "on", and an unticked one "". A checklist gives its ticked values with
    spaces between them. A seed is always a valid whole number, since the form picks one if none is typed."""
    options: Mapping[str, str] = {}
    """For a menu or a checklist, the label of each value."""
    default: str = ""
    remembered: bool = False
    """Whether the form starts from the value that the teacher last used."""
    disabled_by: str = ""
    """The name of a tick box that disables this field while it is ticked."""
    lists_own: bool = False
    """Whether a menu also lists things that the teacher made, which `GameMarker.own_choices` finds."""


class AssignmentKind(NamedTuple):
    """One choice in the form's menu "What to do"."""

    name: str
    """No other kind may have this name, in any game."""
    title: str
    fields: Sequence[FormField]
    help: str = ""
    link: tuple[str, str] | None = None
    """The text and the address of a link to show under the fields."""
    busy: str = ""
    """What the form says while it makes the assignment, if that is slow."""


class ReadyAssignment(NamedTuple):
    """The form, already filled in."""

    kind: str
    title: str
    values: FormValues


class LessonStep(NamedTuple):
    minutes: int
    activity: str
    say: str
    """The teacher's own words."""
    assignment: ReadyAssignment | None = None
    link: tuple[str, str] | None = None
    """The text and the address of a page that the step uses."""


class UnitLesson(NamedTuple):
    title: str
    steps: Sequence[LessonStep]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


class Rubric(NamedTuple):
    levels: Sequence[str]
    criteria: Mapping[str, Sequence[str]]
    """For each thing that is judged, what a pupil does at each level."""


class TeachingUnit(NamedTuple):
    """A ready plan of several lessons."""

    title: str
    about: str
    lessons: Sequence[UnitLesson]
    rubric: Rubric | None = None


class CodeRunner(Protocol):
    """Handles results that hold a pupil's code. Closing its scope stops it."""

    def run(self, route: Route, done: Callable[[str], object], lost: Callable[[], object]) -> None:
        """`done` gets the findings for `GameMarker.mark_with`. `lost` is called if nothing could be run."""

    def tournament(self, title: str, results: Sequence[tuple[str, Route]], store: Store) -> str:
        """Enters each result under its pupil's name, and returns the tournament's address. Raises BadData.

        `store` is where the gradebook is.
        """


class AssignmentOffer(NamedTuple):
    kinds: Callable[[], Sequence[AssignmentKind]]
    marker: Callable[..., "GameMarker"]
    """Called with the bytes of each file in `content`, once those and the game's code have arrived."""
    content: tuple[str, ...] = ()
    assignment_modes: tuple[str, ...] = ()
    """The game's modes in which `#/<game>/<mode>/<token>` is an assignment. "play" is always recognized."""
    result_modes: tuple[str, ...] = ()
    """The modes in which such a link is a pupil's result. "replay" is always recognized."""
    percent_note: Callable[[], str] = str
    """Returns a sentence for the gradebook on how the game's percentages are worked out."""
    units: Callable[[], Sequence[TeachingUnit]] = tuple
    runner: Callable[[Any], CodeRunner] | None = None
    """Takes a Scope. Only an offer whose marks have `needs_run` has one."""
    comes_first: bool = False
    """Whether the form lists this game first, and so starts on its first kind."""
    fixed_csv_columns: tuple[str, ...] = ()
    """Released CSV columns, which every export has after "Source". Leave this empty in a new game: the
    columns that its marks name are added at the end, so that no released column moves."""
