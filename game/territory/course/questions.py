"""Tasks that ask for a reason or a prediction about given moves. The game's coach judges the answer."""

from game.core.work import Work
from game.territory.coach import answers
from game.territory.coach.effects import BoardChange, Effect, effects
from game.territory.puzzles.attempt import AttemptResult, Feedback
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules.board import first
from game.territory.rules.model import Colour, Game, Move, Position, Reason, Setup

_PLAYED = 10
"""Each position counts as the one after move 10, because the coach judges an opening more leniently."""


class CoachQuestion:
    """One question. `line` is blue's move, and for a prediction also the four moves after it."""

    found = 0

    def __init__(self, layout: MarkedBoard, line: tuple[int, ...]) -> None:
        self.layout, self.line = layout, line
        self._layouts = [layout]
        for cell in line:
            self._layouts.append(self._layouts[-1].after(cell))
        self._right = self._reasons() if len(line) == 1 else self._predictions()

    def hint(self) -> Work[int]:
        yield
        return first(self._right)

    def attempt(self, choice: int) -> Work[Feedback]:
        yield
        if self._right >> choice & 1:
            self.layout = self._layouts[-1]
            return Feedback(AttemptResult.SOLVED, self.line)
        if choice not in list(Reason):
            return Feedback(AttemptResult.NOT_SETTLED)  # Only an altered link holds a fifth answer.
        if len(self.line) > 1:
            return Feedback(AttemptResult.DID_NOT_HAPPEN, self.line)
        return Feedback(AttemptResult.NOT_SHOWN, self.line, self._effects(0)[0].cells)

    def _effects(self, at: int) -> list[Effect]:
        before = Position(*self._layouts[at].stones, _PLAYED + at)
        return effects(BoardChange.of(before, self.line[at], Colour.BLUE))

    def _reasons(self) -> int:
        support = answers.support(self._effects(0), _PLAYED)
        return sum(1 << reason for reason, how in support.items() if how is answers.Support.FULLY)

    def _predictions(self) -> int:
        boards = [(layout.blue, layout.red) for layout in self._layouts]
        game = Game(Setup(), [Move(0)] * _PLAYED + [*map(Move, self.line)], boards[:1] * _PLAYED + boards)
        outcomes = answers.outcomes(game, _PLAYED, [*map(self._effects, range(0, len(self.line), 2))])
        return sum(1 << prediction for prediction, outcome in outcomes.items() if outcome.true)
