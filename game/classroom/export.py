"""Writes the gradebook as CSV, with a row for each result. docs/formats.md describes the columns."""

import csv
import io
import re
from collections.abc import Mapping
from typing import Literal

from game.classroom.report import ClassReport, ResultRow
from game.core import catalogue
from game.core.cells import as_text
from game.core.text import tr
from game.core.work import Work

COLUMNS = (
    *("Pupil", "Source"),
    *(title for offer in catalogue.offers().values() for title in offer.fixed_csv_columns),
    *("Flags", "Link", "Assignment", "Items", "Solved", "Right at once", "Gradebook"),
)
"""The released columns, which are the same in every language. Any other column goes after them."""

_FORMULA_INSIDE = re.compile(r"(?<=[,;\t])(?=[\s\"]*[=+\-@])")


def as_csv(report: ClassReport, site: str, separator: str = ",") -> Work[str]:
    """Returns the file's text, with the byte order mark and line ends that Excel expects.

    Every row must have its whole mark.
    """
    supplied = (title for one in report.results for row in one.rows if row.mark for title in row.mark.csv)
    columns = list(dict.fromkeys([*COLUMNS, *["Game"] * (len(report.games) > 1), *supplied]))
    columns += ["Question", "Answer"] * any(results.question for results in report.results)
    columns += ["Code"] * bool(report.namesakes)
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerow(columns)

    def write(label: str, values: Mapping[str, int | str], link: str = "") -> None:
        pupil, code = report.namesakes.get(label, (label, ""))
        # A spreadsheet that expects another separator splits a line at that one, and respects quotation
        # marks only around the first cell. So a formula is also disarmed in the middle of any other cell.
        cells = {
            title: _FORMULA_INSIDE.sub("'", as_text(" ".join(value.splitlines())))
            if isinstance(value, str)
            else value
            for title, value in values.items()
        } | {"Pupil": as_text(pupil), "Link": link, "Code": as_text(code)}
        quoting: Literal[0, 2] = csv.QUOTE_NONNUMERIC if re.search("[,;\t]", pupil) else csv.QUOTE_MINIMAL
        writer = csv.writer(out, delimiter=separator, quoting=quoting)
        writer.writerow(cells.get(title, "") for title in columns)

    for results in (results for results in report.results if results.rows):
        which = {"Assignment": results.name, "Game": catalogue.title(results.assignment.game)}
        for row in results.rows:
            write(row.pupil, _values(row) | which, site + row.entry.link)
            yield
        for pupil in results.missing:
            # Translators: A pupil’s work is.
            write(pupil, {"Flags": tr("Not handed in")} | which)
            yield
    for row in report.problems:
        # Translators: {reason} is a whole sentence.
        flags = tr("Not scored: {reason}", reason=row.reason)
        write(row.owner.name, {"Source": row.entry.where, "Flags": flags})
        yield
    return "\ufeff" + out.getvalue()


def _values(row: ResultRow) -> dict[str, int | str]:
    assert row.mark
    values = {**row.mark.csv, "Source": row.entry.where, "Flags": "; ".join(row.all_flags)}
    values |= {"Question": row.reading.question, "Answer": row.reading.answer}
    if tries := row.mark.attempts:
        values |= {"Items": len(tries), "Solved": sum(one.solved for one in tries)}
        values["Right at once"] = sum(one.at_once for one in tries)
    if row.stands and row.mark.percent is not None:
        values["Gradebook"] = row.mark.percent
    return values
