"""Assignments and marks, as a game hands them to the teacher's page. Their text is already translated."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.text import tr


class MarkColumn(NamedTuple):
    title: str
    wide: bool = False


class Assignment(NamedTuple):
    game: str
    title: str
    """The title that the teacher typed, which may be empty."""
    task: str
    """Identifies what there is to do. It does not depend on the title or the language."""
    about: str
    """Describes what there is to do."""
    fragment: str
    """The pupils' link, from its "#" on."""
    columns: tuple[MarkColumn, ...] = ()
    """The game's own columns in the table of results."""
    items: tuple[str, ...] = ()
    """The names of its separate tasks, such as puzzles. The table gets a column for each."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game, self.title, self.task

    @property
    def name(self) -> str:
        return self.title or self.about


class TableCell(NamedTuple):
    text: str
    order: Any = -1
    """The value that the column is sorted by."""
    look: str = ""
    """A class in www/class.css, such as "met" or "unmet"."""
    percent: int | None = None
    """The length of a bar under the text."""


TICK, EMPTY_CELL = "✓", TableCell("–", look="unmet")


class MarkedMistake(NamedTuple):
    kind: str
    """Mistakes of the same kind are counted together."""
    name: str
    advice: str
    example: str
    practice: Callable[[str], Assignment] | None = None
    """Takes a title and returns an assignment that practices this."""


class TaskAttempt(NamedTuple):
    tried: bool
    solved: bool
    hinted: bool
    first_wrong: str

    @property
    def at_once(self) -> bool:
        return self.solved and not (self.hinted or self.first_wrong)


class Mark(NamedTuple):
    """One pupil's result. It is worked out from the moves in a link, and never from a score in it."""

    assignment: Assignment
    player: str
    finished: bool
    percent: int | None = None
    """The figure that the gradebook shows. With None, it shows only that the work was handed in."""
    cells: tuple[TableCell, ...] = ()
    """One for each of the assignment's columns."""
    attempts: tuple[TaskAttempt, ...] = ()
    """One for each of the assignment's items."""
    csv: Mapping[str, int | str] = {}
    """The game's own values in the export, by English column title."""
    averaged: tuple[tuple[str, int, int], ...] = ()
    """The figures whose class average is shown, each as its heading, value and decimal places."""
    mistakes: tuple[MarkedMistake, ...] = ()
    flags: tuple[str, ...] = ()
    moves: object = None
    """Results with equal moves are flagged as duplicates. Use None where honest pupils may well agree."""
    names_assignment: bool = True
    """False if the link does not say which assignment it answers, so that the page has to guess."""
    retried: bool = False
    needs_run: bool = False
    """Whether the result holds code, so that it has no figures until the teacher has that code run."""


def mean_percent(percents: Sequence[int]) -> int:
    """Returns the mean as a whole number. A half is rounded up."""
    return (2 * sum(percents) + len(percents)) // (2 * len(percents))


def percent_cell(percent: int | None) -> TableCell:
    return EMPTY_CELL if percent is None else TableCell(str(percent), percent, "metric", percent)


def fraction_cell(done: int, total: int) -> TableCell:
    return TableCell(tr("{done} of {total}", done=done, total=total), done) if total else EMPTY_CELL
