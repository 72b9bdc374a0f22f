"""What a game must supply to be played, saved, shared and replayed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

Setup = TypeVar("Setup")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")

Migrations = Mapping[int, Callable[[Any], Any]]
"""For each past schema number, what turns its plain data into the next schema's."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[Setup, State, Action, Event]):
    """One game's rules: pure, exact, and the same in CPython and in the browser."""

    name: str
    """The game's route and package."""
    version: int
    """Raise it when the same set-up and actions would end in another state."""
    tick_ms: int
    """Real time per tick at normal speed; 0 where time does not run."""
    max_ticks: int
    """The longest replay that is accepted."""
    moment: Callable[[State], str] | None = None
    """Where a replay stands, for its timeline: "Day 12 • 2031". By default the time, or the move."""

    state_type: type[State]
    """A dataclass that `codec` can read. Its JSON form is the save."""
    schema: int = 1
    migrations: Migrations = field(default_factory=dict)
    check: Callable[[State], None]
    """Raises BadData for a well-typed state that the rules could not run on."""

    start: Callable[[Setup], State]
    refusal: Callable[[State, Action], str | None]
    """Why the action is not allowed now, for the player; None if it is."""
    apply: Callable[[State, Action], list[Event]]
    """Changes the state in place. Only called with an allowed action."""
    step: Callable[[State], list[Event]]
    """One tick, in place."""
    finished: Callable[[State], bool]

    describe: Callable[[Setup], str]
    """The set-up in a line: "Level 2, Normal, as France"."""
    summary: Callable[[State], str]
    """Where the game stands in a few words. A link carries it, so keep it short."""

    pack_setup: Callable[[Setup], int]
    unpack_setup: Callable[[int], Setup]
    """Raises BadData for a number that no set-up packs to."""
    pack_action: Callable[[Action], int]
    unpack_action: Callable[[int], Action]
    """Raises BadData for a number that no action packs to."""


AnyRules = Rules[Any, Any, Any, Any]
