"""The rules report facts without words, and each game's `Words` turn them into sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

Setup = TypeVar("Setup")
State = TypeVar("State")


class Fact(NamedTuple):
    kind: str
    """A member of one of the game's StrEnums. Results are stored in links, so their meaning cannot change."""
    figures: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Words(Generic[Setup, State]):
    """The phrases that shared screens, such as My games, need from a game."""

    setup: Callable[[Setup], str]
    """Describes a set-up: "Level 2, Normal, as France"."""
    standing: Callable[[Fact], str]
    """Describes a result: "Won in 0:29"."""
    subject: Callable[[Setup], str] = lambda _setup: ""
    """Returns a key for what a game is a try at, such as "level 2", in no language and never shown.

    My games groups the games that have the same key. A game whose key is empty stands alone.
    """
    moment: Callable[[State], str] | None = None
    """Labels a position on a replay's timeline: "Day 12 • 2031". By default the time, or the move."""
