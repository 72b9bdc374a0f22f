"""One side's four metrics, five objectives and mistakes, from the game's moves alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.core.work import Work
from game.territory.coach.answers import Support
from game.territory.coach.notes import ANSWERS_TO, Note, catch_up
from game.territory.coach.quality import Mistake
from game.territory.rules.model import ALTERNATIVES, Game, Side, Stage

Answer = TypeVar("Answer")

METRICS = ("Strategic Thinking Score", "Planning Score", "Adaptability Score", "Reasoning Quality Score")
OBJECTIVES = (
    ("Analyze", "Analyze at least 10 different moves", 10),
    ("Plan", "Plan 2–3 turns ahead at 5 decision points", 5),
    ("Compare", "Compare 3 alternatives before choosing in 5 turns", 5),
    ("Adapt", "Adapt to at least 2 opponent strategy changes", 2),
    ("Justify", "Justify at least 5 key moves with logical reasoning linked to outcomes", 5),
)
_FOR_ANSWERS = (0, 20, 38, 50)
"""Adaptability for none, one, two, and three or more answers to one shift."""


class Metrics(NamedTuple):
    """Each from 0 to 100, in the order of METRICS."""

    strategic: int
    planning: int
    adaptability: int
    reasoning: int


class Objective(NamedTuple):
    short: str
    name: str
    target: int
    done: int

    @property
    def met(self) -> bool:
        return self.done >= self.target


class Report(NamedTuple):
    side: Side
    metrics: Metrics
    objectives: list[Objective]
    mistakes: list[Mistake]
    notes: list[Note]


def report(game: Game, side: Side) -> Work[Report]:
    notes = yield from catch_up([], game, side)
    mistakes: list[Mistake] = []
    for at, note in enumerate(notes):
        # A move that was only put off is not missed, and one chance missed is one mistake.
        excused = {later.move.cell for later in notes[at:]} | {earlier.instead for earlier in mistakes}
        mistakes += [slip for slip in note.mistakes() if slip.instead not in excused - {None}]
        yield
    return Report(side, metrics(notes), objectives(notes), mistakes, notes)


def objectives(notes: list[Note]) -> list[Objective]:
    analysed = {cell for note in notes for cell in note.move.previewed}
    analysed |= {note.move.cell for note in notes if note.move.reason}
    counts = (
        len(analysed),
        sum(note.outcome is not None for note in notes),
        compared(notes),
        sum(bool(answering(notes, stage)) for stage in ANSWERS_TO),
        sum(note.verdict is Support.FULLY for note in notes),
    )
    return [Objective(*objective, done) for objective, done in zip(OBJECTIVES, counts, strict=True)]


def compared(notes: list[Note]) -> int:
    return sum(len(note.move.previewed) == ALTERNATIVES for note in notes)


def answering(notes: list[Note], stage: Stage) -> list[Note]:
    return [note for note in notes if note.change.before.stage is stage and note.answer_to_shift]


def metrics(notes: list[Note]) -> Metrics:
    marks = sum(note.grade.marks for note in notes) // max(len(notes), 1)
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
    return Metrics(
        strategic=_share(90, marks, 20, 80) + 2 * min(5, compared(notes)),
        planning=beyond_chance(predictions),
        adaptability=sum(_FOR_ANSWERS[min(3, len(answering(notes, stage)))] for stage in ANSWERS_TO),
        reasoning=beyond_chance(reasons),
    )


def beyond_chance(answers: Sequence[tuple[Answer, Mapping[Answer, int]]]) -> int:
    """Scores answers, each given with the credit out of 100 that every choice would have earned.

    40 points are for being right more often than a guess. 60 are for beating the same answers dealt
    to the moves at random, so one answer given every time earns none of them, however often it is true.
    """
    count = len(answers)
    if not count:
        return 0
    earned = count * sum(credit[given] for given, credit in answers)
    shuffled = sum(credit[given] for given, _ in answers for _, credit in answers)
    full = 100 * count * count
    return _share(40, earned, full // 4, full) + _share(
        60, earned, shuffled, shuffled + (full - shuffled) * 3 // 4
    )


def _share(points: int, value: int, low: int, high: int) -> int:
    return max(0, min(points, points * (value - low) // (high - low))) if high > low else 0
