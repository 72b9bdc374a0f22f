"""Splits text into a table, after working out whether it is one and which separator it uses."""

import csv
from collections.abc import Iterator
from itertools import islice

from game.classroom.entry import check_count, is_result
from game.classroom.intake import titles
from game.core import link_search
from game.core.link_search import FoundLink
from game.core.text import isolated
from game.core.work import Work

Table = dict[int, dict[int, str]]
"""The cells that are not empty, by row (from 1) and then by column (from 0)."""

SEPARATORS = "\t;,|"
_SAMPLE = 12
_LONGEST_ROW = 200_000
"""A row may hold all of a pupil's links for a year."""
_MOST_COLUMNS = 200
_MOST_LINES = 40_000
_LINES_IN_A_ROW = 40
_TITLE_CHARACTERS = 40


def split(text: str, found: list[FoundLink]) -> Work[Table | None]:
    """Returns the text as a table, or None if it is a chat, an e-mail or a plain list."""
    text = text.rstrip(SEPARATORS + "\n ")  # Excel may write a million empty rows.
    if text.count("\n") > _MOST_LINES:
        return None
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_ROW:
        return None
    sampled = [link for link in found if is_result(link.route)][:_SAMPLE] or found
    last_sampled = text.count("\n", 0, sampled[-1].start)
    best, best_fit = None, 0.0
    for separator in SEPARATORS:
        if any(separator in line for line in lines[: last_sampled + 1]):
            sample = yield from read(lines, separator, until=last_sampled + 1)
            if (fit := (yield from _fit(sample))) > best_fit:
                best, best_fit = separator, fit
    if best is None:
        return None
    table = yield from read(lines, best, until=len(lines))
    check_count(len(table) - 1)
    return table


def read(lines: list[str], separator: str, until: int) -> Work[Table]:
    table: Table = {}
    for number, row in enumerate(_rows(lines, separator, until), 1):
        # Columns past the limit are joined into one cell, so that no link is lost.
        row[_MOST_COLUMNS:] = [" ".join(row[_MOST_COLUMNS:])]
        if cells := {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}:
            table[number] = cells
        yield
    return table


def label(column: int, title: str) -> str:
    """Returns what a menu calls the column, such as "B: Surname"."""
    return f"{_letters(column)}: {isolated(title[:_TITLE_CHARACTERS])}".removesuffix(": ")


def _letters(column: int) -> str:
    """Returns a column's name in a spreadsheet: A for 0, and AA for 26."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _rows(lines: list[str], separator: str, until: int) -> Iterator[list[str]]:
    """Yields the CSV rows. A line with an unmatched quotation mark is split alone, so it spoils no other."""
    at = 0
    while at < until:
        ahead = (lines[index] + "\n" for index in range(at, min(at + _LINES_IN_A_ROW, len(lines))))
        reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            yield next(reader)
            at += reader.line_num
        except csv.Error:
            yield [cell.strip('" ') for cell in lines[at].split(separator)]
            at += 1


def _fit(table: Table) -> Work[float]:
    """Scores how much this looks like a table of results, with links in a column. 0 means not at all."""
    linked, above, named = [], set[int](), False
    for row in islice(table.values(), 20 * _SAMPLE):
        if columns := [column for column, cell in row.items() if _holds_a_result(cell)]:
            linked.append((row, columns[-1]))
        elif len(row) > 1 and len(linked) < 2:
            above |= row.keys()
            named = named or any(map(titles.is_a_name_title, islice(row.values(), _MOST_COLUMNS)))
        yield
    beside = [(row, column) for row, column in linked if len(row) > 1]
    alone = sum(" " not in row[column] or row[column].startswith("=") for row, column in beside)
    columns = [column for _, column in beside]
    in_line = max(map(columns.count, columns), default=0)
    titled = bool(beside) and max(columns, key=columns.count) in above and in_line * 4 >= len(linked) * 3
    width = sum(len(row) for row, _ in beside) / len(linked) if beside else 0
    # If the links share their cells with other words, this is probably a chat with commas in it.
    if alone * 4 < len(linked) * 3 and not (titled and named):
        return 0
    return titled + (alone + in_line) / len(linked) + width / 1000 if beside else 0


def _holds_a_result(cell: str) -> bool:
    return any(link and is_result(link.route) for link in link_search.find(cell))
