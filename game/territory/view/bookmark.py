"""Remembers where a review was left for a puzzle or a lesson, so that the way back leads there."""

from typing import NamedTuple

from game.territory.rules.model import Game


class Bookmark(NamedTuple):
    pupil: str
    game: Game
    move: int
    place: str
    """The game's address after `#/territory/`. It is empty for the game in play."""


_latest: list[Bookmark] = []


def leave(bookmark: Bookmark) -> None:
    _latest[:] = [bookmark]


def place(pupil: str) -> str:
    return next((one.place for one in _latest if one.pupil == pupil), "")


def take(pupil: str, game: Game) -> int | None:
    """Returns the move at which this game's review was left. Opening any game ends the bookmark."""
    move = next((one.move for one in _latest if (one.pupil, one.game) == (pupil, game)), None)
    _latest.clear()
    return move
