"""Splits a dropped file into a workbook's tables, or into bytes that the browser will decode as text.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

import email.header
import email.message  # The parser imports this inside a function, where the build would miss it.
import email.parser
import email.utils
import encodings.raw_unicode_escape  # noqa: F401 (The build would miss this too.)
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.classroom.intake import workbook
from game.classroom.intake.rows import Table
from game.core import limits
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

MOST_MEMBERS = 500
MOST_MAIL_BYTES = 200_000
"""The standard library cannot pause while it parses a mail. A mail with a result has a few thousand bytes."""

_ZIP, _MEMBER = b"PK\x03\x04", b"PK\x01\x02"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_READ_IN_A_ZIP = (".csv", ".tsv", ".txt", ".eml", ".xlsx")

Decode = Callable[[bytes, str], Work[str]]
"""Turns bytes into text, given the encoding that the file states, or "" if it states none."""


class WorkbookTable(NamedTuple):
    source: str
    table: Table


class UndecodedText(NamedTuple):
    source: str
    data: bytes
    encoding: str = ""
    """The encoding that the file states, if it states one."""
    sender: str = ""


def parts(name: str, data: bytes) -> Work[list[WorkbookTable | UndecodedText]]:
    try:
        return (yield from _parts(name, data, _UnpackingLimits()))
    except BadData:
        raise
    except (zipfile.BadZipFile, zlib.error, ValueError, LookupError, RuntimeError, EOFError):
        raise BadData(tr("It is damaged. Download it again, or as CSV.")) from None


def is_mail(name: str, data: bytes) -> bool:
    return name.lower().endswith((".eml", ".msg"))


class _UnpackingLimits:
    """Counts the bytes and members of a dropped ZIP and the ZIPs in it, and refuses too many."""

    def __init__(self) -> None:
        self._bytes, self._members = limits.UNPACKED_BYTES, MOST_MEMBERS

    def open(self, data: bytes) -> zipfile.ZipFile:
        self._members -= data.count(_MEMBER)
        if self._members < 0:
            raise BadData(tr("It holds more than the limit of {most} sheets and files.", most=MOST_MEMBERS))
        archive = zipfile.ZipFile(io.BytesIO(data))
        self._bytes -= sum(member.file_size for member in archive.infolist())
        if self._bytes < 0:
            most = limits.UNPACKED_BYTES // 1_000_000
            raise BadData(tr("It unpacks to more than the limit of {most} MB.", most=most))
        return archive


def _parts(
    name: str, data: bytes, budget: _UnpackingLimits, nested: bool = False
) -> Work[list[WorkbookTable | UndecodedText]]:
    if data.startswith(_OLD_OFFICE):
        raise BadData(tr("It is an old Office file, or one with a password. Save it as CSV or XLSX."))
    if data.startswith(b"%PDF"):
        raise BadData(tr("It is a PDF. Download the sheet as CSV or XLSX."))
    if name.lower().endswith(".eml"):
        return list(_mail(name, data))
    if not data.startswith(_ZIP):
        return [UndecodedText(name, data)]
    archive, found = budget.open(data), list[WorkbookTable | UndecodedText]()
    if (tables := (yield from workbook.tables(archive))) is not None:
        return [
            WorkbookTable(name if len(tables) == 1 else f"{name} ({tab})", table) for tab, table in tables
        ]
    for member in () if nested else archive.namelist():
        if member.lower().endswith(_READ_IN_A_ZIP) and not member.startswith("__MACOSX"):
            found += yield from _parts(member, (yield from _unpacked(archive, member)), budget, nested=True)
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


def _mail(name: str, data: bytes) -> Iterator[UndecodedText]:
    if len(data) > MOST_MAIL_BYTES:
        most = MOST_MAIL_BYTES // 1000
        raise BadData(
            tr("It is larger than the limit of {most} kB for an e-mail. Paste its text.", most=most)
        )
    message = email.parser.BytesParser().parsebytes(data)
    sender, address = email.utils.parseaddr(str(message.get("From", ""))[:400])
    pieces = email.header.decode_header(sender)
    # The site does not ship Python's other codecs. Latin-1 has to do, since the sender is only a guess.
    sender = "".join(
        piece.decode("utf-8" if charset == "utf-8" else "latin-1", "replace")
        if isinstance(piece, bytes)
        else piece
        for piece, charset in pieces
    )
    for part in message.walk():
        if part.get_content_maintype() == "text" and isinstance(body := part.get_payload(decode=True), bytes):
            yield UndecodedText(name, body, part.get_content_charset() or "", sender or address)
