"""Checks a learner's reasons and predictions against the board."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from game.territory.coach.effects import Effect, Force
from game.territory.rules.model import COLOURS, Game, Position, Prediction, Reason

OPENING_MOVES = 4
"""In this many first moves no move can do much, so a slight effect can count as the main one."""
HORIZON = 5
"""A prediction covers its own move and the next four: it is settled two own turns later."""


class Support(IntEnum):
    NONE = 0
    PARTLY = 1
    FULLY = 2


class Evidence(StrEnum):
    """The fact that settled a prediction. The comments name its figures."""

    EFFECT = auto()
    GROWTH = auto()  # Enclosed cells gained.
    NO_GAIN = auto()
    NO_ATTACK = auto()
    NO_DEFENCE = auto()
    LOSS = auto()  # Stones lost.
    RACE = auto()  # What the player gained, and what the opponent did.


class PredictionResult(NamedTuple):
    true: bool
    kind: Evidence
    figures: tuple[int, ...] = ()
    effect: Effect | None = None


def support(found: list[Effect], index: int) -> dict[Reason, Support]:
    """Returns how far a move supports each reason: fully for its main effect, partly for a side effect."""
    gains = [(effect.reason, effect.force) for effect in found if effect.reason]
    main = max((force for _, force in gains), default=Force.SLIGHT)
    if index >= OPENING_MOVES:
        main = max(main, Force.CLEAR)
    verdicts = dict.fromkeys(Reason, Support.NONE)
    for reason, force in gains:
        verdicts[reason] = max(verdicts[reason], Support.FULLY if force == main else Support.PARTLY)
    return verdicts


def outcomes(game: Game, index: int, found: list[list[Effect]]) -> dict[Prediction, PredictionResult]:
    """Returns the result of every prediction that could have been made for the move at `index`.

    `found` holds the effects of that move and of the same side's next two.
    """
    side = COLOURS[index % 2]
    start, end = game.seen_by(side, index), game.seen_by(side, index + HORIZON)
    took, lost = (
        sum(game.captured_by(at).bit_count() for at in range(index + later, index + HORIZON, 2))
        for later in (0, 1)
    )
    mine, theirs = _growth(start, end), _growth(start.turned, end.turned)

    def shown_by(reason: Reason, force: Force, otherwise: Evidence) -> PredictionResult:
        for effect in (effect for of_move in found for effect in of_move):
            if effect.reason is reason and effect.force >= force:
                return PredictionResult(True, Evidence.EFFECT, effect=effect)
        return PredictionResult(False, otherwise)

    return {
        Prediction.GAIN: PredictionResult(True, Evidence.GROWTH, (mine,))
        if mine
        else shown_by(Reason.EXPAND, Force.CLEAR, Evidence.NO_GAIN),
        Prediction.CAPTURE: shown_by(Reason.CAPTURE, Force.DECISIVE, Evidence.NO_ATTACK),
        Prediction.PROTECT: PredictionResult(False, Evidence.LOSS, (lost,))
        if lost
        else shown_by(Reason.PROTECT, Force.CLEAR, Evidence.NO_DEFENCE),
        Prediction.FALL_BEHIND: PredictionResult(
            theirs + lost > mine + took, Evidence.RACE, (mine + took, theirs + lost)
        ),
    }


def _growth(start: Position, end: Position) -> int:
    return max(0, end.enclosed().bit_count() - start.enclosed().bit_count())
