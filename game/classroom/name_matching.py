"""Decides whose result a link is, and whether that is certain."""

from enum import Enum, auto
from typing import NamedTuple

from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook
from game.classroom.roster import Roster
from game.core import names


class NameDoubt(Enum):
    GUESSED = auto()
    """The name is missing, comes from the text around the link, or fits several pupils on the class list."""
    NOT_LISTED = auto()


class PupilName(NamedTuple):
    name: str
    doubt: NameDoubt | None = None


def as_given(entry: GradebookEntry, player: str, seats: int, seat: int) -> PupilName:
    """Chooses between the sheet's name, which is usually fuller, and the link's, which has both of a pair."""
    if seat and not player:
        return PupilName("", NameDoubt.GUESSED)
    if name := (player or entry.name) if seats > 1 else (entry.name or player):
        return PupilName(name)
    return PupilName(entry.guesses[0] if entry.guesses else "", NameDoubt.GUESSED)


def resolved(
    given: PupilName, entry: GradebookEntry | None, player: str, row: str, book: Gradebook, roster: Roster
) -> PupilName:
    """Applies the teacher's corrections, then the class list. `entry` is None for a pair's second pupil."""
    guesses = entry.guesses if entry else ()
    if name := book.named.get(row) or book.aliases.get(names.key(given.name)):
        return _listed(name, roster.possibly(name)) if roster.pupils else PupilName(name)
    if given.doubt:
        return next((PupilName(pupil) for pupil in map(roster.exactly, guesses) if pupil), given)
    if not roster.pupils:
        return given
    possible = roster.possibly(given.name) or roster.possibly(player)
    if len(possible) > 1:  # The text around the link may tell two pupils with one first name apart.
        possible = [pupil for pupil in map(roster.exactly, guesses) if pupil in possible][:1] or possible
    return _listed(given.name, possible)


def _listed(name: str, possible: list[str]) -> PupilName:
    if len(possible) == 1:
        return PupilName(possible[0])
    return PupilName(name, NameDoubt.GUESSED if possible else NameDoubt.NOT_LISTED)


def disagree(one: str, other: str) -> bool:
    """Returns True if the two names have no word in common."""
    mine, theirs = names.words(one), names.words(other)
    return bool(mine and theirs) and not ({*mine} & {*theirs} or "".join(mine) == "".join(theirs))
