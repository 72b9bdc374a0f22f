"""The text of an XLSX workbook's cells. Microsoft Forms exports nothing else."""

import io
import pyexpat
import re
import zipfile
import zlib
from collections.abc import Callable

from game.core import limits
from game.core.errors import BadData
from game.core.work import Work

Rows = list[list[str]]

_SHEET = re.compile(r"xl/worksheets/sheet(\d+)\.xml")
_CELL = re.compile(r"([A-Z]{1,2})(\d{1,6})")
_CHUNK_BYTES = 8_000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets(data: bytes) -> Work[list[Rows]]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        names = sorted(
            (int(match[1]), match[0]) for match in map(_SHEET.fullmatch, archive.namelist()) if match
        )
        if not names:
            raise BadData("It is not a sheet that can be read. Download it as CSV or XLSX.")
        if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
            raise BadData(f"It unpacks to more than the limit of {limits.UNPACKED_BYTES // 1_000_000} MB.")
        strings: list[str] = []
        if "xl/sharedStrings.xml" in archive.namelist():
            yield from _each(archive.read("xl/sharedStrings.xml"), "si", lambda _, text: strings.append(text))
        found = []
        for _, name in names:
            found.append((yield from _rows(archive.read(name), strings)))
    except BadData:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        pyexpat.ExpatError,
        ValueError,
        LookupError,
        RuntimeError,
        EOFError,
    ):
        raise BadData("The workbook is damaged. Download it again, or as CSV.") from None
    return found


def _rows(xml: bytes, strings: list[str]) -> Work[Rows]:
    rows: Rows = []

    def place(attributes: dict[str, str], text: str) -> None:
        if not text or not (cell := _CELL.fullmatch(attributes.get("r", ""))):
            return
        if int(cell[2]) > limits.ROWS:
            raise BadData(f"It has more than the limit of {limits.ROWS:,} rows.")
        column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(cell[1])))
        rows.extend([] for _ in range(int(cell[2]) - len(rows)))
        row = rows[int(cell[2]) - 1]
        row += [""] * (column - len(row))
        row[column - 1] = strings[int(text)] if attributes.get("t") == "s" else text

    yield from _each(xml, "c", place)
    return rows


def _each(xml: bytes, wanted: str, found: Callable[[dict[str, str], str], object]) -> Work[None]:
    """Calls `found` with each wanted element's attributes and the text of the values inside it."""
    path: list[tuple[str, dict[str, str]]] = []
    parts: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        path.append((name.rpartition(":")[2], attributes))
        if len(path) > limits.NESTING:
            raise BadData(f"It is nested more than {limits.NESTING} levels deep.")

    def text(data: str) -> None:
        if path[-1][0] in ("t", "v") and all(name != "rPh" for name, _ in path):  # rPh is a reading aid.
            parts.append(data)

    def end(_name: str) -> None:
        name, attributes = path.pop()
        if name == wanted:
            found(attributes, "".join(parts))
            parts.clear()

    def refuse(*_: object) -> None:
        raise ValueError("A workbook has no DTD, whose entities could unpack without limit")

    parser = pyexpat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler, parser.EndElementHandler = start, text, end
    parser.StartDoctypeDeclHandler = refuse
    for at in range(0, len(xml), _CHUNK_BYTES):
        parser.Parse(xml[at : at + _CHUNK_BYTES], at + _CHUNK_BYTES >= len(xml))
        yield
