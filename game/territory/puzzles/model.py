"""The types that describe a puzzle. docs/territory-course.md defines the four goals."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.territory.rules import board
from game.territory.rules.model import Colour

MOST_MOVES = 4
"""The most moves that a puzzle may give its solver."""


class PuzzleGoal(StrEnum):
    CAPTURE = "capture"
    SAVE = "save"
    ENCLOSE = "enclose"
    SPOIL = "spoil"

    @property
    def attacks(self) -> bool:
        """Whether the solver must make something happen, or must stop the opponent from doing so."""
        return self in (PuzzleGoal.CAPTURE, PuzzleGoal.ENCLOSE)

    @property
    def marks_stones(self) -> bool:
        return self in (PuzzleGoal.CAPTURE, PuzzleGoal.SAVE)

    @property
    def opposed(self) -> "PuzzleGoal":
        """The opponent's goal in the same position."""
        if self.marks_stones:
            return PuzzleGoal.SAVE if self.attacks else PuzzleGoal.CAPTURE
        return PuzzleGoal.SPOIL if self.attacks else PuzzleGoal.ENCLOSE


class MarkedBoard(NamedTuple):
    """A board with some cells marked, and no goal."""

    blue: int
    red: int
    targets: int = 0
    to_move: Colour = Colour.BLUE

    @property
    def stones(self) -> tuple[int, int]:
        """The mover's stones, and then the other side's."""
        return (self.red, self.blue) if self.to_move else (self.blue, self.red)

    @property
    def empty(self) -> int:
        return board.ALL ^ self.blue ^ self.red

    def legal(self) -> int:
        return board.legal(*self.stones)

    def after(self, cell: int) -> "MarkedBoard":
        stones = board.place(*self.stones, cell)
        assert stones, f"{board.name(cell)} is not a legal move"
        return MarkedBoard(stones[self.to_move], stones[self.to_move.other], self.targets, self.to_move.other)


@dataclass(frozen=True)
class Puzzle:
    goal: PuzzleGoal
    moves: int
    """How many moves the solver has. The opponent's replies are not counted."""
    blue: int
    red: int
    targets: int
    to_move: Colour = Colour.BLUE

    @property
    def layout(self) -> MarkedBoard:
        return MarkedBoard(self.blue, self.red, self.targets, self.to_move)

    @property
    def stones(self) -> tuple[int, int]:
        return self.layout.stones

    def legal(self) -> int:
        return self.layout.legal()

    def after(self, cell: int) -> "Puzzle":
        """Returns the opponent's puzzle after a legal move. Only the attacker's moves reduce `moves`."""
        return Puzzle(self.goal.opposed, self.moves - self.goal.attacks, *self.layout.after(cell))

    def within(self, moves: int) -> "Puzzle":
        return replace(self, moves=moves)


class Step(NamedTuple):
    """What follows a right move."""

    reply: int | None
    """The opponent's strongest reply, or None if the move has solved the puzzle."""
    then: "Book"


Book: TypeAlias = dict[int, Step]
"""A puzzle's stored solution: every right move in a position, and what follows each."""


def cells(names: str) -> int:
    """Returns the set of cells that a text such as "A1 B2" names."""
    return sum(1 << board.named(name) for name in names.split())


def names(cells: int) -> list[str]:
    return [board.name(cell) for cell in board.each(cells)]
