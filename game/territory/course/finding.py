"""Tasks in which no stone is played: the learner taps every cell of some kind."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.work import Work
from game.territory.puzzles.attempt import AttemptResult, Feedback
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules import board


class CellsToFind(NamedTuple):
    cells: Callable[[MarkedBoard], int]
    why_not: Callable[[MarkedBoard, int], Feedback]
    whole_groups: bool = False
    """Whether one tap finds all of a group."""


class FindingExercise:
    def __init__(self, layout: MarkedBoard, sought: CellsToFind) -> None:
        self.layout, self.found = layout, 0
        self._sought, self._cells = sought, sought.cells(layout)

    def hint(self) -> Work[int]:
        yield
        return board.first(self._cells & ~self.found)

    def attempt(self, choice: int) -> Work[Feedback]:
        yield
        if self.found >> choice & 1:
            return Feedback(AttemptResult.FOUND_ALREADY)
        if not self._cells >> choice & 1:
            return self._sought.why_not(self.layout, choice)
        self.found |= _group_at(self.layout, choice) if self._sought.whole_groups else 1 << choice
        return Feedback(AttemptResult.SOLVED if self.found == self._cells else AttemptResult.GO_ON)


def _group_at(layout: MarkedBoard, cell: int) -> int:
    return sum(board.flood(side & 1 << cell, side) for side in layout.stones)


def _in_atari(layout: MarkedBoard) -> int:
    every = (group for side in layout.stones for group in board.groups(side))
    return sum(group for group in every if (board.beside(group) & layout.empty).bit_count() == 1)


def _allowed(layout: MarkedBoard, cell: int) -> Feedback:
    if not layout.empty >> cell & 1:
        return Feedback(AttemptResult.OCCUPIED)
    return Feedback(AttemptResult.ALLOWED, (cell,), 1 << cell)


def _not_territory(layout: MarkedBoard, cell: int) -> Feedback:
    if not layout.empty >> cell & 1:
        return Feedback(AttemptResult.OCCUPIED)
    return Feedback(AttemptResult.NOT_TERRITORY, look_at=board.flood(1 << cell, layout.empty))


def _intruders(layout: MarkedBoard) -> int:
    return board.flood(board.beside(layout.targets) & layout.red, layout.red)


LIBERTIES = CellsToFind(
    lambda layout: board.beside(layout.targets) & layout.empty,
    lambda layout, _: Feedback(AttemptResult.NOT_LIBERTY, look_at=layout.targets),
)
IN_ATARI = CellsToFind(
    _in_atari,
    lambda layout, cell: Feedback(AttemptResult.NOT_IN_ATARI, look_at=_group_at(layout, cell)),
    True,
)
GROUP = CellsToFind(
    lambda layout: board.flood(layout.targets, layout.blue) & ~layout.targets,
    lambda layout, cell: (
        Feedback(AttemptResult.FOUND_ALREADY)
        if layout.targets >> cell & 1
        else Feedback(AttemptResult.NOT_IN_GROUP, look_at=_group_at(layout, cell))
    ),
)
ILLEGAL = CellsToFind(lambda layout: layout.empty & ~layout.legal(), _allowed)
TERRITORY = CellsToFind(lambda layout: board.enclosed(layout.blue, layout.red), _not_territory)
INTRUDERS = CellsToFind(_intruders, lambda layout, _: Feedback(AttemptResult.NOT_INTRUDER), True)
