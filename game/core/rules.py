"""What a game must supply to be played, saved, shared and replayed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.core import codec
from game.core.facts import Fact

Setup = TypeVar("Setup")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")

Migrations = Mapping[int, Callable[[Any], Any]]
"""Maps each past schema number to the function that turns its plain data into the next schema's."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[Setup, State, Action, Event]):
    """One game's rules. They use integers only and no words, so CPython and the browser agree exactly."""

    name: str
    """The name in the game's description."""
    version: int
    """Raise it when a link may hold what the last release lacks. Every earlier version still replays."""
    tick_ms: int
    """Real time per tick at normal speed; 0 where time does not run."""
    max_ticks: int
    """The longest replay that is accepted."""

    setup_type: type[Setup]
    """A frozen dataclass that `codec` can read. Its field names and defaults are a released format."""
    check_setup: Callable[[Setup], None]
    """Raises BadData for a well-typed set-up that the game does not have."""
    numbered_setup: Callable[[int], Setup] | None = None
    """Reads a set-up of the first release, which was one number. A newer game has none."""
    upgrade_setup: Callable[[dict[str, Any]], dict[str, Any]] = lambda values: values
    """Returns a stored set-up's fields under today's names, in a game that has renamed one."""
    former_setup_text: Callable[[str], str] = lambda text: text
    """Returns a set-up's text under the former names, by whose checksum a link finds an older save."""

    players: Callable[[Setup], int] = lambda _setup: 1
    """How many people play it."""
    is_kept_unplayed: Callable[[Setup], bool] = lambda _setup: False
    """Whether My games keeps the game even before its first move, because setting it up took work."""

    state_type: type[State]
    """A dataclass that `codec` can read. Its JSON form is the save."""
    schema: int = 1
    migrations: Migrations = field(default_factory=dict)
    check: Callable[[State], None]
    """Raises BadData for a well-typed state that the rules could not run on."""
    agrees: Callable[[State, Setup, int, list[Action]], bool]
    """A quick check that a saved state fits its set-up, ticks and actions, without replaying them."""
    checksum: Callable[[State, int], int] = lambda state, _version: codec.checksum(state)
    """Returns the state's checksum, as the given version of the rules would have computed it."""

    start: Callable[[Setup], State]
    refusal: Callable[[State, Action], Fact | None]
    """Why the action is not allowed now; None if it is."""
    apply: Callable[[State, Action], list[Event]]
    """Changes the state in place. Only called with an allowed action."""
    step: Callable[[State], list[Event]]
    """Advances the state by one tick, in place."""
    finished: Callable[[State], bool]
    leads_on: Callable[[Setup, State], bool] = lambda _setup, _state: False
    """Whether a finished game is part of a match that is not over, so that Continue still opens it."""
    standing: Callable[[State], Fact]
    """Returns the result, or the score so far of an unfinished game."""

    pack_action: Callable[[Action], int]
    unpack_action: Callable[[int], Action]
    """Raises BadData for a number that no action packs to."""


AnyRules = Rules[Any, Any, Any, Any]
