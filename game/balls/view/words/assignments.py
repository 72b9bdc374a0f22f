"""What a pupil reads around the battles that a teacher has set."""

from game.core.errors import BadData
from game.core.text import tr


def hand_in_buttons() -> tuple[str, str, str]:
    """Returns the labels of the retry, next and menu buttons."""
    return tr("Copy result link"), tr("Copy result link"), ""


def set_buttons() -> tuple[str, str, str]:
    # Translators: Both lead back to the missions that a teacher has set.
    return tr("MISSIONS"), tr("Back to the missions"), ""


def title(typed: str = "") -> str:
    return typed or tr("Assignment")


def play(tried: bool) -> str:
    return tr("Try again") if tried else tr("Play")


def not_played() -> str:
    return tr("Not played")


def standing(won: int, missions: int) -> str:
    return tr("Missions won: {won} of {missions}", won=won, missions=missions)


def result_link() -> str:
    return tr("Send your result")


def unreadable(error: BadData) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This assignment cannot be opened. {reason}", reason=error)
