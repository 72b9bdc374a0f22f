"""The coach's note on each move of one side."""

from dataclasses import dataclass

from game.core.work import Work
from game.territory.coach import answers, quality
from game.territory.coach.answers import PredictionResult, Support
from game.territory.coach.effects import DRAWBACKS, BoardChange, Effect, Force, effects
from game.territory.coach.mistakes import Mistake, MistakeKind, find_mistake
from game.territory.coach.quality import MoveGrade
from game.territory.rules.model import Colour, Game, Move, Prediction, Reason, Stage

ANSWERS_TO = {
    Stage.INTERMEDIATE: (Reason.PROTECT, Reason.CAPTURE, Reason.EXPAND),
    Stage.ADVANCED: (Reason.BLOCK, Reason.CAPTURE, Reason.EXPAND),
}
"""The kinds of effect that count as a good reply to the computer's strategy in each later stage."""


@dataclass
class Note:
    move: Move
    change: BoardChange
    effects: list[Effect]
    support: dict[Reason, Support]
    grade: MoveGrade
    outcomes: dict[Prediction, PredictionResult] | None = None
    """The result of every possible prediction, or None until the learner's prediction is settled."""

    @property
    def number(self) -> int:
        return self.change.after.played

    @property
    def verdict(self) -> Support | None:
        return self.support[self.move.reason] if self.move.reason else None

    @property
    def outcome(self) -> PredictionResult | None:
        return self.outcomes[self.move.prediction] if self.outcomes and self.move.prediction else None

    @property
    def foreseeable(self) -> bool:
        """Whether any prediction would have come true. If none would, the learner's is not scored."""
        return any(outcome.true for outcome in (self.outcomes or {}).values())

    @property
    def answer_to_shift(self) -> Effect | None:
        """The effect that makes this move a good reply to the opponent's current strategy, if it is one."""
        before, after = self.change.before, self.change.after
        scored = self.change.captured or after.enclosed() & ~before.enclosed()
        unharmed = all(effect.kind not in DRAWBACKS for effect in self.effects)
        if self.grade.marks < quality.SOUND and not (scored and unharmed):
            return None
        wanted = ANSWERS_TO.get(before.stage, ())
        for effect in self.effects:
            # Only a finished enclosure counts as a reply. Starting one does not.
            needed = Force.DECISIVE if effect.reason is Reason.EXPAND else Force.CLEAR
            if effect.reason in wanted and effect.force >= needed:
                return effect
        return None

    def mistakes(self) -> list[Mistake]:
        found = [mistake] if (mistake := find_mistake(self.change, self.grade)) else []
        if self.verdict is Support.NONE:
            found.append(Mistake(MistakeKind.UNSUPPORTED_REASON, self.number, self.move.cell))
        if self.outcome and self.foreseeable and not self.outcome.true:
            found.append(Mistake(MistakeKind.WRONG_PREDICTION, self.number, self.move.cell))
        return found


def catch_up(notes: list[Note], game: Game, side: Colour) -> Work[list[Note]]:
    """Adds a note for each new move of this side, and settles the predictions that are due."""
    for index in range(side + 2 * len(notes), len(game.moves), 2):
        move = game.moves[index]
        change = BoardChange(game.seen_by(side, index), game.seen_by(side, index + 1), move.cell, side)
        found = effects(change)
        graded = yield from quality.grade(change.before, move.cell)
        notes.append(Note(move, change, found, answers.support(found, index), graded))
        window = notes[-3:]
        if len(window) == 3 and window[0].move.prediction:
            window[0].outcomes = answers.outcomes(
                game, window[0].number - 1, [note.effects for note in window]
            )
        yield
    return notes
