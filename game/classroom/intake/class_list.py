"""Reads the pupils from a class list, and tells which of its columns they came from.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.classroom.intake import files, list_text, name_columns, rows, titles
from game.classroom.intake.files import WorkbookTable
from game.classroom.intake.mail import Decode
from game.classroom.intake.name_columns import Row
from game.classroom.intake.rows import Table
from game.core import notation
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

MOST_PUPILS = 500
MOST_CHARACTERS = 500_000
_ROWS_ABOVE = 20
"""How many rows may stand above the pupils."""
_MOST_COLUMNS = 60
_BULLET = re.compile(r"^(?:\(?\d{1,3}(?:[.):、．]\s*|\s+-\s+|\s+)(?=[^\W\d])|[-–•*·・☐]\s*)")
_ADDRESS_AFTER_A_NAME = re.compile(r"(?<=\S)\s+(?:[-–]\s)?[<(]?[^\s@]{1,64}@\S+$")
_CLASS = re.compile(r"\d ?[A-Za-z]\b|\d[º°ª]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*(?:<[!?a-z][^@>]*>|\{\s*[\"\\]|\[\s*[{\"]|BEGIN:VC)", re.I)


@dataclass(frozen=True)
class ClassList:
    rows: Table
    """The rows below the column titles."""
    header: Row
    """The column titles, if the list has any."""
    columns: tuple[int, ...]
    """The columns that make up a name, in the order in which they are joined."""
    source: str = ""
    """The name of the file, with the sheet's if a workbook has several."""
    garbled: bool = False
    """Whether some of the text did not decode, so that the teacher should choose another encoding."""
    others: tuple["ClassList", ...] = ()
    """The lists on the workbook's other sheets."""

    @cached_property
    def pupils(self) -> list[str]:
        """The names in the list's order. Two pupils may have the same one."""
        found = (name_columns.name_in(row, self.columns) for row in self.rows.values())
        return [name for name in found if any(map(str.isalnum, name)) or "\ufffd" in name]

    @cached_property
    def titles(self) -> dict[int, str]:
        """A label for each column that can be chosen: its letter, and its title or else its first cell."""
        first = {at: cell for row in reversed(self.rows.values()) for at, cell in row.items()}
        shown = sorted({*sorted(first)[:_MOST_COLUMNS], *self.columns})
        return {at: rows.label(at, self.header.get(at) or first.get(at, "")) for at in shown}

    def with_columns(self, columns: Iterable[int]) -> Self:
        return replace(self, columns=tuple(dict.fromkeys(columns)))


def read_class_list(name: str, data: bytes, decode: Decode) -> Work[ClassList]:
    """Reads a file. Of several sheets, it takes the first that has a title over its names."""
    if files.is_mail(name):
        raise BadData(tr("It is an e-mail. Paste its recipients, or choose the list that is attached to it."))
    found, refusals = [], []
    for part in (yield from files.parts(name, data, decode)):
        try:
            if isinstance(part, WorkbookTable):
                read = yield from _from_table(part.table)
            else:
                read = yield from read_pasted_list((yield from decode(part.data, part.encoding)))
            found.append(replace(read, source=part.source))
        except BadData as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    best, *others = sorted(found, key=lambda read: not read.header)
    return replace(best, others=tuple(others))


def read_pasted_list(text: str) -> Work[ClassList]:
    text = text.lstrip("\ufeff").rstrip(rows.SEPARATORS + "\r\n ")  # Excel may write a million empty rows.
    if len(text) > MOST_CHARACTERS:
        raise BadData(
            tr("It is longer than the limit of {most} characters.", most=notation.number(MOST_CHARACTERS))
        )
    if 50 * len(_CONTROL.findall(text[:2000])) > len(text[:2000]):
        raise BadData(tr("It is not text or a sheet. Save the list as CSV or XLSX, or paste the names."))
    if _MARKUP.match(text):
        raise BadData(tr("It is a web page or a program’s own file. Open it, and paste the names."))
    lines = [line for line in text.replace("\0", "").splitlines() if line.strip(rows.SEPARATORS + ' "')]
    _check_count(len(lines) - _ROWS_ABOVE)
    read = yield from _from_table((yield from list_text.table_of(lines)))
    return replace(read, garbled="\ufffd" in text or "\0" in text)


def _from_table(table: Table) -> Work[ClassList]:
    if not table:
        raise BadData(tr("It is empty."))
    _check_count(len(table) - _ROWS_ABOVE)
    number = _header_of(table)
    header, below = _with_groups(table, number), Table()
    for at, row in table.items():
        if at > number and row != table.get(number) and not _is_no_pupil(row):
            below[at] = {column: _bare(cell) for column, cell in row.items()}
        yield
    columns = name_columns.by_titles(below, header) if len(header) > 1 else ()
    read = ClassList(below, header, columns or name_columns.by_cells(below, header))
    read = replace(read, rows=_without_margins(read)) if read.columns else read.with_columns(_labels(below))
    _check_count(len(read.pupils))
    if not read.pupils:
        raise _no_names(below)
    return read


def _header_of(table: Table) -> int:
    """Returns the number of the row of column titles, or 0 if there is none."""
    top = dict(list(table.items())[:_ROWS_ABOVE])
    known = {}
    for number, row in top.items():
        found = [cell for cell in list(row.values())[:_MOST_COLUMNS] if titles.is_only_a_title(cell)]
        naming = sum(titles.holds(cell) in titles.NAMES for cell in found)
        if naming and not any("@" in cell for cell in row.values()):
            known[number] = (naming, len(found), len(row))
    if known:
        return max(known, key=known.__getitem__)
    # Titles in another language show as words above a column of numbers, dates or addresses.
    widest = max(map(len, top.values()))
    number, first = next((number, row) for number, row in top.items() if 2 * len(row) > widest)
    below = [row for at, row in top.items() if at > number]
    if len(first) > 1 and not any(re.search(r"[\d@]", cell) for cell in first.values()):
        for column in first:
            cells = [row[column] for row in below if column in row]
            if cells and all(map(name_columns.is_never_a_name, cells)):
                return number
    return 0


def _with_groups(table: Table, number: int) -> Row:
    """Returns the titles. "Guardian" in the row above also applies to the untitled columns on its right."""
    header, above, group = dict(table.get(number, {})), table.get(number - 1, {}), ""
    for column in sorted({*header, *above}) if len(above) > 1 else ():
        group = above.get(column, group)
        if column in header and titles.is_about_adults(group) and titles.is_only_a_title(group):
            header[column] = f"{group} {header[column]}"
    return header


def _is_no_pupil(row: Row) -> bool:
    """Returns True for a heading, a total, or the titles repeated on another page."""
    first, *rest = row.values()
    if any(not name_columns.is_never_a_name(cell) and not titles.is_a_heading(cell) for cell in rest[:5]):
        return all(map(titles.is_only_a_title, row.values())) and any(
            map(titles.is_a_name_title, row.values())
        )
    return titles.is_a_heading(first) or (titles.is_only_a_title(first) and titles.is_a_name_title(first))


def _without_margins(read: ClassList) -> Table:
    """Leaves out lines such as "Math 8a" above the first pupil, and "Printed 1/9/2026" under the last."""
    found = [(number, name_columns.name_in(row, read.columns)) for number, row in read.rows.items()]
    if not read.header and [number for number, name in found if _CLASS.search(name)] == [found[0][0]]:
        found = found[1:] or found
    pupils = [
        number
        for number, name in found
        if "@" in name or len(read.rows[number]) > 1 or name_columns.is_shaped_like_a_name(name)
    ]
    return {at: row for at, row in read.rows.items() if pupils and pupils[0] <= at <= pupils[-1]}


def _bare(cell: str) -> str:
    """Returns the cell without a list's number or bullet before it, or an e-mail address after it."""
    return _ADDRESS_AFTER_A_NAME.sub("", _BULLET.sub("", cell[:300]))


def _labels(table: Table) -> list[int]:
    """Returns the only column, if its pupils are known by numbers, or some of them only by their address."""
    columns = {column for row in table.values() for column in row}
    cells = [cell for row in table.values() for cell in row.values() if "@" not in cell]
    short = all(
        re.fullmatch(r"[\w-]{1,12}", cell) or name_columns.is_shaped_like_a_name(cell) for cell in cells
    )
    return [*columns] if cells and short and len(columns) == 1 else []


def _no_names(table: Table) -> BadData:
    cells = " ".join(cell for row in table.values() for cell in row.values())
    if not cells:
        return BadData(tr("It has a title, but no names under it."))
    if "://" in cells:
        return BadData(tr("It holds links, but no column of names."))
    if "@" in cells:
        return BadData(tr("It holds e-mail addresses, but no names."))
    return BadData(tr("It holds no names. Put each pupil on a line or in a row of their own."))


def _check_count(count: int) -> None:
    if count > MOST_PUPILS:
        raise BadData(tr("It has more than the limit of {most} pupils.", most=MOST_PUPILS))
