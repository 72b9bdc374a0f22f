"""Whatever a teacher pastes or drops, as entries."""

from game.classroom import files, messages, sheet, workbook
from game.classroom.entry import Entry
from game.core import limits
from game.core.errors import BadData
from game.core.work import Work


def from_text(text: str) -> Work[list[Entry]]:
    if len(text) > limits.FILE_BYTES:
        raise BadData(f"It is longer than the limit of {limits.FILE_BYTES:,} characters.")
    rows = yield from sheet.split(text)
    return _some((yield from messages.entries(text) if rows is None else sheet.entries(rows)))


def from_file(data: bytes, legacy: str, decode: files.Decoder) -> Work[tuple[list[Entry], bool]]:
    """The entries, and whether the encoding was a guess."""
    if not workbook.is_workbook(data):
        text, guessed = files.read_text(data, legacy, decode)
        return (yield from from_text(text)), guessed
    entries = []
    for rows in (yield from workbook.sheets(data)):
        found = yield from sheet.entries(rows)
        if any(entry.link for entry in found):
            entries += found
    return _some(entries), False


def _some(entries: list[Entry]) -> list[Entry]:
    if not entries:
        raise BadData("It holds no result links. A result link has “#/territory/replay/” in it.")
    return entries
