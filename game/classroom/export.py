"""The whole gradebook as CSV, a row for each result. docs/formats.md gives the columns."""

import csv
import io
import re
from typing import Literal

from game.classroom.report import ClassReport, ResultRow
from game.core.text import tr, undirected
from game.core.work import Work

COLUMNS = (
    *("Pupil", "Source", "Blue", "Red", "Objectives met"),
    *("Analyze (of 10)", "Plan (of 5)", "Compare (of 5)", "Adapt (of 2)", "Justify (of 5)"),
    *("Strategic Thinking Score", "Planning Score", "Adaptability Score", "Reasoning Quality Score"),
    *("Flags", "Link", "Assignment", "Items", "Solved", "Right at once", "Gradebook"),
)
"""Released: they are the same in every language, and new ones go at the end."""

_MONTH = r"jan|ene|gen|f[eé][bv]|m[aä]r|a[pbv]r|ma[yig]|j[uo][nli]|giu|lug"
_MONTH += r"|a[ugo][goû]|se[pt]|o[ckut]t|nov|d[eéi][cz]"
# What a spreadsheet would run, or turn into a number, a date, an error or a truth value.
_NOT_PLAIN_TEXT = re.compile(
    rf"^[\W\d_]|^(?:true|false|wahr|falsch|vrai|faux|verdade[i]?ro|falso)$|^(?:{_MONTH})\w*[\s.,/-]*\d"
    r"|^[a-z]{1,3}\W?\$\s?\d|[,;\t]\s*[=+\-@]",
    re.I,
)
_FORMULA_INSIDE = re.compile(r"(?<=[,;\t])(?=[\s\"]*[=+\-@])")


def as_csv(report: ClassReport, site: str, separator: str = ",") -> Work[str]:
    """With a byte order mark and CRLF, and no "31-20" or "3/5" that Excel would take for a date."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerow(COLUMNS)

    def write(pupil: str, texts: dict[str, str], figures: dict[str, object] | None = None) -> None:
        # Opened with the other separator, a cell is cut at ours: only the line's first stays in its quotes.
        cells = {title: _FORMULA_INSIDE.sub("'", as_text(text)) for title, text in texts.items()}
        values = {"Pupil": as_text(pupil), **cells, **(figures or {})}
        quoting: Literal[0, 2] = csv.QUOTE_NONNUMERIC if re.search("[,;\t]", pupil) else csv.QUOTE_MINIMAL
        csv.writer(out, delimiter=separator, quoting=quoting).writerow(
            values.get(title, "") for title in COLUMNS
        )

    for results in (results for results in report.results if results.rows):
        name = results.name
        for row in results.rows:
            texts = {"Source": row.entry.where, "Flags": "; ".join(row.flags), "Assignment": name}
            write(row.pupil, texts, _figures(row) | {"Link": site + row.entry.link})
            yield
        for pupil in results.missing:
            # Translators: A pupil’s work is.
            write(pupil, {"Flags": tr("Not handed in"), "Assignment": name})
            yield
    for row in report.problems:
        write(
            row.named.name,
            # Translators: {reason} is a whole sentence.
            {"Source": row.entry.where, "Flags": tr("Not scored: {reason}", reason=row.reason)},
        )
        yield
    return "\ufeff" + out.getvalue()


def _figures(row: ResultRow) -> dict[str, object]:
    assert row.mark
    mark = row.mark
    figures: dict[str, object] = dict(zip(COLUMNS[2:4], mark.points, strict=False))
    if mark.metrics:
        done = [aim.done if aim else "" for aim in mark.objectives]
        figures |= zip(COLUMNS[4:14], [mark.met, *done, *mark.metrics], strict=True)
    if tries := mark.attempts:
        counts = len(tries), sum(one.solved for one in tries), sum(one.at_once for one in tries)
        figures |= zip(COLUMNS[17:20], counts, strict=True)
    if row.stands and mark.percent is not None:
        figures["Gradebook"] = mark.percent
    return figures


def as_text(text: str) -> str:
    text = undirected(text)
    return "'" + text if _NOT_PLAIN_TEXT.search(text) else text
