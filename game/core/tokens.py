"""Bytes as checksummed text that survives chat and mail. docs/maintainers/formats.md gives the layout."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core import limits, notation
from game.core.errors import BadData, NewerData
from game.core.text import tr

VERSION = 2
"""The version of a token that has no note."""
NOTED_VERSION = 3
"""A token of this version holds a note, and then the version and content of another token."""

_DEFLATED = 4
_RAW_DEFLATE = -15
_TOKEN = re.compile(r"[A-Za-z0-9_-]*")


def damaged() -> BadData:
    return BadData(tr("The link is damaged: part of it has been changed."))


def _cut_short() -> BadData:
    return BadData(tr("The link is cut short. Ask for the whole link."))


def token_at(text: str, start: int = 0) -> str:
    match = _TOKEN.match(text, start)
    return match[0] if match else ""


def numbers(values: Iterable[int]) -> bytes:
    """Encodes numbers as LEB128: seven bits a byte, low bits first, with the top bit set if more follow."""
    data = bytearray()
    for number in values:
        while number > 0x7F:
            data.append(number & 0x7F | 0x80)
            number >>= 7
        data.append(number)
    return bytes(data)


def text(value: str) -> bytes:
    data = value.encode(errors="replace")
    return numbers([len(data)]) + data


class Reader:
    def __init__(self, data: bytes, complaint: Callable[[], BadData] = damaged) -> None:
        self.at = 0
        self._data = data
        self._complaint = complaint

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self._data):
            raise self._complaint()
        return self._data[start : self.at]

    def number(self) -> int:
        number = 0
        for place in range(limits.NUMBER_BYTES):
            (byte,) = self.take(1)
            number |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                return number
        raise damaged()

    def numbers(self, count: int) -> tuple[int, ...]:
        return tuple(self.number() for _ in range(count))

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")


class TokenParts(NamedTuple):
    version: int
    flags: int
    body: Reader


def frame(flags: int, body: bytes) -> str:
    if len(deflated := zlib.compress(body, 9, _RAW_DEFLATE)) < len(body):
        body, flags = deflated, flags | _DEFLATED
    return _sealed(numbers([VERSION, len(body) + 1, flags]) + body)


def _sealed(framed: bytes) -> str:
    # The last byte keeps the text from ending in - or _, which chat programs leave out of a link.
    sealed = framed + zlib.crc32(framed).to_bytes(4) + b"\0"
    return b2a_base64(sealed, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def _parse(token: str) -> tuple[int, bytes, bytes]:
    """Returns a token's version, its content, and the bytes that its checksum covers.

    This outer layout is the same in every version, so a newer link can be told from a damaged one.
    Whatever follows a whole token, such as a full stop, is ignored.
    """
    if len(token) > limits.FILE_BYTES:
        raise BadData(
            tr(
                "The link is longer than the limit of {most} characters.",
                most=notation.number(limits.FILE_BYTES),
            )
        )
    clean = token_at(token)
    stopped_early = len(token) - len(clean) > 3
    clean = clean[:-1] if len(clean) % 4 == 1 else clean
    data = a2b_base64(clean.replace("-", "+").replace("_", "/") + "==")
    reader = Reader(data, damaged if stopped_early else _cut_short)
    version, length = reader.numbers(2)
    content = reader.take(length)
    framed = data[: reader.at]
    if int.from_bytes(reader.take(4)) != zlib.crc32(framed) or not content:
        raise damaged()
    return version, content, framed


def whole(token: str) -> str:
    """Returns the token without any text that was stuck to its end. Raises BadData if it is damaged."""
    return _sealed(_parse(token)[2])


def _opened(token: str) -> tuple[bytes, int, bytes]:
    """Returns a token's note, and the version and content that it has without the note."""
    version, content, _ = _parse(token)
    note = b""
    if version == NOTED_VERSION:
        reader = Reader(content)
        note, version = reader.take(reader.number()), reader.number()
        content = content[reader.at :]
    if version > VERSION:
        raise NewerData
    if not content:
        raise damaged()
    return note, version, content


def note_in(token: str) -> bytes:
    return _opened(token)[0]


def with_note(token: str, note: bytes) -> str:
    """Returns the token with this note in place of any other. An empty note gives back the plain token."""
    _, version, content = _opened(token)
    if note:
        version, content = NOTED_VERSION, numbers([len(note)]) + note + numbers([version]) + content
    return _sealed(numbers([version, len(content)]) + content)


def unframe(token: str, most_bytes: int) -> TokenParts:
    _, version, content = _opened(token)
    flags, body = content[0], content[1:]
    if flags & _DEFLATED:
        try:
            body = zlib.decompressobj(_RAW_DEFLATE).decompress(body, most_bytes + 1)
        except zlib.error:
            raise damaged() from None
    if len(body) > most_bytes:
        raise BadData(
            tr("The link holds more data than the limit of {most} bytes.", most=notation.number(most_bytes))
        )
    return TokenParts(version, flags, Reader(body))
