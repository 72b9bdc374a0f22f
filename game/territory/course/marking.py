"""Marks a pupil's answers by judging every try again. A result link holds tries, and no marks."""

from copy import copy
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.errors import Impossible
from game.core.work import Work
from game.territory.course.worksheets import Answers, Item, Tries, Worksheet, items
from game.territory.puzzles.attempt import AttemptResult, Exercise
from game.territory.puzzles.catalogue import Catalogue


class TaskResult(StrEnum):
    UNTRIED = auto()
    UNSOLVED = auto()
    HELPED = auto()  # Solved after a wrong try or a hint.
    SOLVED = auto()


class TaskMark(NamedTuple):
    item: Item
    tries: Tries
    solved: bool = False
    wrong: tuple[int, ...] = ()
    right: tuple[int, ...] = ()
    right_before_wrong: int = 0
    """How many of the right choices came before the first wrong one."""

    def after(self, choice: int, result: AttemptResult) -> "TaskMark":
        mark = self._replace(tries=self.tries._replace(choices=(*self.tries.choices, choice)))
        if result.right:
            early = self.right_before_wrong + (not self.wrong)
            return mark._replace(
                solved=result is AttemptResult.SOLVED, right=(*self.right, choice), right_before_wrong=early
            )
        return mark._replace(wrong=(*self.wrong, choice)) if result.wrong else self

    @property
    def tried(self) -> bool:
        return bool(self.tries.choices)

    @property
    def hinted(self) -> bool:
        return self.tries.hinted

    @property
    def result(self) -> TaskResult:
        if self.solved:
            return TaskResult.HELPED if self.wrong or self.hinted else TaskResult.SOLVED
        return TaskResult.UNSOLVED if self.tried or self.hinted else TaskResult.UNTRIED

    @property
    def first_wrong(self) -> int | None:
        return self.wrong[0] if self.wrong else None


class WorksheetMarker:
    """Marks worksheets. Use one for a whole class: it remembers each try that it has judged."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._items: dict[Worksheet, list[Item]] = {}
        self._judged: dict[tuple[object, tuple[int, ...], int], tuple[AttemptResult, Exercise]] = {}

    def items(self, worksheet: Worksheet) -> list[Item]:
        if worksheet not in self._items:
            self._items[worksheet] = items(worksheet, self._catalogue)
        return self._items[worksheet]

    def mark(self, answers: Answers) -> Work[list[TaskMark]]:
        """Returns a mark for each task. Raises BadData before any work if the answers cannot be read."""
        tasks = self.items(answers.worksheet)
        if len(answers.tries) != len(tasks):
            raise Impossible("tries")
        return self._mark_all(tasks, [*map(Tries.read, answers.tries)])

    def _mark_all(self, tasks: list[Item], tries: list[Tries]) -> Work[list[TaskMark]]:
        marks = []
        for item, its_tries in zip(tasks, tries, strict=True):
            marks.append((yield from self._mark_one(item, its_tries)))
            yield
        return marks

    def _mark_one(self, item: Item, tries: Tries) -> Work[TaskMark]:
        mark, exercise = TaskMark(item, Tries(hinted=tries.hinted)), None
        for choice in tries.choices:
            key = (item.source, mark.right, choice)
            if key not in self._judged:
                after = copy(exercise) if exercise else item.begin(refutes=False)
                self._judged[key] = (yield from after.attempt(choice)).result, after
            result, exercise = self._judged[key]
            mark = mark.after(choice, result)
            if mark.solved:
                break
        return mark


def resumed(item: Item, right: tuple[int, ...]) -> Work[Exercise]:
    """Returns the item's exercise after these right choices have been made."""
    exercise = item.begin()
    for choice in right:
        yield from exercise.attempt(choice)
    return exercise
