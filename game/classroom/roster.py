"""Reads the class list, and finds the pupils on it whom a name may mean.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

import re
from itertools import permutations

from game.classroom.intake import columns, rows
from game.classroom.intake.rows import Table
from game.core import names, notation
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

MOST_PUPILS = 500
MOST_CHARACTERS = 100_000
_TITLE = re.compile(
    r".*names?:?|pupils?|students?|(?:pré)?nom(?:bres?|e|s)?|naam|имя|фио|姓名|氏名|名前|이름"
    r"|(?:alum?n[oa]|estudi?ante|élève|apellido)s?|schüler(?:in(?:nen)?)?|生徒名?|学生(?:姓名)?",
    re.I,
)
_BULLET = re.compile(r"^\s*(?:\d{1,3}[.)]\s+|[-•*]\s+)|<\S+@\S+>")


class Roster:
    def __init__(self, pupils: list[str]) -> None:
        self.pupils = pupils
        self._spellings: dict[str, str] = {}
        self._with_word: dict[str, set[str]] = {}
        for pupil in pupils:
            words = names.words(pupil)
            # Spaces are dropped, so that 李雷 matches 李 雷 and Annemarie matches Anne-Marie.
            for order in permutations(words) if len(words) <= 3 else (words, sorted(words)):
                self._spellings.setdefault("".join(order), pupil)
            for word in words:
                self._with_word.setdefault(word, set()).add(pupil)
        self._spellings |= {"".join(names.words(pupil)): pupil for pupil in pupils}

    def exactly(self, name: str) -> str | None:
        """Returns the pupil with this name, ignoring case, accents and the order of its words."""
        words = names.words(name)
        return self._spellings.get("".join(words)) or self._spellings.get("".join(sorted(words)))

    def possibly(self, name: str) -> list[str]:
        """Returns the pupils whose names contain every word of this one. A first name may fit several."""
        if pupil := self.exactly(name):
            return [pupil]
        holders = [self._with_word.get(word, set()) for word in names.words(name)]
        return sorted(set.intersection(*holders)) if holders else []


def from_text(text: str) -> Work[list[str]]:
    """Reads a table, or one name a line. "Lima, Ana" is one name, unless the whole list is on one line."""
    if len(text) > MOST_CHARACTERS:
        raise BadData(
            tr("It is longer than the limit of {most} characters.", most=notation.number(MOST_CHARACTERS))
        )
    lines = [_BULLET.sub("", line[:1000]) for line in text.replace("\0", "").splitlines() if line.strip()]
    if len(lines) == 1 and len(several := re.split("[,;\t、，；]", text[:MOST_CHARACTERS])) > 2:
        lines = [_BULLET.sub("", name) for name in several]
    _check_count(len(lines) - 10)
    separator = max(rows.SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    table = yield from rows.read(lines, separator, len(lines))
    return from_table(table, ", " if separator == "," else " ")


def from_table(table: Table, joint: str = " ") -> list[str]:
    _check_count(len(table) - 10)
    titled = [number for number, row in list(table.items())[:10] if _are_titles([*row.values()])]
    header = titled[0] if titled else 0
    below = {number: row for number, row in table.items() if number > header}
    if header and (chosen := columns.name_columns(below, table[header])):
        found = [" ".join(row.get(column, "") for column in chosen) for row in below.values()]
    else:
        found = [joint.join(_names_in(row)) for row in below.values()]
    pupils = list({name: None for name in map(names.tidy, found) if name})
    _check_count(len(pupils))
    return pupils


def _are_titles(cells: list[str]) -> bool:
    return any(map(_TITLE.fullmatch, cells)) and not any("@" in cell or cell.isdecimal() for cell in cells)


def _names_in(row: dict[int, str]) -> list[str]:
    """Returns the cells that make up a name. A number counts as a name only if it is alone in its row."""
    return [cell for cell in row.values() if len(row) == 1 or not columns.is_never_a_name(cell)]


def _check_count(count: int) -> None:
    if count > MOST_PUPILS:
        raise BadData(tr("It has more than the limit of {most} pupils.", most=MOST_PUPILS))
