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
        mistakes += [mistake for mistake in note.mistakes() if mistake.instead not in excused - {None}]
        yield
    costs = metrics.costs(notes, game.setup.previews)
    return CoachReport(
        side, Metrics(*map(metrics.score, costs)), costs, objectives(notes, game.setup), mistakes, notes
    )


def objectives(notes: list[Note], setup: Setup) -> list[GoalProgress]:
    analysed = {cell for note in notes for cell in note.move.previewed}
    analysed |= {note.move.cell for note in notes if note.move.reason}
    adapted = sum(bool(metrics.answering(notes, stage)) for stage in ANSWERS_TO)
    return [
        GoalProgress(LearningGoal.ANALYZE, len(analysed), 10),
        GoalProgress(LearningGoal.PLAN, sum(note.outcome is not None for note in notes), 5),
        GoalProgress(LearningGoal.COMPARE, metrics.compared(notes), metrics.COMPARISONS * setup.previews),
        GoalProgress(LearningGoal.ADAPT, adapted, 2),
        GoalProgress(LearningGoal.JUSTIFY, _justified(notes), 5),
    ]


def _justified(notes: list[Note]) -> int:
    """Counts the fully right reasons, less those that had a better one, so that luck is not enough."""
    verdicts = [(note.verdict, max(note.support.values())) for note in notes if note.verdict is not None]
    return max(0, sum((given is Support.FULLY) - (given < best) for given, best in verdicts))
