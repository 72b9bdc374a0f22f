"""Tasks of one move, judged by the rules alone. The learner is blue."""

from collections.abc import Callable

from game.core.work import Work
from game.territory.content.model import TaskKind
from game.territory.puzzles.attempt import AttemptResult, Feedback, refused
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules import board

Fault = Callable[[MarkedBoard, int], Feedback | None]
"""A function that takes the board after a move and the move's cell, and returns what is wrong, or None."""


class Drill:
    found = 0

    def __init__(self, layout: MarkedBoard, fault: Fault) -> None:
        self.layout, self._fault = layout, fault

    def hint(self) -> Work[int]:
        yield
        layout = self.layout
        return next(cell for cell in board.each(layout.legal()) if not self._fault(layout.after(cell), cell))

    def attempt(self, choice: int) -> Work[Feedback]:
        yield
        if feedback := refused(self.layout, choice) or self._fault(self.layout.after(choice), choice):
            return feedback
        self.layout = self.layout.after(choice)
        return Feedback(AttemptResult.SOLVED, (choice,))


def _one_group(cells: int, stones: int) -> bool:
    return board.flood(cells & -cells, stones) & cells == cells


def _captured(after: MarkedBoard, cell: int) -> Feedback | None:
    liberties = board.beside(board.flood(1 << cell, after.blue)) & after.empty
    if liberties.bit_count() == 1:
        return Feedback(AttemptResult.CAPTURED, (cell, board.first(liberties)))
    return None


def atari(after: MarkedBoard, cell: int) -> Feedback | None:
    """The marked group must have one liberty, and red must not be able to capture the new stone at once."""
    if (board.beside(after.targets) & after.empty).bit_count() > 1:
        return Feedback(AttemptResult.NO_ATARI, (cell,), after.targets)
    return _captured(after, cell)


def connect(after: MarkedBoard, cell: int) -> Feedback | None:
    """The marked stones must now be one group."""
    if _one_group(after.targets, after.blue):
        return None
    links = [at for at in board.each(after.legal()) if _one_group(after.targets, after.blue | 1 << at)]
    return Feedback(AttemptResult.APART, (cell, *links[:1]))


def cut(after: MarkedBoard, cell: int) -> Feedback | None:
    """No red move may make the marked stones one group, or capture the new stone."""
    for reply in board.each(after.legal()):
        if _one_group(after.targets, after.red | 1 << reply):
            return Feedback(AttemptResult.JOINED, (cell, reply))
    return _captured(after, cell)


def intrude(after: MarkedBoard, cell: int) -> Feedback | None:
    """No marked cell may be red's territory, and red must not be able to capture the new stone at once."""
    if board.enclosed(after.red, after.blue) & after.targets:
        return Feedback(AttemptResult.OUTSIDE, (cell,))
    return _captured(after, cell)


FAULTS = {TaskKind.ATARI: atari, TaskKind.CONNECT: connect, TaskKind.CUT: cut, TaskKind.INTRUDE: intrude}
