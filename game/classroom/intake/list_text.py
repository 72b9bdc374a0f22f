"""Splits a class list's text into a table, whether it is CSV, typed names or the recipients of an e-mail."""

import re

from game.classroom.intake import rows, titles
from game.classroom.intake.rows import Table
from game.core.work import Work

_LONGEST_LINE = 20_000
_QUOTED = re.compile(r'"[^"]*"')
_WIDE_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_BETWEEN_NAMES = re.compile("[,、，]")
_ONE_NAME = re.compile(r"[^,\d@]+, [^,\d@]{2,}")
_ADDRESS = r"[^\s<>,;\"'()]{1,64}@[^\s<>,;\"'()]{1,200}"
_RECIPIENT = re.compile(rf"<(?:mailto:)?({_ADDRESS})>|(?<![^\s,;])({_ADDRESS})(?=\s*(?:[,;]|$))")
_TO = re.compile(r"^\s*(?:to|b?cc|an|à|para|cci|cco|宛先|收件人|抄送)\s?[:：]", re.I)
_OTHER_HEADER = re.compile(
    r"\s*(?:from|von|de|subject|betreff|objet|as+unto|date|sent|差出人|件名|发件人|主题)\s?[:：]", re.I
)


def table_of(lines: list[str]) -> Work[Table]:
    lines = [line[:_LONGEST_LINE] for line in lines]
    filled = [line for line in lines if line.strip()]
    if _are_recipients(filled):
        return _column(_recipients(filled))
    bare = [_QUOTED.sub("", line) for line in filled]
    counts = {mark: sum(mark in line for line in bare) for mark in rows.SEPARATORS + "，、；"}
    if not counts["\t"] and 2 * sum(bool(_WIDE_GAP.search(line)) for line in bare) > len(bare):
        return (yield from rows.read([_WIDE_GAP.sub("\t", line) for line in lines], "\t", len(lines)))
    # A comma may stand inside a name, so any other mark that most lines have is the separator.
    most = max(counts.values())
    separator = next(mark for mark in "\t;|；、，," if 2 * counts[mark] > most or not most)
    if separator == "," and _have_the_surname_first(bare):
        separator = "\t"
    table = yield from rows.read(lines, separator, len(lines))
    cells = [cell for row in table.values() for cell in row.values()]
    if _is_a_run_of_names(table, cells, separator):
        return _column([name for cell in cells for name in re.split("[、，；]", cell)])
    return table


def _have_the_surname_first(lines: list[str]) -> bool:
    """Returns True if each comma stands inside a name, as in "Berg, Ida", and not between two columns."""
    with_commas = [line for line in lines if "," in line and not titles.is_a_heading(line)]
    if not all(map(_ONE_NAME.fullmatch, with_commas)):
        return False
    halves = with_commas[0].split(", ") if with_commas else []
    two_pupils = len(lines) == 1 and all(" " in half for half in halves)
    return not (
        two_pupils or any(titles.is_only_a_title(half) and titles.is_a_name_title(half) for half in halves)
    )


def _is_a_run_of_names(table: Table, cells: list[str], separator: str) -> bool:
    """Returns True if names follow each other along the lines, as in "Ida Berg, Omar Sy, Zoé Petit"."""
    if any(titles.is_only_a_title(cell) or re.search(r"[\d@]", cell) for cell in cells[:20]):
        return False
    whole_names = all(" " in cell for cell in cells)
    if len(table) == 1:
        return len(cells) > 2 or whole_names or separator in "、，；"
    in_a_sentence = bool(_BETWEEN_NAMES.match(separator)) and len(next(iter(table.values()))) > 2
    return in_a_sentence and (whole_names or separator == "、")


def _are_recipients(lines: list[str]) -> bool:
    if not any("@" in line and "<" in line for line in lines) or any("\t" in line.strip() for line in lines):
        return False
    counts = [len(_RECIPIENT.findall(line)) for line in lines]
    return all(counts) or counts[0] > 1 or any(map(_TO.match, lines))


def _recipients(lines: list[str]) -> list[str]:
    """Returns each recipient's name, or the address of one who has none, for the teacher to correct."""
    text = " ".join(_TO.sub(";", line) for line in lines if not _OTHER_HEADER.match(line))
    found, end = [], 0
    for match in _RECIPIENT.finditer(text):
        found.append(text[end : match.start()].strip(" ,;\"'") or match[1] or match[2])
        end = match.end()
    return found


def _column(cells: list[str]) -> Table:
    return {number: {0: cell} for number, cell in enumerate(cells, 1)}
