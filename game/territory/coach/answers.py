"""Reasons and predictions, checked against what the board shows."""

from enum import IntEnum
from typing import NamedTuple

from game.territory.coach import words
from game.territory.coach.effects import Effect, Force
from game.territory.rules import board
from game.territory.rules.model import SIDES, Game, Position, Prediction, Reason

REASONS = {
    Reason.EXPAND: "Expand territory",
    Reason.BLOCK: "Block the opponent",
    Reason.CAPTURE: "Prepare a future capture",
    Reason.PROTECT: "Protect my position",
}
_PREDICTIONS = {
    Prediction.GAIN: "I will gain territory or build a boundary",
    Prediction.CAPTURE: "I will set up or complete a capture",
    Prediction.PROTECT: "I will protect a key group",
    Prediction.FALL_BEHIND: "The computer will gain more",
}

OPENING_MOVES = 4
"""On a board this empty no move can do much, so a slight effect can be the main one."""
HORIZON = 5
"""A prediction covers its own move and the next four: it is settled two own turns later."""


class Support(IntEnum):
    NONE = 0
    PARTLY = 1
    FULLY = 2


class Outcome(NamedTuple):
    true: bool
    evidence: str


def prediction_name(prediction: Prediction, two_players: bool) -> str:
    text = _PREDICTIONS[prediction]
    return text.replace("The computer", "My opponent") if two_players else text


def support(found: list[Effect], index: int) -> dict[Reason, Support]:
    """How far a move bears out each reason: fully for its main effect, partly for a side effect."""
    gains = [(effect.reason, effect.force) for effect in found if effect.reason]
    main = max((force for _, force in gains), default=Force.SLIGHT)
    if index >= OPENING_MOVES:
        main = max(main, Force.CLEAR)
    verdicts = dict.fromkeys(Reason, Support.NONE)
    for reason, force in gains:
        verdicts[reason] = max(verdicts[reason], Support.FULLY if force == main else Support.PARTLY)
    return verdicts


def outcomes(game: Game, index: int, found: list[list[Effect]]) -> dict[Prediction, Outcome]:
    """What came of each prediction that the move at `index` could have carried.

    `found` holds the effects of that move and of the same side's next two.
    """
    side = SIDES[index % 2]
    start, end = game.seen_by(side, index), game.seen_by(side, index + HORIZON)
    told = [
        (effect, f"{board.name(move.cell)} {effect.did}.")
        for move, its_effects in zip(game.moves[index::2], found, strict=False)
        for effect in its_effects
    ]
    took, lost = (
        sum(game.captured_by(at).bit_count() for at in range(index + later, index + HORIZON, 2))
        for later in (0, 1)
    )
    mine, theirs = _growth(start, end), _growth(start.turned, end.turned)
    race = f"Counting captures and newly enclosed cells, {side.other.colour} gained {theirs + lost}"
    return {
        Prediction.GAIN: _gain(mine, _evidence(told, Reason.EXPAND, Force.CLEAR)),
        Prediction.CAPTURE: _first(
            _evidence(told, Reason.CAPTURE, Force.DECISIVE),
            "You captured nothing and left no group with one liberty.",
        ),
        Prediction.PROTECT: Outcome(False, f"You lost {words.count(lost, 'stone')}.")
        if lost
        else _first(_evidence(told, Reason.PROTECT, Force.CLEAR), "No group under attack gained a liberty."),
        Prediction.FALL_BEHIND: Outcome(theirs + lost > mine + took, f"{race} and you gained {mine + took}."),
    }


def _growth(start: Position, end: Position) -> int:
    return max(0, end.enclosed().bit_count() - start.enclosed().bit_count())


def _evidence(told: list[tuple[Effect, str]], reason: Reason, force: Force) -> list[str]:
    return [text for effect, text in told if effect.reason is reason and effect.force >= force]


def _first(evidence: list[str], otherwise: str) -> Outcome:
    return Outcome(bool(evidence), evidence[0] if evidence else otherwise)


def _gain(growth: int, building: list[str]) -> Outcome:
    if growth:
        return Outcome(True, f"Your enclosed territory grew by {words.count(growth, 'cell')}.")
    return _first(building, "Your enclosed territory did not grow, and no move built a boundary.")
