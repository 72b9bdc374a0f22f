"""Games and set-ups as text that fits in a URL's fragment. docs/formats.md gives the layout."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from game import GAMES
from game.core import limits
from game.core.errors import BadData, NewerData
from game.core.session import Record
from game.core.store import NEWER

VERSION = 1

_REPLAY, _RETRIED, _DEFLATED = 1, 2, 4
_RAW_DEFLATE = -15
_CUT_SHORT = "The link is cut short. Ask for the whole of it."
_DAMAGED = "The link is damaged: part of it has been changed."

# Mail filters and redirects wrap a link in another, with its # and / escaped.
ROUTE = re.compile(
    r"(?:#|%(?:25)?23)(?:/|%(?:25)?2F)[a-z]+(?:/|%(?:25)?2F)(?:re)?play(?:/|%(?:25)?2F)?", re.I
)
_TOKEN = re.compile(r"[A-Za-z0-9_-]*")
# What mail and chat programs put inside a long link: line breaks, quote marks, escapes, soft hyphens.
_INSERTED = re.compile(r"[\s>=\\\u00ad\u200b-\u200f\u2060]+")


class Invitation(NamedTuple):
    """A set-up to play: a challenge or an assignment."""

    game: str
    version: int
    setup: int


Link = Record | Invitation


class Found(NamedTuple):
    """A link in a text, from whatever host."""

    start: int
    """Where its fragment starts."""
    end: int
    token: str
    mended: str
    """The text from there on with line breaks and the like taken out, in case they split the link."""

    def read(self) -> Link:
        try:
            return decode(self.token)
        except BadData as error:
            try:
                return decode(self.mended)
            except BadData:
                raise error from None


def find(text: str) -> Iterator[Found]:
    for route in ROUTE.finditer(text):
        token = _token_at(text, route.end())
        nearby = text[route.end() : route.end() + 2 * limits.LINK_CHARACTERS]
        yield Found(route.start(), route.end() + len(token), token, _token_at(_INSERTED.sub("", nearby), 0))


def _token_at(text: str, start: int) -> str:
    match = _TOKEN.match(text, start)
    return match[0] if match else ""


def fragment(link: Link) -> str:
    return f"#/{link.game}/{'replay' if isinstance(link, Record) else 'play'}/{encode(link)}"


def encode(link: Link) -> str:
    body, flags = _numbers([GAMES.index(link.game), link.version, link.setup]), 0
    if isinstance(link, Record):
        flags = _REPLAY | (_RETRIED if link.retried else 0)
        body += _numbers([link.ticks, len(link.actions)]) + link.checksum.to_bytes(4)
        body += _text(link.summary) + _text(link.player) + _numbers(link.actions)
        if link.ticks:
            body += _numbers(later - earlier for earlier, later in pairwise((0, *link.times)))
    if len(deflated := zlib.compress(body, 9, _RAW_DEFLATE)) < len(body):
        body, flags = deflated, flags | _DEFLATED
    framed = _numbers([VERSION, len(body) + 1, flags]) + body
    # The last byte keeps the text from ending in - or _, which chat programs leave out of a link.
    sealed = framed + zlib.crc32(framed).to_bytes(4) + b"\0"
    return b2a_base64(sealed, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def decode(token: str) -> Link:
    """Whatever follows a whole link, such as a full stop, is ignored."""
    flags, body = _unframe(token)
    reader = _Reader(_inflate(body) if flags & _DEFLATED else body, _DAMAGED)
    game, version, setup = reader.numbers(3)
    if game >= len(GAMES):
        raise NewerData(NEWER)
    if not flags & _REPLAY:
        return Invitation(GAMES[game], version, setup)
    ticks, count = reader.numbers(2)
    if count > limits.ACTIONS:
        raise BadData(f"The game has more than the limit of {limits.ACTIONS:,} actions.")
    checksum = int.from_bytes(reader.take(4))
    summary, player = reader.text(), reader.text()
    actions = reader.numbers(count)
    times = tuple(accumulate(reader.numbers(count))) if ticks else (0,) * count
    if times and times[-1] > ticks:
        raise BadData(_DAMAGED)
    retried = bool(flags & _RETRIED)
    return Record(GAMES[game], version, setup, ticks, times, actions, checksum, summary, retried, player)


def _unframe(token: str) -> tuple[int, bytes]:
    """The frame is the same in every version, so a newer link can be told from a damaged one."""
    if len(token) > limits.FILE_BYTES:
        raise BadData(f"The link is longer than the limit of {limits.FILE_BYTES:,} characters.")
    clean = _token_at(token, 0)
    stopped_early = len(token) - len(clean) > 3
    clean = clean[:-1] if len(clean) % 4 == 1 else clean
    data = a2b_base64(clean.replace("-", "+").replace("_", "/") + "==")
    reader = _Reader(data, _DAMAGED if stopped_early else _CUT_SHORT)
    version, length = reader.numbers(2)
    content = reader.take(length)
    framed = data[: reader.at]
    if int.from_bytes(reader.take(4)) != zlib.crc32(framed) or not content:
        raise BadData(_DAMAGED)
    if version > VERSION:
        raise NewerData(NEWER)
    return content[0], content[1:]


def _inflate(body: bytes) -> bytes:
    try:
        data = zlib.decompressobj(_RAW_DEFLATE).decompress(body, limits.UNPACKED_BYTES + 1)
    except zlib.error:
        raise BadData(_DAMAGED) from None
    if len(data) > limits.UNPACKED_BYTES:
        raise BadData(f"The link unpacks to more than the limit of {limits.UNPACKED_BYTES:,} bytes.")
    return data


def _numbers(numbers: Iterable[int]) -> bytes:
    """Seven bits a byte, low bits first; the top bit says that more follow."""
    data = bytearray()
    for number in numbers:
        while number > 0x7F:
            data.append(number & 0x7F | 0x80)
            number >>= 7
        data.append(number)
    return bytes(data)


def _text(text: str) -> bytes:
    data = text[: limits.NAME_CHARACTERS].encode(errors="replace")
    return _numbers([len(data)]) + data


class _Reader:
    def __init__(self, data: bytes, complaint: str) -> None:
        self.at = 0
        self._data = data
        self._complaint = complaint

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self._data):
            raise BadData(self._complaint)
        return self._data[start : self.at]

    def number(self) -> int:
        number = 0
        for place in range(limits.NUMBER_BYTES):
            (byte,) = self.take(1)
            number |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                return number
        raise BadData(_DAMAGED)

    def numbers(self, count: int) -> tuple[int, ...]:
        return tuple(self.number() for _ in range(count))

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")[: limits.NAME_CHARACTERS]
