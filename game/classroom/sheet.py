"""Pupils from a table whose separator, header and columns are not known in advance."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from game.classroom.entry import Entry, check_count, entry, tidy
from game.classroom.workbook import Rows
from game.core import links
from game.core.work import Work

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 60

_NAME = re.compile(
    r"name|pupil|student|learner|player|who|\bnom\b|nombre|nome|naam|namn|navn|nimi|imi[eę]|jméno|név|élève"
    r"|alumn|aluno|schüler|\bad[ıi]?\b|isim|nama|tên|имя|фио|ім.я|учени|όνομα|ονοματ|اسم|שם|नाम|ชื่อ|名前|氏名|姓名|名字|이름|성명"
)
_FIRST = re.compile(r"first|given|forename|vorname|prénom|voornaam|förnamn|имя|^nombres?$")
_LAST = re.compile(
    r"last|family|surname|nachname|^nom( de famille)?$|apellido|cognome|sobrenome|achternaam|фамилия"
)
_NOT_A_NAME = re.compile(
    r"mail|user ?name|teacher|class|school|team|group|file|link|url|\bid\b|number|time|date|modified|game"
)
_REMARK = re.compile(r"omment|note|feedback|remark|\?")
_BARE_LINK = re.compile(r"""\s*(=HYPERLINK\(.*|[<(\["']?\S*[>)\]"']?\.?)\s*""", re.IGNORECASE)


def split(text: str) -> Work[Rows | None]:
    """The text's rows if it is a table, or None if it is a chat, an e-mail or a bare list."""
    best, best_fit = None, 0.0
    for separator in _SEPARATORS:
        fit = _fit(list(islice(_read(text, separator), _SAMPLE_ROWS))) if separator in text else 0
        if fit > best_fit:
            best, best_fit = separator, fit
        yield
    if best is None:
        return None
    rows: Rows = []
    filled = 0
    for row in _read(text, best):
        rows.append(row)
        filled += _is_filled(row)
        check_count(filled, "rows")
        yield
    return rows


def entries(rows: Rows) -> Work[list[Entry]]:
    found = []
    for row in rows:
        found.append([link for cell in row for link in links.find(cell)])
        yield
    check_count(sum(map(len, found)), "links")
    # A title row may hold the assignment's own link, so the pupils start at the first result.
    first = next((index for index, row in enumerate(rows) if _has_result(row)), len(rows))
    header = _header(rows[:first])
    titles = [] if header is None else rows[header]
    named = _name_columns(titles)
    guessed = _likeliest_names([row for row, links_in in zip(rows, found, strict=True) if links_in], titles)
    result = []
    for index, (row, links_in) in enumerate(zip(rows, found, strict=True)):
        where = f"Row {index + 1}"
        name, guess = _cells(row, named), _cells(row, guessed)
        if links_in:
            result += _each_once(entry(where, link, name, guess) for link in links_in)
        elif index > (first if header is None else header) and _is_filled(row) and row != titles:
            result.append(Entry(where, tidy(name or guess), problem="There is no result link in it."))
        yield
    return result


def _read(text: str, separator: str) -> Iterator[list[str]]:
    """A stray quotation mark spoils only its own line."""
    source = io.StringIO(text, newline=None)
    while (start := source.tell()) < source.seek(0, io.SEEK_END):
        source.seek(start)
        try:
            lines = islice(iter(source.readline, ""), _SAMPLE_ROWS)
            yield next(csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True))
        except csv.Error:
            source.seek(start)
            yield [cell.strip('" ') for cell in source.readline().rstrip("\n").split(separator)]


def _fit(rows: Rows) -> float:
    """Above 0 for rows that look like a table: links alone in their cells, or a header that names people."""
    linked = [(index, row) for index, row in enumerate(rows) if any(map(_has_link, row))]
    several = [row for _, row in linked if len(row) > 1]
    if not several:
        return 0
    width = Counter(map(len, several)).most_common(1)[0][0]
    alone = sum(any(_has_link(cell) and _BARE_LINK.fullmatch(cell) for cell in row) for row in several)
    header = _header(rows[: next((index for index, row in linked if _has_result(row)), 0)])
    headed = header is not None and bool(_name_columns(rows[header])) and len(rows[header]) >= width
    if not headed and alone * 4 < len(linked) * 3:
        return 0
    return headed + (alone + sum(len(row) == width for row in several)) / len(linked) + width / 1000


def _header(above: Rows) -> int | None:
    """Among the rows above the first result: the one that names a name column, or else the widest."""
    filled = [(index, sum(map(bool, map(str.strip, row)))) for index, row in enumerate(above)]
    ranked = [(bool(_name_columns(above[index])), width, -index) for index, width in filled if width > 1]
    return -max(ranked)[2] if ranked else None


def _name_columns(header: list[str]) -> list[int]:
    titles = [tidy(cell).lower().replace("_", " ") for cell in header]

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [
            i for i, title in enumerate(titles) if pattern.search(title) and not _NOT_A_NAME.search(title)
        ]

    first, last = matching(_FIRST), matching(_LAST)
    if first and last and first[0] != last[0]:
        return [first[0], last[0]]
    names = matching(_NAME)
    return ([i for i in names if "name" in titles[i]] or names)[:1]


def _likeliest_names(rows: Rows, header: list[str]) -> list[int]:
    """The column with the most different short texts: names, or failing those, e-mail addresses."""
    only_addresses = bool(_name_columns(header))  # Then this stands in for a name left blank.
    remarks = {column for column, title in enumerate(header) if _REMARK.search(title.lower())}
    scores: Counter[int] = Counter()
    for column, cell in {cell for row in rows[:_SAMPLE_ROWS] for cell in enumerate(row)}:
        wordy = sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))
        if "@" in cell[1:]:
            scores[column] += 1
        elif wordy and len(cell) <= 60 and not (only_addresses or column in remarks or _has_link(cell)):
            scores[column] += 3
    return [min(scores, key=lambda column: (-scores[column], column))] if scores else []


def _each_once(in_one_row: Iterable[Entry]) -> list[Entry]:
    """A hyperlink may give its address twice, and a form may repeat the assignment beside each result."""
    different = list(dict.fromkeys(in_one_row))
    return [item for item in different if not isinstance(item.link, links.Invitation)] or different


def _cells(row: list[str], columns: list[int]) -> str:
    return " ".join(row[column] for column in columns if column < len(row) and not _has_link(row[column]))


def _has_link(cell: str) -> bool:
    return links.ROUTE.search(cell) is not None


def _has_result(row: list[str]) -> bool:
    return any("replay" in route[0].lower() for cell in row for route in links.ROUTE.finditer(cell))


def _is_filled(row: list[str]) -> bool:
    return any(map(str.isalnum, "".join(row)))
