"""Reads and writes content/puzzles.json, which docs/maintainers/territory.md describes."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from game.territory.puzzles.model import Book, Puzzle, PuzzleGoal, Step, cells, names
from game.territory.rules import board

FILE = "territory/puzzles.json"


class PuzzleGrade(StrEnum):
    """A puzzle is graded once, when it is added. Days and assignments rely on its grade never changing."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class PuzzleRecord(NamedTuple):
    id: str
    puzzle: Puzzle
    difficulty: int
    book: Book
    grade: PuzzleGrade


class Catalogue:
    """The shipped puzzles, easiest first. Each is unpacked only when it is asked for."""

    def __init__(self, text: str) -> None:
        self._rows: dict[str, dict[str, Any]] = {row["id"]: row for row in json.loads(text)}

    def __contains__(self, id: str) -> bool:
        return id in self._rows

    def __getitem__(self, id: str) -> PuzzleRecord:
        row = self._rows[id]
        return PuzzleRecord(
            id, read_position(row), row["difficulty"], _read_book(row["book"]), self.grade(id)
        )

    def ids(self, goal: PuzzleGoal | None = None, grade: PuzzleGrade | None = None) -> list[str]:
        return [
            id
            for id, row in self._rows.items()
            if goal in (None, row["goal"]) and grade in (None, row["grade"])
        ]

    def grade(self, id: str) -> PuzzleGrade:
        return PuzzleGrade(self._rows[id]["grade"])

    def entries(self) -> list[PuzzleRecord]:
        return [self[id] for id in self._rows]


def read_position(row: dict[str, Any]) -> Puzzle:
    blue, red, targets = (cells(row[part]) for part in ("blue", "red", "targets"))
    return Puzzle(PuzzleGoal(row["goal"]), row["moves"], blue, red, targets)


def written(entries: Iterable[PuzzleRecord]) -> str:
    """Returns the text of puzzles.json: one puzzle on each line, easiest first."""
    grades = list(PuzzleGrade)
    ordered = sorted(entries, key=lambda entry: (grades.index(entry.grade), entry.difficulty, entry.id))
    rows = [
        {
            "id": id,
            "goal": puzzle.goal,
            "moves": puzzle.moves,
            "difficulty": difficulty,
            "grade": grade,
            **{part: " ".join(names(getattr(puzzle, part))) for part in ("blue", "red", "targets")},
            "book": _written_book(book),
        }
        for id, puzzle, difficulty, book, grade in ordered
    ]
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"


def _written_book(book: Book) -> dict[str, Any]:
    return {
        " ".join(board.name(move) for move in (cell, reply) if move is not None): _written_book(then)
        for cell, (reply, then) in book.items()
    }


def _read_book(data: dict[str, Any]) -> Book:
    book = {}
    for moves, then in data.items():
        cell, *reply = map(board.named, moves.split())
        book[cell] = Step(reply[0] if reply else None, _read_book(then))
    return book
