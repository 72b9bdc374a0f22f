"""A go at a day's three puzzles: the tries in order, and the slips that they come to."""

from collections.abc import Iterable

from game.core.errors import Impossible, NewerData
from game.core.work import finish
from game.territory.course.worksheets import Item
from game.territory.puzzles.attempt import AttemptResult, Exercise
from game.territory.puzzles.catalogue import Catalogue
from game.territory.rules.board import CELLS

COUNT = 3
HINT = CELLS
"""A try is a cell, or this."""
HINTS_A_MOVE = 3


def items(plan: str, catalogue: Catalogue) -> list[Item]:
    """Or BadData."""
    ids = plan.split()
    if len(ids) != COUNT:
        raise Impossible("puzzles")
    if not all(id in catalogue for id in ids):
        raise NewerData
    return [Item(id, puzzle, book) for id, puzzle, _, book, _ in map(catalogue.__getitem__, ids)]


class Go:
    """Each wrong move and each hint is a slip, but the same one is never counted twice."""

    def __init__(self, items: list[Item], tries: Iterable[int] = ()) -> None:
        self.items = items
        self.tries: list[int] = []
        self.slips = [0] * len(items)
        self.solved = 0
        self.hints = 0
        """How many have been taken for the move at hand."""
        self._wrong: set[int] = set()
        self._right: list[int] = []
        self._exercise = items[0].begin(refutes=False)
        for choice in tries:
            self.take(choice)

    @property
    def finished(self) -> bool:
        return self.solved == len(self.items)

    def at_hand(self) -> Exercise:
        """The unsolved puzzle as it stands, for a board to take up."""
        exercise = self.items[self.solved].begin()
        for cell in self._right:
            finish(exercise.attempt(cell))
        return exercise

    def take(self, choice: int) -> None:
        """What counts for nothing, such as a tap on a stone, is left out of the tries."""
        if self.finished or not 0 <= choice <= HINT or choice in self._wrong:
            return
        if choice == HINT:
            if self.hints < HINTS_A_MOVE:
                self.hints += 1
                self._slip(choice)
            return
        told = finish(self._exercise.attempt(choice)).result
        if told.wrong:
            self._wrong.add(choice)
            self._slip(choice)
        elif told.right:
            self._move_on(choice, told)

    def _slip(self, choice: int) -> None:
        self.tries.append(choice)
        self.slips[self.solved] += 1

    def _move_on(self, cell: int, told: AttemptResult) -> None:
        self.tries.append(cell)
        self._right.append(cell)
        self._wrong, self.hints = set(), 0
        if told is AttemptResult.SOLVED:
            self.solved, self._right = self.solved + 1, []
            if not self.finished:
                self._exercise = self.items[self.solved].begin(refutes=False)
