"""Looks up lessons by id, and reads their tasks from their records."""

from functools import cache
from typing import NamedTuple

from game.territory.content.lesson_records import RECORDS
from game.territory.content.model import Shows, TaskKind
from game.territory.puzzles.model import MarkedBoard, Puzzle, PuzzleGoal
from game.territory.rules.board import CELLS

LESSONS = {lesson.id: lesson for lesson in RECORDS}


class Task(NamedTuple):
    lesson: str
    number: int
    """Its place in the lesson, counted from 1."""
    ask: TaskKind
    moves: int
    shows: Shows
    layout: MarkedBoard
    line: tuple[int, ...]
    """The moves that a question is about."""

    @property
    def id(self) -> str:
        return f"{self.lesson}/{self.number}"

    @property
    def puzzle(self) -> Puzzle | None:
        """The task as a puzzle, or None if it is not one that the solver judges."""
        goal = PuzzleGoal.CAPTURE if self.ask is TaskKind.CHASE else PuzzleGoal.__members__.get(self.ask.name)
        return Puzzle(goal, self.moves, *self.layout) if goal else None


def number(lesson: str) -> int:
    return list(LESSONS).index(lesson) + 1


def title(lesson: str) -> str:
    return LESSONS[lesson].title()


@cache
def tasks(lesson: str) -> list[Task]:
    rows = [row.split() for row in LESSONS[lesson].boards.strip().splitlines()]
    boards = ["".join(lines) for lines in zip(*rows, strict=True)]
    found = []
    for at, (spec, marks) in enumerate(zip(LESSONS[lesson].tasks, boards, strict=True), 1):
        assert len(marks) == CELLS, f"Board {at} of {lesson} is not 8 by 8"
        layout = MarkedBoard(_cells(marks, "Bb"), _cells(marks, "Rr"), _cells(marks, "br*"))
        line = tuple(marks.index(digit) for digit in "12345" if digit in marks)
        found.append(Task(lesson, at, *spec, layout, line))
    return found


def _cells(marks: str, wanted: str) -> int:
    return sum(1 << cell for cell, mark in enumerate(marks) if mark in wanted)
