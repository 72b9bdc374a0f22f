"""Splits a dropped file into a workbook's tables, or into bytes that the browser will decode as text.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

import io
import zipfile
import zlib
from typing import NamedTuple

from game.classroom.intake import mail, workbook
from game.classroom.intake.mail import Decode
from game.classroom.intake.rows import Table
from game.core import limits
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

MOST_MEMBERS = 500

_ZIP, _MEMBER = b"PK\x03\x04", b"PK\x01\x02"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OUTLOOK_STREAM = b"_\0_\0s\0u\0b\0s\0t\0g\0"
_READ_INSIDE = (".csv", ".tsv", ".txt", ".eml", ".msg", ".xlsx")
"""The files that are read when they are in a ZIP or attached to an e-mail."""


class WorkbookTable(NamedTuple):
    source: str
    table: Table


class UndecodedText(NamedTuple):
    source: str
    data: bytes
    encoding: str = ""
    """The encoding that the file states, if it states one."""
    sender: str = ""
    """The name of the person who sent it, if it is part of a saved e-mail."""


def parts(name: str, data: bytes, decode: Decode) -> Work[list[WorkbookTable | UndecodedText]]:
    try:
        return (yield from _parts(name, data, decode, _UnpackingLimits()))
    except BadData:
        raise
    except (zipfile.BadZipFile, zlib.error, ValueError, LookupError, RuntimeError, EOFError):
        raise BadData(tr("It is damaged. Download it again, or as CSV.")) from None


def is_mail(name: str) -> bool:
    return name.lower().endswith((".eml", ".msg"))


class _UnpackingLimits:
    """Counts the bytes and members of a ZIP or e-mail and of the files in it, and refuses too many."""

    def __init__(self) -> None:
        self._bytes, self._members = limits.UNPACKED_BYTES, MOST_MEMBERS

    def count(self, members: int = 1) -> None:
        self._members -= members
        if self._members < 0:
            raise BadData(tr("It holds more than the limit of {most} sheets and files.", most=MOST_MEMBERS))

    def open(self, data: bytes) -> zipfile.ZipFile:
        self.count(data.count(_MEMBER))
        archive = zipfile.ZipFile(io.BytesIO(data))
        self._bytes -= sum(member.file_size for member in archive.infolist())
        if self._bytes < 0:
            most = limits.UNPACKED_BYTES // 1_000_000
            raise BadData(tr("It unpacks to more than the limit of {most} MB.", most=most))
        return archive


def _parts(
    name: str, data: bytes, decode: Decode, budget: _UnpackingLimits, nested: bool = False
) -> Work[list[WorkbookTable | UndecodedText]]:
    if data.startswith(_OLD_OFFICE) and (is_mail(name) or _OUTLOOK_STREAM in data):
        raise BadData(
            tr("It is or holds an Outlook message (.msg). Open the message in Outlook, and paste its text.")
        )
    if data.startswith(_OLD_OFFICE):
        raise BadData(tr("It is an old Office file, or one with a password. Save it as CSV or XLSX."))
    if data.startswith(b"%PDF"):
        raise BadData(tr("It is a PDF. Download the sheet as CSV or XLSX."))
    if name.lower().endswith(".eml"):
        return (yield from _mail(name, data, decode, budget))
    if not data.startswith(_ZIP):
        return [UndecodedText(name, data)]
    archive, found = budget.open(data), list[WorkbookTable | UndecodedText]()
    if (tables := (yield from workbook.tables(archive))) is not None:
        return [
            WorkbookTable(name if len(tables) == 1 else f"{name} ({tab})", table) for tab, table in tables
        ]
    if "word/document.xml" in archive.NameToInfo:
        raise BadData(tr("It is a Word document. Open it, and paste its text."))
    for member in () if nested else archive.namelist():
        if member.lower().endswith(_READ_INSIDE) and not member.startswith("__MACOSX"):
            unpacked = yield from _unpacked(archive, member)
            found += yield from _parts(member, unpacked, decode, budget, nested=True)
    if not found:
        raise BadData(tr("It is not a sheet that can be read. Download it as CSV or XLSX."))
    return found


def _unpacked(archive: zipfile.ZipFile, member: str) -> Work[bytes]:
    pieces = []
    with archive.open(member) as file:
        while piece := file.read(200_000):
            pieces.append(piece)
            yield
    return b"".join(pieces)


def _mail(
    name: str, data: bytes, decode: Decode, budget: _UnpackingLimits
) -> Work[list[WorkbookTable | UndecodedText]]:
    found = list[WorkbookTable | UndecodedText]()
    for part in (yield from mail.parts(data, decode, budget.count)):
        if part.file_name.lower().endswith((".eml", ".msg", ".xlsx")):
            found += yield from _parts(part.file_name, part.data, decode, budget, nested=True)
        elif part.is_text or part.file_name.lower().endswith(_READ_INSIDE):
            found.append(UndecodedText(name, part.data, part.encoding, part.sender))
    return found
