"""Lessons and puzzles that a teacher sets, and the tries that a pupil hands back."""

import string
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core import codec, limits
from game.core.errors import Impossible, NewerData
from game.core.work import Work
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS, Task
from game.territory.content.model import TaskKind
from game.territory.course.drills import FAULTS, Drill
from game.territory.course.finding import FindingExercise
from game.territory.course.flaws import flaw
from game.territory.course.questions import CoachQuestion
from game.territory.puzzles import addresses
from game.territory.puzzles.attempt import Exercise, PuzzleAttempt
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import Book, Puzzle, PuzzleGoal
from game.territory.puzzles.solver import LadderSolver, Solver, settled_answers

MOST_LESSONS, MOST_PUZZLES, MOST_POSITIONS = 6, 30, 8
WRONG_KEPT = 3
"""How many wrong tries at one task are kept. With these limits a pupil's tries always fit in a link."""
PRACTICE = 6
OWN = "own/"

_MOST_TRIES = 16
_CHOICES = string.digits + string.ascii_letters + "-_"
_HINTED = "?"


@dataclass(frozen=True)
class Worksheet:
    title: str
    lessons: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    positions: tuple[Puzzle, ...] = ()


@dataclass(frozen=True)
class Answers:
    worksheet: Worksheet
    player: str
    tries: tuple[str, ...]
    """One `Tries.text` for each item, in order. A released lesson must therefore never change its length."""


class Tries(NamedTuple):
    """A pupil's tries at one task: every right choice and the first few wrong ones, in order."""

    choices: tuple[int, ...] = ()
    hinted: bool = False

    @property
    def text(self) -> str:
        return _HINTED * self.hinted + "".join(_CHOICES[choice] for choice in self.choices)

    @classmethod
    def read(cls, text: str) -> "Tries":
        choices = text.removeprefix(_HINTED)
        if len(choices) > _MOST_TRIES or not set(choices) <= set(_CHOICES):
            raise Impossible("tries")
        return cls(tuple(map(_CHOICES.index, choices)), choices != text)


class Item(NamedTuple):
    """One task of a worksheet."""

    id: str
    """An id that never changes: "ladder/3", "c-017", or "own/" and the position's checksum."""
    source: Task | Puzzle
    book: Book | None = None

    @property
    def task(self) -> Task | None:
        return self.source if isinstance(self.source, Task) else None

    def begin(self, refutes: bool = True) -> Exercise:
        """Starts an exercise for this task. With `refutes`, a wrong move is answered on the board."""
        source = self.source
        if isinstance(source, Puzzle):
            return PuzzleAttempt(source, self.book, refutes)
        if puzzle := source.puzzle:
            solver = LadderSolver if source.ask is TaskKind.CHASE else Solver
            return PuzzleAttempt(puzzle, None, refutes, solver)
        if source.ask in FAULTS:
            return Drill(source.layout, FAULTS[source.ask])
        if source.line:
            return CoachQuestion(source.layout, source.line)
        return FindingExercise(source.layout, source.ask)


def check(worksheet: Worksheet) -> None:
    """Raises BadData if a worksheet is empty or breaks a limit. Its ids are checked by `items`."""
    if len(worksheet.title) > limits.NAME_CHARACTERS:
        raise Impossible("title")
    parts = {"lessons": MOST_LESSONS, "puzzles": MOST_PUZZLES, "positions": MOST_POSITIONS}
    for part, most in parts.items():
        some = getattr(worksheet, part)
        if len(some) > most or len(set(some)) < len(some):
            raise Impossible(part)
    if not any(getattr(worksheet, part) for part in parts):
        raise Impossible("tasks")
    if any(flaw(addresses.possible(puzzle)) for puzzle in worksheet.positions):
        raise Impossible("positions")


def items(worksheet: Worksheet, catalogue: Catalogue) -> list[Item]:
    """Returns a worksheet's tasks in order. Raises BadData if the worksheet cannot be used."""
    check(worksheet)
    if not all(id in LESSONS for id in worksheet.lessons):
        raise NewerData
    return [
        *(Item(task.id, task) for lesson in worksheet.lessons for task in lessons.tasks(lesson)),
        *puzzle_items(worksheet.puzzles, catalogue),
        *(Item(f"{OWN}{codec.checksum(puzzle):08x}", puzzle) for puzzle in worksheet.positions),
    ]


def puzzle_items(ids: Sequence[str], catalogue: Catalogue) -> list[Item]:
    """Returns shipped puzzles as tasks. Raises NewerData if this release does not have one of them."""
    if not all(id in catalogue for id in ids):
        raise NewerData
    return [Item(record.id, record.puzzle, record.book) for record in map(catalogue.__getitem__, ids)]


def choose(
    catalogue: Catalogue,
    goal: PuzzleGoal | None,
    grade: PuzzleGrade | None,
    count: int,
    used: Container[str] = (),
) -> tuple[str, ...]:
    """Returns up to `count` puzzles of a theme and grade, spread evenly from the easiest to the hardest.

    It avoids the `used` puzzles as long as enough others are left.
    """
    every = catalogue.ids(goal, grade)
    count = min(count, len(every), MOST_PUZZLES)
    fresh = [id for id in every if id not in used]
    ids = fresh if len(fresh) >= count else every
    return tuple(ids[at * len(ids) // count] for at in range(count))


def practice_for(item: Item, catalogue: Catalogue, title: str) -> Worksheet:
    """Returns a worksheet of the item's lesson or of similar puzzles. A teacher's position counts as easy."""
    if isinstance(item.source, Task):
        return Worksheet(title, lessons=(item.source.lesson,))
    grade = catalogue.grade(item.id) if item.id in catalogue else PuzzleGrade.EASY
    alike = choose(catalogue, item.source.goal, grade, PRACTICE + 1)
    return Worksheet(title, puzzles=tuple(id for id in alike if id != item.id)[:PRACTICE])


def read_position(token: str) -> Work[Puzzle | None]:
    """Returns the puzzle in a token, or None if it has no solution. Raises BadData if it is damaged."""
    puzzle = addresses.read_puzzle(token)
    return puzzle if not flaw(puzzle) and (yield from settled_answers(puzzle)) else None
