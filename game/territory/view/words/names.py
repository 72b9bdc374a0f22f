"""The names of cells, players, levels, answers, metrics and objectives."""

from game.core.notation import listed
from game.core.text import isolated, tr, tr_in, tr_n
from game.territory.coach.report import LearningGoal
from game.territory.rules import board
from game.territory.rules.model import Colour, Level, Prediction, Reason, Setup

_LISTED = 3


def cells(these: int) -> str:
    """Lists the first few cells by name and counts the rest, since the board marks them all."""
    named = [board.name(cell) for cell in board.each(these)]
    if len(named) <= _LISTED + 1:
        return listed(named)
    # Translators: Ends a list of cells inside many sentences, so it must suit any case: "A1, B1, C1 and 2
    # more". "{cells} (+{n})" will do.
    return tr_n(
        "{cells} and {n} more", "{cells} and {n} more", len(named) - _LISTED, cells=listed(named[:_LISTED])
    )


def group(stones: int) -> str:
    """Names a group after its first stone."""
    return board.name(board.first(stones))


def seat(setup: Setup, side: Colour) -> int:
    """Returns the player's number, or 0 for the computer."""
    return setup.learners.index(side) + 1 if side in setup.learners else 0


def player(setup: Setup, side: Colour) -> str:
    """Returns a label. Do not use it inside a sentence, where other languages would need an article."""
    number = seat(setup, side)
    if name := setup.name_of(side):
        return isolated(name)
    return tr("Player {number}", number=number) if number else tr("Computer")


def level(which: Level) -> str:
    return (
        tr_in("level", "Beginner"),
        tr_in("level", "Basic"),
        tr_in("level", "Intermediate"),
        tr_in("level", "Advanced"),
        tr_in("level", "Expert"),
    )[which]


def reason(which: Reason) -> str:
    return {
        # Translators: This and the next three answer “Why are you making this move?”.
        Reason.EXPAND: tr("Expand territory"),
        Reason.BLOCK: tr("Block the opponent"),
        Reason.CAPTURE: tr("Prepare a future capture"),
        Reason.PROTECT: tr("Protect my position"),
    }[which]


def prediction(which: Prediction, two_players: bool = False) -> str:
    return {
        # Translators: This and the next four answer “What do you predict?”.
        Prediction.GAIN: tr("I will gain territory or build a boundary"),
        Prediction.CAPTURE: tr("I will set up or complete a capture"),
        Prediction.PROTECT: tr("I will protect a key group"),
        Prediction.FALL_BEHIND: tr("My opponent will gain more")
        if two_players
        else tr("The computer will gain more"),
    }[which]


def metrics() -> tuple[str, ...]:
    return (
        tr("Strategic Thinking Score"),
        tr("Planning Score"),
        tr("Adaptability Score"),
        tr("Reasoning Quality Score"),
    )


def short_metrics() -> tuple[str, ...]:
    return (
        tr_in("short name of a score", "Strategic"),
        tr_in("short name of a score", "Planning"),
        tr_in("short name of a score", "Adaptability"),
        tr_in("short name of a score", "Reasoning"),
    )


def aim(which: LearningGoal) -> str:
    return (
        tr("Analyze at least 10 different moves"),
        tr("Plan 2–3 turns ahead at 5 decision points"),
        tr("Compare 3 alternatives before choosing in 5 turns"),
        tr("Adapt to at least 2 opponent strategy changes"),
        tr("Justify at least 5 key moves with logical reasoning linked to outcomes"),
    )[which]


def short_aim(which: LearningGoal) -> str:
    return (
        tr_in("objective, a verb", "Analyze"),
        tr_in("objective, a verb", "Plan"),
        tr_in("objective, a verb", "Compare"),
        tr_in("objective, a verb", "Adapt"),
        tr_in("objective, a verb", "Justify"),
    )[which]
