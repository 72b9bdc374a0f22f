"""Works out one side's four metrics, five objectives and mistakes from the game's moves alone."""

from enum import IntEnum
from typing import NamedTuple

from game.core.work import Work
from game.territory.coach import metrics
from game.territory.coach.answers import Support
from game.territory.coach.metrics import Cost, Metrics
from game.territory.coach.mistakes import Mistake
from game.territory.coach.notes import ANSWERS_TO, Note, catch_up
from game.territory.rules.model import Colour, Game, Setup


class LearningGoal(IntEnum):
    ANALYZE = 0
    PLAN = 1
    COMPARE = 2
    ADAPT = 3
    JUSTIFY = 4


TARGETS = {
    LearningGoal.ANALYZE: 10,
    LearningGoal.PLAN: 5,
    LearningGoal.COMPARE: metrics.COMPARISONS,
    LearningGoal.ADAPT: 2,
    LearningGoal.JUSTIFY: 5,
}


class GoalProgress(NamedTuple):
    aim: LearningGoal
    done: int
    target: int
    """The count that meets the objective, or 0 if this game does not have it."""

    @property
    def met(self) -> bool:
        return 0 < self.target <= self.done


class CoachReport(NamedTuple):
    side: Colour
    metrics: Metrics
    costs: list[list[Cost]]
    """What each metric lost its points to."""
    objectives: list[GoalProgress]
    mistakes: list[Mistake]
    notes: list[Note]

    def note_on(self, mistake: Mistake) -> Note:
        return self.notes[(mistake.move - 1) // 2]


def report(game: Game, side: Colour) -> Work[CoachReport]:
    notes = yield from catch_up([], game, side)
    mistakes: list[Mistake] = []
    for at, note in enumerate(notes):
        # A better move is no mistake if it was played later, or if an earlier mistake already names it.
        excused = {later.move.cell for later in notes[at:]} | {earlier.instead for earlier in mistakes}
        mistakes += [slip for slip in note.mistakes() if slip.instead not in excused - {None}]
        yield
    costs = metrics.costs(notes, game.setup.previews)
    return CoachReport(
        side, Metrics(*map(metrics.score, costs)), costs, objectives(notes, game.setup), mistakes, notes
    )


def objectives(notes: list[Note], setup: Setup) -> list[GoalProgress]:
    analysed = {cell for note in notes for cell in note.move.previewed}
    analysed |= {note.move.cell for note in notes if note.move.reason}
    counts = (
        len(analysed),
        sum(note.outcome is not None for note in notes),
        metrics.compared(notes),
        sum(bool(metrics.answering(notes, stage)) for stage in ANSWERS_TO),
        _justified(notes),
    )
    targets = TARGETS if setup.previews else TARGETS | {LearningGoal.COMPARE: 0}
    return [GoalProgress(aim, done, targets[aim]) for aim, done in zip(LearningGoal, counts, strict=True)]


def _justified(notes: list[Note]) -> int:
    """Counts the fully right reasons, less those that had a better one. Luck alone would otherwise reach
    5."""
    verdicts = [(note.verdict, max(note.support.values())) for note in notes if note.verdict is not None]
    return max(0, sum((given is Support.FULLY) - (given < best) for given, best in verdicts))
