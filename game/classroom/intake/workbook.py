"""Reads the cells and hyperlinks of an XLSX workbook, the only format that Microsoft Forms exports.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

import posixpath
import pyexpat
import re
from collections.abc import Callable
from typing import NamedTuple
from zipfile import ZipFile

from game.classroom.intake.rows import Table
from game.core import limits, link_search, notation
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

MOST_CELLS = 200_000
_LONGEST_CELL = 32_767
"""Excel's own limit."""
_CHUNK_BYTES = 4_000

_CELL = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

Attributes = dict[str, str]


class _Relationship(NamedTuple):
    kind: str
    target: str


def tables(archive: ZipFile) -> Work[list[tuple[str, Table]] | None]:
    """Returns each sheet's name and table, or None if the archive is not a workbook."""
    package = yield from _relations(archive, "")
    book = next((path for kind, path in package.values() if kind == "officeDocument"), "")
    parts = yield from _relations(archive, book)
    if not book or all(kind != "worksheet" for kind, _ in parts.values()):
        return None
    strings: list[str] = []
    tabs: list[Attributes] = []
    for kind, path in parts.values():
        if kind == "sharedStrings":
            yield from _each(archive, path, {"si": lambda _, text: strings.append(text["t"])})
    yield from _each(archive, book, {"sheet": lambda attributes, _: tabs.append(attributes)})
    found, cells = [], _CellReader(strings)
    for tab in {tab["id"]: tab for tab in tabs}.values():
        kind, path = parts[tab["id"]]
        if kind == "worksheet":
            found.append((tab.get("name", ""), (yield from cells.read(archive, path))))
    return found


def _relations(archive: ZipFile, part: str) -> Work[dict[str, _Relationship]]:
    folder, name = posixpath.split(part)
    path, found = posixpath.join(folder, "_rels", f"{name}.rels"), dict[str, _Relationship]()

    def note(attributes: Attributes, _text: Attributes) -> None:
        target = attributes["Target"]
        if attributes.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        found[attributes["Id"]] = _Relationship(attributes["Type"].rpartition("/")[2], target)

    if path in archive.NameToInfo:
        yield from _each(archive, path, {"Relationship": note})
    return found


class _CellReader:
    """Reads a workbook's sheets, and applies the limit on cells to all of them together."""

    def __init__(self, strings: list[str]) -> None:
        self._strings, self._left = strings, MOST_CELLS

    def read(self, archive: ZipFile, path: str) -> Work[Table]:
        table: Table = {}
        relations = yield from _relations(archive, path)
        waiting: list[tuple[int | None, int, str]] = []
        last_row, last_column = 0, -1

        def put(row: int, column: int, text: str) -> None:
            self._left -= 1
            if self._left < 0:
                raise BadData(
                    tr("It has more than the limit of {most} cells.", most=notation.number(MOST_CELLS))
                )
            cells = table.setdefault(row, {})
            cells[column] = f"{cells.get(column, '')} {text}".strip()[:_LONGEST_CELL]

        # A cell or a row without an "r" attribute comes right after the previous one.
        def cell(attributes: Attributes, text: Attributes) -> None:
            nonlocal last_column
            row, last_column = _place(attributes.get("r", "")) or (None, last_column + 1)
            shared = attributes.get("t") == "s" and text["v"].strip()
            value = self._strings[int(shared)] if shared else text["t"] + text["v"]
            if value := f"{_if_ours(text['f'])} {value}".strip():
                waiting.append((row, last_column, value))

        def end_row(attributes: Attributes, _text: Attributes) -> None:
            nonlocal last_row, last_column
            last_row, last_column = int(attributes.get("r", last_row + 1)), -1
            for row, column, value in waiting:
                put(last_row := row or last_row, column, value)
            waiting.clear()

        def hyperlink(attributes: Attributes, _text: Attributes) -> None:
            place, link = _place(attributes.get("ref", "")), relations.get(attributes.get("id", ""))
            # Excel stores the part of an address after "#" in an attribute of its own.
            address = f"{link.target}#{attributes.get('location', '')}".rstrip("#") if link else ""
            if place and _if_ours(address):
                put(*place, address)

        yield from _each(archive, path, {"c": cell, "row": end_row, "hyperlink": hyperlink})
        return dict(sorted(table.items()))


def _if_ours(text: str) -> str:
    """Returns a formula or an address only if it links to this site. A name may link to a pupil's profile."""
    return text if text and link_search.first(text) else ""


def _place(reference: str) -> tuple[int, int] | None:
    if not (match := _CELL.match(reference)):
        return None
    return int(match[2]), sum(
        (ord(letter) - 64) * 26**power for power, letter in enumerate(match[1][::-1])
    ) - 1


def _each(
    archive: ZipFile, path: str, wanted: dict[str, Callable[[Attributes, Attributes], object]]
) -> Work[None]:
    """Calls a handler with each wanted element's attributes, and the text of each `t`, `v` and `f` in it."""
    above: list[tuple[str, Attributes]] = []
    texts: dict[str, list[str]] = {"t": [], "v": [], "f": []}

    def start(name: str, attributes: Attributes) -> None:
        above.append((name.rpartition(":")[2], attributes))
        if len(above) > limits.NESTING:
            raise BadData(tr("It is nested more than {most} levels deep.", most=limits.NESTING))

    def text(data: str) -> None:
        if above[-1][0] in texts and all(name != "rPh" for name, _ in above):  # rPh holds pronunciation.
            texts[above[-1][0]].append(data)

    def end(_name: str) -> None:
        name, attributes = above.pop()
        if name in wanted:
            plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
            wanted[name](plain, {key: _unescaped("".join(parts)) for key, parts in texts.items()})
            for parts in texts.values():
                parts.clear()

    def refuse(*_: object) -> None:
        raise ValueError("A workbook has no DTD, whose entities could unpack without limit")

    parser = pyexpat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler, parser.EndElementHandler = start, text, end
    parser.StartDoctypeDeclHandler = refuse
    try:
        with archive.open(path) as file:
            while chunk := file.read(_CHUNK_BYTES):
                parser.Parse(chunk)
                yield
        parser.Parse(b"", True)
    except pyexpat.ExpatError as error:
        raise ValueError(error) from None


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text[:_LONGEST_CELL]) if text else ""
