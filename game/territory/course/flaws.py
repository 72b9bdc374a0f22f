"""Checks that a position that someone has set makes sense as a puzzle."""

from enum import StrEnum, auto

from game.core.facts import Fact
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.puzzles.solver import decided
from game.territory.rules import board


class Flaw(StrEnum):
    NO_LIBERTY = auto()  # Its figure is a cell of the group.
    ONE_COLOUR = auto()
    NO_MARK = auto()
    ENCLOSED_ALREADY = auto()
    NO_MOVE = auto()


def markable(puzzle: Puzzle) -> int:
    """Returns the cells that can be marked for this puzzle's goal."""
    if not puzzle.goal.marks_stones:
        return puzzle.layout.empty
    return puzzle.stones[puzzle.goal is PuzzleGoal.CAPTURE]


def flaw(puzzle: Puzzle) -> Fact | None:
    for stones in puzzle.stones:
        for group in board.groups(stones):
            if not board.beside(group) & puzzle.layout.empty:
                return Fact(Flaw.NO_LIBERTY, (board.first(group),))
    if not all(puzzle.stones):
        return Fact(Flaw.ONE_COLOUR)
    if not puzzle.targets or puzzle.targets & ~markable(puzzle):
        return Fact(Flaw.NO_MARK)
    if decided(puzzle):
        return Fact(Flaw.ENCLOSED_ALREADY)
    return None if puzzle.legal() else Fact(Flaw.NO_MOVE)
