"""A dropped file as text, whatever wrote it."""

import codecs
from collections.abc import Callable
from typing import NamedTuple

from game.core import links
from game.core.errors import BadData

Decoder = Callable[[bytes, str], str]

LEGACY_ENCODINGS = {
    "windows-1252": ("Western European", ""),
    "windows-1250": ("Central European", "cs hr hu pl ro sk sl"),
    "windows-1257": ("Baltic", "et lt lv"),
    "windows-1251": ("Cyrillic", "be bg kk mk ru sr uk"),
    "windows-1253": ("Greek", "el"),
    "windows-1254": ("Turkish", "az tr"),
    "windows-1255": ("Hebrew", "he"),
    "windows-1256": ("Arabic", "ar fa ur"),
    "windows-1258": ("Vietnamese", "vi"),
    "windows-874": ("Thai", "th"),
    "shift_jis": ("Japanese", "ja"),
    "euc-kr": ("Korean", "ko"),
    "big5": ("Chinese, traditional", "zh-hk zh-tw"),
    "gbk": ("Chinese, simplified", "zh"),
    "macintosh": ("Mac Roman", ""),
}
"""Each with its name and the languages whose Excel writes it."""

_WIDE: dict[tuple[bool, ...], Callable[[bytes, str, bool], tuple[str, int]]] = {
    (False, True, False, True): codecs.utf_16_le_decode,
    (True, False, True, False): codecs.utf_16_be_decode,
    (False, True, True, True): codecs.utf_32_le_decode,
    (True, True, True, False): codecs.utf_32_be_decode,
}
_MARKED = {codecs.BOM_UTF16_LE: codecs.utf_16_le_decode, codecs.BOM_UTF16_BE: codecs.utf_16_be_decode}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Text(NamedTuple):
    text: str
    guessed: bool = False
    """The file does not say its encoding, so the teacher should check the names."""


def usual_encoding(language: str) -> str:
    tags = {language.lower(), language.lower().partition("-")[0]}
    known = (name for name, (_, languages) in LEGACY_ENCODINGS.items() if tags & {*languages.split()})
    return next(known, "windows-1252")


def read_text(data: bytes, legacy: str, decode: Decoder) -> Text:
    if data.startswith(_OLD_OFFICE):
        raise BadData("It is an old Excel file, or one with a password. Save it as CSV or XLSX.")
    if data.startswith(b"%PDF"):
        raise BadData("It is a PDF. Download the sheet as CSV or XLSX.")
    if wide := _wide_text(data):
        text = Text(wide)
    else:
        try:
            text = Text(data.decode())
        except UnicodeDecodeError:
            text = Text(decode(data, legacy), guessed=True)
    if "\0" in text.text and not links.ROUTE.search(text.text):
        raise BadData("It is not a text file. Download the sheet as CSV or XLSX.")
    return text._replace(text=text.text.lstrip("\ufeff").replace("\0", ""))


def _wide_text(data: bytes) -> str | None:
    """UTF-16 or UTF-32, with or without a byte order mark: a link's ASCII gives it away by its zeros."""
    zeros = tuple(data[start::4].count(0) > len(data) // 8 for start in range(4))
    decode = _WIDE.get(zeros) or _MARKED.get(data[:2])
    return decode(data, "replace", True)[0] if decode else None
