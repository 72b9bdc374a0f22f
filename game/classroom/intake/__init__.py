"""Turns what a teacher pastes or drops into gradebook entries, by way of text or a table.

Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file or text.
"""

from game.classroom.entry import GradebookEntry, check_count
from game.classroom.intake import messages, rows
from game.classroom.intake.sheet import ResultSheet
from game.core import limits, link_search, notation
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work


def from_text(text: str, source: str, sender: str = "") -> Work[ResultSheet | list[GradebookEntry]]:
    """Returns a sheet if the text is a table, so that its columns can be chosen, or else its entries."""
    if len(text) > limits.FILE_BYTES:
        raise BadData(
            tr("It is longer than the limit of {most} characters.", most=notation.number(limits.FILE_BYTES))
        )
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    yield
    found = []
    for link in link_search.find(text):
        if link:
            found.append(link)
            check_count(len(found))
        yield
    table = (yield from rows.split(text, found)) if found else None
    if table is not None:
        sheet = yield from ResultSheet.read(table, source)
        # If a line break has split a link, no cell holds all of it, so the text is read as messages.
        if sheet.tokens >= {link.route.token for link in found} and (sheet.confirmed or not sender):
            return sheet
    return (yield from messages.entries(text, found, source, sender))
