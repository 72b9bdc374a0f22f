"""Judges a learner's tries at a task on the board."""

from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from game.core.work import Work
from game.territory.puzzles.model import Book, MarkedBoard, Puzzle, Step
from game.territory.puzzles.solver import NotSettled, Solver
from game.territory.rules import board


class AttemptResult(StrEnum):
    SOLVED = auto()
    GO_ON = auto()
    # Tries that are not judged, and so do not count as mistakes.
    OCCUPIED = auto()
    NO_LIBERTY = auto()
    FOUND_ALREADY = auto()
    NOT_SETTLED = auto()
    # Wrong moves.
    ANSWERED = auto()
    OUT_OF_MOVES = auto()
    CAPTURED = auto()
    ENCLOSED = auto()
    NO_ATARI = auto()
    APART = auto()
    JOINED = auto()
    OUTSIDE = auto()
    # Wrong taps and choices.
    NOT_LIBERTY = auto()
    NOT_IN_ATARI = auto()
    NOT_IN_GROUP = auto()
    ALLOWED = auto()
    NOT_TERRITORY = auto()
    NOT_INTRUDER = auto()
    NOT_SHOWN = auto()
    DID_NOT_HAPPEN = auto()

    @property
    def right(self) -> bool:
        return self in (AttemptResult.SOLVED, AttemptResult.GO_ON)

    @property
    def wrong(self) -> bool:
        return not self.right and self not in (
            AttemptResult.OCCUPIED,
            AttemptResult.NO_LIBERTY,
            AttemptResult.FOUND_ALREADY,
            AttemptResult.NOT_SETTLED,
        )


class Feedback(NamedTuple):
    result: AttemptResult
    line: tuple[int, ...] = ()
    """The moves to show, the learner's first. After a wrong try they are taken back."""
    look_at: int = 0
    """The cells that explain the result: stones whose liberties matter, or a path of empty cells."""


class Exercise(Protocol):
    @property
    def layout(self) -> MarkedBoard:
        """The board as it is now. Only a right try changes it."""

    @property
    def found(self) -> int:
        """The cells found so far, in a task that asks the learner to find cells."""

    def hint(self) -> Work[int | None]:
        """Returns a choice that is right at this point, or None if the solver finds none."""

    def attempt(self, choice: int) -> Work[Feedback]:
        """Judges a choice, which is a cell or the number of a question's answer."""


def refused(layout: MarkedBoard, cell: int) -> Feedback | None:
    if not layout.empty >> cell & 1:
        return Feedback(AttemptResult.OCCUPIED)
    return None if board.place(*layout.stones, cell) else Feedback(AttemptResult.NO_LIBERTY)


def _one_move_short(after: Puzzle, line: list[int]) -> bool:
    """Returns whether the line leaves a target in atari, so that the board does not show why it failed."""
    layout = after.layout
    for cell in line:
        layout = layout.after(cell)
    targets = after.targets if after.goal.marks_stones else 0
    owner = layout.red if targets & layout.red else layout.blue
    stones = layout.blue | layout.red
    return any(board.liberties(group, stones).bit_count() == 1 for group in board.groups(owner, targets))


class PuzzleAttempt:
    """An `Exercise` for a puzzle. If the puzzle has no book, the solver judges each move when it is made."""

    found = 0

    def __init__(
        self, puzzle: Puzzle, book: Book | None = None, refutes: bool = True, solver: type[Solver] = Solver
    ) -> None:
        self.puzzle = puzzle
        """The puzzle after the right moves so far."""
        self._book, self._refutes, self._solver = book, refutes, solver

    @property
    def layout(self) -> MarkedBoard:
        return self.puzzle.layout

    def hint(self) -> Work[int | None]:
        if self._book:
            return min(self._book)
        solver = self._solver(self.puzzle)
        with suppress(NotSettled):
            cell = yield from solver.strongest(self.puzzle)
            if cell is not None and (yield from solver.works(self.puzzle, cell)):
                return cell
        return None

    def attempt(self, choice: int) -> Work[Feedback]:
        if feedback := refused(self.layout, choice):
            return feedback
        try:
            return (yield from self._judge(choice))
        except NotSettled:
            return Feedback(AttemptResult.NOT_SETTLED)

    def _judge(self, choice: int) -> Work[Feedback]:
        after, solver = self.puzzle.after(choice), self._solver(self.puzzle)
        if self._book is not None:
            step = self._book.get(choice)
        elif (yield from solver.works(self.puzzle, choice)):
            step = Step((yield from solver.reply(after)), {})
        else:
            step = None
        if step is None:
            goal = self.puzzle.goal
            loss = AttemptResult.CAPTURED if goal.marks_stones else AttemptResult.ENCLOSED
            line = (yield from solver.refutation(after)) if self._refutes else []
            if goal.attacks:
                loss = AttemptResult.OUT_OF_MOVES if _one_move_short(after, line) else AttemptResult.ANSWERED
            return Feedback(loss, (choice, *line))
        if step.reply is None:
            self.puzzle = after
            return Feedback(AttemptResult.SOLVED, (choice,))
        self.puzzle, self._book = after.after(step.reply), step.then or None
        return Feedback(AttemptResult.GO_ON, (choice, step.reply))
