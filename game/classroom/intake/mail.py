"""Splits a saved e-mail into its texts and attachments, each with the name of the person who sent it."""

import email.errors
import email.header
import email.parser
import encodings.raw_unicode_escape  # noqa: F401 (`email` loads this by name, so the build would miss it.)
import re
from collections.abc import Callable, Iterator
from email.message import Message
from typing import NamedTuple

from game.classroom.intake.name_columns import name_in
from game.core import link_search
from game.core.work import Work

Decode = Callable[[bytes, str], Work[str]]
"""Turns bytes into text, given the encoding that the file states, or "" if it states none."""

_CHUNK_BYTES = 10_000
_LONGEST_HEADER = 1_000
_FORWARDED = re.compile(r"\s*(?:\[[^]]*\]\s*)?(?:fwd?|wg|tr|rv|enc|転送|转发)\s?[:：]", re.I)
# Each encoded word in ISO-2022-JP ends with an escape, and browsers refuse two escapes in a row.
_NEEDLESS_ESCAPE = re.compile(rb"\x1b\([BJ](?=\x1b)")


class MailPart(NamedTuple):
    data: bytes
    is_text: bool
    file_name: str
    encoding: str
    sender: str
    """This is "" if the sender gave no name, or only passed the part on."""


def parts(data: bytes, decode: Decode, count: Callable[[], object]) -> Work[list[MailPart]]:
    """Calls `count` for each part, so that the caller can refuse too many."""
    parser = email.parser.BytesFeedParser()
    for at in range(0, len(data), _CHUNK_BYTES):
        parser.feed(data[at : at + _CHUNK_BYTES])
        yield
    return (yield from _parts_of(parser.close(), decode, count))


def _parts_of(message: Message, decode: Decode, count: Callable[[], object]) -> Work[list[MailPart]]:
    found: list[MailPart] = []
    sender = yield from _sender(message, decode)
    for part in _leaves(message):
        count()
        if part.is_multipart():  # It is a whole message, which has a sender of its own.
            for attached in _children(part):
                found += yield from _parts_of(attached, decode, count)
        else:
            is_text = part.get_content_maintype() == "text"
            file_name = yield from _decoded(part.get_filename(""), "utf-8", decode)
            found.append(MailPart(_body(part), is_text, file_name, part.get_content_charset(""), sender))
        yield
    return found


def _leaves(part: Message) -> Iterator[Message]:
    if part.get_content_maintype() != "multipart":
        yield part
        return
    versions = [[*_leaves(child)] for child in _children(part)]
    if part.get_content_subtype() == "alternative":
        # The plain text comes first, but it may have only the label of a link that the HTML has.
        versions = [max(versions, key=_count_links)] if versions else []
    for version in versions:
        yield from version


def _count_links(version: list[Message]) -> int:
    texts = (_body(part).decode("latin-1") for part in version if part.get_content_maintype() == "text")
    return len({link.route for text in texts for link in link_search.find(text) if link})


def _children(part: Message) -> list[Message]:
    return [child for child in part.get_payload() if isinstance(child, Message)]


def _body(part: Message) -> bytes:
    body = part.get_payload(decode=True)
    return body if isinstance(body, bytes) else b""


def _sender(message: Message, decode: Decode) -> Work[str]:
    headers = {name.lower(): value for name, value in message.raw_items()}
    encoding = next(filter(None, message.get_charsets()), "")
    if _FORWARDED.match((yield from _decoded(headers.get("subject", ""), encoding, decode))):
        return ""
    name = yield from _decoded(headers.get("from", "").rpartition("<")[0], encoding, decode)
    name = name.replace("\\", "").strip("\"' ")
    return "" if "@" in name or "\ufffd" in name else name_in({0: name}, (0,))


def _decoded(header: str, encoding: str, decode: Decode) -> Work[str]:
    """Decodes a header. One that has bytes outside ASCII is taken to be in the encoding of the body."""
    header = " ".join(header[:_LONGEST_HEADER].split())
    if not header.isascii() or "\x1b" in header:
        return (yield from decode(header.encode("utf-8", "surrogateescape"), encoding))
    try:
        pieces = email.header.decode_header(header)
    except email.errors.HeaderParseError:
        return ""
    text = ""
    for piece, charset in pieces:
        if isinstance(piece, bytes):
            piece = yield from decode(_NEEDLESS_ESCAPE.sub(b"", piece), charset or "utf-8")
        text += piece
    return text
