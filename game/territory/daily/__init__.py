"""A day's three puzzles, and the count of a player's mistakes in them."""

from collections.abc import Iterable

from game.core.challenges import TryOutcome, TryResult, win
from game.core.daily import OwnScreen
from game.core.description import later
from game.core.errors import Impossible, NewerData
from game.core.work import finish
from game.territory.course.worksheets import Item
from game.territory.daily import words
from game.territory.puzzles.attempt import AttemptResult, Exercise
from game.territory.puzzles.catalogue import FILE, Catalogue
from game.territory.rules.board import CELLS

COUNT = 3
HINT = CELLS
"""Stands for a hint in a list of tries. Every other try is a cell."""
HINTS_PER_MOVE = 3


def items(plan: str, catalogue: Catalogue) -> list[Item]:
    """Returns the puzzles that a plan names. Raises BadData unless it names three that exist."""
    ids = plan.split()
    if len(ids) != COUNT:
        raise Impossible("puzzles")
    if not all(id in catalogue for id in ids):
        raise NewerData
    return [Item(id, puzzle, book) for id, puzzle, _, book, _ in map(catalogue.__getitem__, ids)]


class PuzzleRun:
    """One pass through the puzzles. Each wrong move and each hint is a mistake, but none counts twice."""

    def __init__(self, items: list[Item], tries: Iterable[int] = ()) -> None:
        self.items = items
        self.tries: list[int] = []
        self.mistakes = [0] * len(items)
        self.solved = 0
        self.hints = 0
        """How many hints have been taken for the current move."""
        self._wrong: set[int] = set()
        self._right: list[int] = []
        self._exercise = items[0].begin(refutes=False)
        for choice in tries:
            self.take(choice)

    @property
    def finished(self) -> bool:
        return self.solved == len(self.items)

    @property
    def result(self) -> TryResult:
        return win(sum(self.mistakes)) if self.finished else TryResult(TryOutcome.UNDER_WAY)

    def current_exercise(self) -> Exercise:
        """Returns the current puzzle, with the right moves so far already played."""
        exercise = self.items[self.solved].begin()
        for cell in self._right:
            finish(exercise.attempt(cell))
        return exercise

    def take(self, choice: int) -> None:
        """Plays a cell or takes a hint. A choice that changes nothing, such as a stone, is not recorded."""
        if self.finished or not 0 <= choice <= HINT or choice in self._wrong:
            return
        if choice == HINT:
            if self.hints < HINTS_PER_MOVE:
                self.hints += 1
                self._count_mistake(choice)
            return
        result = finish(self._exercise.attempt(choice)).result
        if result.wrong:
            self._wrong.add(choice)
            self._count_mistake(choice)
        elif result.right:
            self._move_on(choice, result)

    def _count_mistake(self, choice: int) -> None:
        self.tries.append(choice)
        self.mistakes[self.solved] += 1

    def _move_on(self, cell: int, result: AttemptResult) -> None:
        self.tries.append(cell)
        self._right.append(cell)
        self._wrong, self.hints = set(), 0
        if result is AttemptResult.SOLVED:
            self.solved, self._right = self.solved + 1, []
            if not self.finished:
                self._exercise = self.items[self.solved].begin(refutes=False)


PLAY = OwnScreen(
    content=FILE,
    setup=lambda challenge, data: items(challenge.plan, Catalogue(data.decode())),
    result=lambda puzzles, tries: PuzzleRun(puzzles, tries).result,
    preview=words.preview,
    page=later("game.territory.daily.page:DailyPuzzlesPage"),
)
