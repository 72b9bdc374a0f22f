"""Defines the columns of the report's tables: the results of one assignment, and the gradebook.

Translators: In the teacher’s tables, where space is tight. A mean is an average.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.classroom.report import AssignmentResults, ClassReport, PupilResults, ResultRow
from game.core import notation
from game.core.marks import EMPTY_CELL, TICK, Mark, TableCell, TaskAttempt, fraction_cell, percent_cell
from game.core.text import tr, tr_in, tr_n

T = TypeVar("T")


class TableColumn(NamedTuple, Generic[T]):
    title: str
    cell: Callable[[T], TableCell]
    foot: str = ""
    wide: bool = False
    is_text: bool = False
    """Whether its cells hold sentences."""
    task: int | None = None
    """The number of the task whose picture goes above the title."""


def by_name(name: str) -> TableCell:
    """A text as the order is sorted by the alphabet of the teacher's language."""
    return TableCell(name, name)


def _of_mark(
    title: str, cell: Callable[[Mark], TableCell], foot: str = "", wide: bool = False
) -> TableColumn[ResultRow]:
    return TableColumn(title, lambda row: cell(row.mark) if row.mark else EMPTY_CELL, foot, wide)


def _from_game(title: str, wide: bool, index: int) -> TableColumn[ResultRow]:
    return _of_mark(title, lambda mark: mark.cells[index], wide=wide)


def _item(title: str, index: int, results: AssignmentResults) -> TableColumn[ResultRow]:
    marks = (row.mark for row in results.rows if row.mark and row.counted)
    missed = sum(bool(mark.attempts[index].first_wrong) for mark in marks)
    return _of_mark(title, lambda mark: _attempt(mark.attempts[index]), str(missed))._replace(task=index)


def _attempt(attempt: TaskAttempt) -> TableCell:
    if attempt.first_wrong:
        return TableCell(
            attempt.first_wrong, 1 + attempt.solved, "missed" if attempt.solved else "missed unsolved"
        )
    if attempt.at_once:
        return TableCell(TICK, 4, "met")
    # Translators: The pupil solved it with a hint.
    return TableCell(tr("hint"), 3, "unmet") if attempt.solved else EMPTY_CELL._replace(order=0)


def of_results(results: AssignmentResults) -> list[TableColumn[ResultRow]]:
    """The rows must have their whole marks, which name the columns."""
    played = next((row.mark.assignment for row in results.rows if row.mark), None)
    pupil: TableColumn[ResultRow] = TableColumn(
        tr_in("column of the class report", "Pupil"), lambda row: by_name(row.pupil)
    )
    # Translators: Things for the teacher to check.
    flags: TableColumn[ResultRow] = TableColumn(
        tr_in("column of the class report", "Flags"),
        lambda row: TableCell("\n".join(row.all_flags), len(row.all_flags), "flags"),
        is_text=True,
    )
    own = [_from_game(*column, index) for index, column in enumerate(played.columns if played else ())]
    answers: list[TableColumn[ResultRow]] = []
    if results.question:
        title = tr_in("column of the class report", "Answer")
        answers.append(
            TableColumn(
                title, lambda row: TableCell(row.reading.answer, row.reading.answer, "answer"), is_text=True
            )
        )
    if items := played.items if played else ():
        return [
            # Translators: Heads a row that counts, for each task, those who got it wrong.
            pupil._replace(foot=tr("Pupils who missed it")),
            _of_mark(
                # Translators: Tasks solved at the first try.
                tr_in("column of the class report", "At once"),
                lambda mark: fraction_cell(sum(one.at_once for one in mark.attempts), len(items)),
            ),
            _of_mark(
                # Translators: Tasks solved.
                tr_in("column of the class report", "Solved"),
                lambda mark: fraction_cell(sum(one.solved for one in mark.attempts), len(items)),
            ),
            *(_item(title, index, results) for index, title in enumerate(items)),
            *own,
            *answers,
            flags,
        ]
    return [pupil, *own, *answers, flags]


def of_pupils(report: ClassReport) -> list[TableColumn[PupilResults]]:
    def column(results: AssignmentResults) -> TableColumn[PupilResults]:
        def cell(pupil: PupilResults) -> TableCell:
            if results not in pupil.rows:
                if pupil.pupil and pupil.pupil.has_left:
                    return EMPTY_CELL
                return TableCell(tr("Not handed in"), -2, "missing")
            percent = pupil.percent(results)
            if percent is None and pupil.rows[results][0].reading.findings is not None:
                return TableCell(tr("Not marked yet"), look="unmet")
            return TableCell(TICK, look="met") if percent is None else percent_cell(percent)

        mean = class_mean(results)
        return TableColumn(results.name, cell, EMPTY_CELL.text if mean is None else str(mean))

    def doubts(pupil: PupilResults) -> TableCell:
        standing = (row for rows in pupil.rows.values() for row in rows if row.stands)
        flags = dict.fromkeys(flag for row in standing for flag in row.flags)
        if pupil.pupil and pupil.pupil.has_left:
            flags[tr("Left the class")] = None
        return TableCell("\n".join(flags), len(flags), "flags")

    return [
        TableColumn(
            tr_in("column of the class report", "Pupil"), lambda pupil: by_name(pupil.name), tr("Class mean")
        ),
        *(column(results) for results in report.results if results.rows),
        TableColumn(tr_in("column of the class report", "Flags"), doubts, is_text=True),
    ]


def class_mean(results: AssignmentResults) -> int | None:
    figures = [row.summary.percent for row in results.rows if row.counted]
    known = [figure for figure in figures if figure is not None]
    return round(sum(known) / len(known)) if known else None


def tiles(results: AssignmentResults) -> dict[str, str]:
    """Returns the class's summary figures by heading."""
    marks = [row.mark for row in results.rows if row.mark and row.counted]
    if results.assignment.task_count:
        mean = notation.percent(class_mean(results) or 0)
        # Translators: Heads a figure, which is the count.
        return {tr_n("Result", "Results", len(marks)): str(len(marks)), tr("Right at once, mean"): mean}
    # Translators: Heads a figure, which is the count.
    heading = tr_n("Result", "Results", len(marks)) if results.has_code else tr_n("Game", "Games", len(marks))
    figures = {heading: str(len(marks))}
    averaged: dict[tuple[str, int], list[int]] = {}
    for heading, value, places in (figure for mark in marks for figure in mark.averaged):
        averaged.setdefault((heading, places), []).append(value)
    for (heading, places), values in averaged.items():
        figures[heading] = notation.number(sum(values) / len(values), places)
    return figures
