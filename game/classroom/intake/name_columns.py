"""Chooses the columns of a table that hold the pupils' names, and joins a row's cells into a name."""

import re

from game.classroom.intake import titles
from game.classroom.intake.rows import Table
from game.classroom.intake.titles import Holds
from game.core import limits, names

Row = dict[int, str]

_SAMPLE_ROWS = 60
_MOST_COLUMNS = 200
_ACCOUNT = re.compile(r"\S@\S|^[a-z]+[._\d][a-z._\d-]*$|://|^anonym(?:ous|e)?$|^an[oóô]nimo$|^匿名$")
_TIME = re.compile(r"\d:\d\d|\d{4}")
_SENTENCE = re.compile(r"[!?。！？:：<>{}=]|[a-z]{3}\.$")
_CHINESE_OR_JAPANESE = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff]+")
_SURNAME_FIRST = re.compile(r"([^,]+),(?! ?(?:[JS]r|I+|IV)\.?$)([^,]+)")


def is_never_a_name(text: str) -> bool:
    """Returns True for an account name, a time, a number or a paragraph."""
    if len(text) > limits.NAME_CHARACTERS:
        return True
    # U+FFFD stands for a letter that was read in the wrong encoding.
    letters, digits = sum(map(str.isalpha, text)) + text.count("\ufffd"), sum(map(str.isdigit, text))
    return letters <= digits or bool(_ACCOUNT.search(text) or _TIME.search(text))


def is_shaped_like_a_name(text: str) -> bool:
    return len(text.split()) <= 7 and not (is_never_a_name(text) or _SENTENCE.search(text))


def name_in(row: Row, columns: tuple[int, ...]) -> str:
    """Returns the name as its owner would type it: "Berg, Ida" is Ida Berg, and 李 with 雷 is 李雷."""
    parts = [part for column in columns if (part := names.tidy(row.get(column, "")))]
    if len(parts) == 1 and (turned := _SURNAME_FIRST.fullmatch(parts[0])):
        parts = [turned[1].strip(), turned[2].strip()]
        if not all(map(_CHINESE_OR_JAPANESE.fullmatch, parts)):
            parts.reverse()
    return names.tidy(("" if all(map(_CHINESE_OR_JAPANESE.fullmatch, parts)) else " ").join(parts))


def by_titles(rows: Table, header: Row) -> tuple[int, ...]:
    """Returns the columns whose titles ask for the pupil's name, in the order in which a name is written."""
    cells = _possible(rows)
    # "Pupil's name" comes before a plain "Name", and a column that all have filled in before an emptier one.
    ranked = sorted(cells, key=lambda at: (not titles.is_about_pupils(header.get(at, "")), -len(cells[at])))
    kinds = {at: titles.holds(header.get(at, "")) for at in ranked}
    whole, first, last = ([at for at in ranked if kinds[at] is kind] for kind in titles.NAMES)
    # Spanish lists have a column for each of two surnames. 名字 is a surname in Japanese, but not in Chinese.
    two = len(last) > 1 and abs(last[0] - last[1]) == 1 and re.search("(?i)apellido|名字", header[last[1]])
    first, last = first[:1], sorted(last[: 2 if two else 1])
    if whole and not (first and last):
        if not (first or last) or _repeats(rows, whole[0], (first or last)[0]):
            return (whole[0],)
        first, last = first or whole[:1], last or whole[:1]
    surname_first = all(_CHINESE_OR_JAPANESE.match(cell) for at in last for cell in cells[at])
    return (*last, *first) if surname_first else (*first, *last)


def by_cells(rows: Table, header: Row) -> tuple[int, ...]:
    """Returns the first column that looks like names, with the next if the two are parts of one name."""
    possible = {
        at: cells
        for at, cells in _possible(rows).items()
        if titles.holds(header.get(at, "")) is not Holds.SOMETHING_ELSE
        and not all(len(cell) == 1 and cell.isascii() for cell in cells)
    }
    # A class or a teacher is the same in most rows.
    varied = [at for at, cells in possible.items() if 2 * len(set(cells)) > len(cells)]
    capitals = [at for at in varied if not all(cell.islower() for cell in possible[at])]
    if not (found := capitals or varied or list(possible)):
        return ()
    at = found[0]
    for pair in ((at, at + 1), (at - 1, at)):
        if all(column in possible for column in pair):
            one, other = (possible[column] for column in pair)
            in_parts = any(" " not in cell for cell in one) and not any(map(_has_digit, one + other))
            if in_parts and all(map(str.islower, one)) == all(map(str.islower, other)):
                return pair
    return (at,)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _possible(rows: Table) -> dict[int, list[str]]:
    """Returns the first cells of each column in which most cells could be names."""
    sample, found = list(rows.values())[:_SAMPLE_ROWS], {}
    for column in sorted({column for row in sample for column in row})[:_MOST_COLUMNS]:
        cells = [row[column] for row in sample if column in row]
        possible = [cell for cell in cells if not is_never_a_name(cell)]
        if 2 * sum(map(is_shaped_like_a_name, possible)) > len(cells):
            found[column] = possible
    return found


def _repeats(rows: Table, whole: int, part: int) -> bool:
    """Returns True if the names in one column mostly have the other column's words in them already."""
    both = [row for row in list(rows.values())[:_SAMPLE_ROWS] if whole in row and part in row]
    return 2 * sum({*names.words(row[part])} <= {*names.words(row[whole])} for row in both) > len(both)
