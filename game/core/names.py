"""Tidies people's names for storing, and reduces them to keys for comparing."""

import re
import unicodedata

from game.core import limits

PAIR = "\n"
"""Separates the names of two players, in a link and in a saved game's details."""

_INVISIBLE = re.compile("[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_BETWEEN_WORDS = re.compile(r"[\s,.;:()_/·・，、-]+")


def tidy(name: str) -> str:
    """Returns the name on one line, in Unicode's form NFC, without invisible or direction characters."""
    kept = _INVISIBLE.sub("", name.strip()[: 4 * limits.NAME_CHARACTERS])
    return " ".join(unicodedata.normalize("NFC", kept).split())[: limits.NAME_CHARACTERS]


def words(name: str) -> list[str]:
    """Returns the name's words in lowercase, without accents or punctuation."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_PLAIN_LETTERS)
    return [word for word in _BETWEEN_WORDS.split(plain) if word]


def key(name: str) -> str:
    """Returns a key that is the same for "Zoë Lima" and "LIMA, zoe"."""
    return " ".join(sorted(words(name))) or name


def exact_key(name: str) -> str:
    """Returns a key that is the same for "Zoë Lima" and "LIMA, zoë", and another for "Zoe Lima"."""
    plain = unicodedata.normalize("NFKD", name).casefold().replace("'", "").replace("’", "")
    return " ".join(sorted(filter(None, _BETWEEN_WORDS.split(plain)))) or name


def has_accents(name: str) -> bool:
    return exact_key(name) != key(name)
