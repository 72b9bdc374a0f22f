"""Tasks in which no stone is played: the learner taps every cell of some kind."""

from game.core.work import Work
from game.territory.content.model import TaskKind
from game.territory.puzzles.attempt import AttemptResult, Feedback
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules import board


class FindingExercise:
    def __init__(self, layout: MarkedBoard, kind: TaskKind) -> None:
        self.layout, self.found = layout, 0
        self._kind, self._cells = kind, _cells_to_find(layout, kind)

    def hint(self) -> Work[int]:
        yield
        return board.first(self._cells & ~self.found)

    def attempt(self, choice: int) -> Work[Feedback]:
        yield
        if self.found >> choice & 1:
            return Feedback(AttemptResult.FOUND_ALREADY)
        if not self._cells >> choice & 1:
            return _why_not(self.layout, self._kind, choice)
        whole_group = self._kind in (TaskKind.FIND_ATARI, TaskKind.FIND_INTRUDERS)
        self.found |= _group_at(self.layout, choice) if whole_group else 1 << choice
        return Feedback(AttemptResult.SOLVED if self.found == self._cells else AttemptResult.GO_ON)


def _group_at(layout: MarkedBoard, cell: int) -> int:
    return sum(board.flood(side & 1 << cell, side) for side in layout.stones)


def _cells_to_find(layout: MarkedBoard, kind: TaskKind) -> int:
    beside_marks, empty = board.beside(layout.targets), layout.empty
    groups = (group for side in layout.stones for group in board.groups(side))
    return {
        TaskKind.FIND_LIBERTIES: beside_marks & empty,
        TaskKind.FIND_ATARI: sum(one for one in groups if (board.beside(one) & empty).bit_count() == 1),
        TaskKind.FIND_GROUP: board.flood(layout.targets, layout.blue) & ~layout.targets,
        TaskKind.FIND_ILLEGAL: empty & ~layout.legal(),
        TaskKind.FIND_TERRITORY: board.enclosed(layout.blue, layout.red),
        TaskKind.FIND_INTRUDERS: board.flood(beside_marks & layout.red, layout.red),
    }[kind]


def _why_not(layout: MarkedBoard, kind: TaskKind, cell: int) -> Feedback:
    tapped, group = 1 << cell, _group_at(layout, cell)
    if kind is TaskKind.FIND_GROUP and tapped & layout.targets:
        return Feedback(AttemptResult.FOUND_ALREADY)
    if kind in (TaskKind.FIND_ILLEGAL, TaskKind.FIND_TERRITORY) and not tapped & layout.empty:
        return Feedback(AttemptResult.OCCUPIED)
    return {
        TaskKind.FIND_LIBERTIES: Feedback(AttemptResult.NOT_LIBERTY, (), layout.targets),
        TaskKind.FIND_ATARI: Feedback(AttemptResult.NOT_IN_ATARI, (), group),
        TaskKind.FIND_GROUP: Feedback(AttemptResult.NOT_IN_GROUP, (), group),
        TaskKind.FIND_ILLEGAL: Feedback(AttemptResult.ALLOWED, (cell,), tapped),
        TaskKind.FIND_TERRITORY: Feedback(AttemptResult.NOT_TERRITORY, (), board.flood(tapped, layout.empty)),
        TaskKind.FIND_INTRUDERS: Feedback(AttemptResult.NOT_INTRUDER),
    }[kind]
