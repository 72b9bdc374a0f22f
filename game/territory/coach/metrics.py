"""The four metrics. Each is 100 less its costs, so the report can say where every point went."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from game.territory.coach.notes import ANSWERS_TO, Note
from game.territory.coach.quality import FULL_POINTS, NO_POINTS, SOUND
from game.territory.rules.model import ALTERNATIVES, STAGE_MOVES, Stage

Answer = TypeVar("Answer")

COMPARISONS = 5
_FOR_ANSWERS = (0, 20, 38, 50)
"""The Adaptability points for none, one, two, and three or more good replies to one change of strategy."""


class Metrics(NamedTuple):
    """The four scores of a game, each from 0 to 100."""

    strategic: int
    planning: int
    adaptability: int
    reasoning: int


class CostKind(StrEnum):
    """A cause of lost points. The comments name its figures."""

    WEAK_MOVES = auto()  # Moves that were not sound, and all moves.
    FEW_COMPARISONS = auto()  # Turns with three previews.
    FAILED_PREDICTIONS = auto()  # Predictions that failed, and all that were scored.
    WEAK_REASONS = auto()  # Reasons not fully shown, and all reasons.
    ONE_ANSWER = auto()
    ONE_SCORED_PREDICTION = auto()  # The scored predictions, which were alike although others differed.
    LIKE_SHUFFLED = auto()  # The answers' credit out of 100, and their credit if shuffled.
    NOTHING_TO_SCORE = auto()
    FEW_ANSWERS_TO_SHIFT = auto()  # The move after which the strategy changed, and the good replies.


class Cost(NamedTuple):
    points: int
    kind: CostKind
    figures: tuple[int, ...] = ()


def compared(notes: list[Note]) -> int:
    return sum(len(note.move.previewed) == ALTERNATIVES for note in notes)


def answering(notes: list[Note], stage: Stage) -> list[Note]:
    return [note for note in notes if note.change.before.stage is stage and note.answer_to_shift]


def costs(notes: list[Note], previews: bool) -> list[list[Cost]]:
    """Returns a list of costs for each metric, in the order of `Metrics`."""
    predictions = [
        (note.move.prediction, {choice: 100 * outcome.true for choice, outcome in note.outcomes.items()})
        for note in notes
        if note.outcomes and note.move.prediction and note.foreseeable
    ]
    reasons = [
        (note.move.reason, {choice: 50 * support for choice, support in note.support.items()})
        for note in notes
        if note.move.reason
    ]
    planning = beyond_chance(predictions, CostKind.FAILED_PREDICTIONS)
    if len({note.move.prediction for note in notes} - {None}) > 1:
        planning = [
            Cost(cost.points, CostKind.ONE_SCORED_PREDICTION, (len(predictions),))
            if cost.kind is CostKind.ONE_ANSWER
            else cost
            for cost in planning
        ]
    every = (
        _strategic(notes, previews),
        planning,
        _adaptability(notes),
        beyond_chance(reasons, CostKind.WEAK_REASONS),
    )
    return [[cost for cost in found if cost.points] for found in every]


def score(found: list[Cost]) -> int:
    return 100 - sum(cost.points for cost in found)


def _strategic(notes: list[Note], previews: bool) -> list[Cost]:
    if not notes:
        return [Cost(100, CostKind.NOTHING_TO_SCORE)]
    marks = sum(note.grade.marks for note in notes) // len(notes)
    weak = sum(note.grade.marks < SOUND for note in notes)
    if not previews:
        return [Cost(_short_of(100, marks, NO_POINTS, FULL_POINTS), CostKind.WEAK_MOVES, (weak, len(notes)))]
    turns = min(COMPARISONS, compared(notes))
    return [
        Cost(_short_of(90, marks, NO_POINTS, FULL_POINTS), CostKind.WEAK_MOVES, (weak, len(notes))),
        Cost(2 * (COMPARISONS - turns), CostKind.FEW_COMPARISONS, (turns,)),
    ]


def _adaptability(notes: list[Note]) -> list[Cost]:
    counts = {stage: min(3, len(answering(notes, stage))) for stage in ANSWERS_TO}
    return [
        Cost(50 - _FOR_ANSWERS[count], CostKind.FEW_ANSWERS_TO_SHIFT, (stage * STAGE_MOVES, count))
        for stage, count in counts.items()
    ]


def beyond_chance(answers: Sequence[tuple[Answer, Mapping[Answer, int]]], wrong: CostKind) -> list[Cost]:
    """Returns the costs of some answers. Each comes with the credit, out of 100, of every possible choice.

    40 points are for being right more often than a guess. 60 are for doing better than the same answers
    shuffled among the moves, so giving one answer every time earns none of those, however often it is true.
    """
    count = len(answers)
    if not count:
        return [Cost(100, CostKind.NOTHING_TO_SCORE)]
    earned = count * sum(credit[given] for given, credit in answers)
    shuffled = sum(credit[given] for given, _ in answers for _, credit in answers)
    full = 100 * count * count
    missed = sum(credit[given] < 100 for given, credit in answers)
    unfitted = _short_of(60, earned, shuffled, shuffled + (full - shuffled) * 3 // 4)
    return [
        Cost(_short_of(40, earned, full // 4, full), wrong, (missed, count)),
        Cost(unfitted, CostKind.ONE_ANSWER)
        if len({given for given, _ in answers}) == 1
        else Cost(unfitted, CostKind.LIKE_SHUFFLED, (100 * earned // full, 100 * shuffled // full)),
    ]


def _short_of(points: int, value: int, low: int, high: int) -> int:
    """Returns the points lost: all of them if `value` is `low`, falling evenly to none at `high`."""
    return points - max(0, min(points, points * (value - low) // (high - low))) if high > low else points
