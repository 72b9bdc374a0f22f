"""What a teacher's input comes down to: who sent what, and where it stood."""

import unicodedata
from dataclasses import dataclass

from game.core import limits, links
from game.core.errors import BadData
from game.core.session import Record


@dataclass(frozen=True)
class Entry:
    where: str
    """Such as "Row 7" or "Line 3"."""
    name: str
    link: links.Link | None = None
    problem: str = ""


def entry(where: str, found: links.Found, name: str = "", guess: str = "") -> Entry:
    """A name from a sheet's name column comes first, then the link's own, then a guess from nearby text."""
    try:
        link = found.read()
    except BadData as error:
        return Entry(where, tidy(name) or tidy(guess), problem=str(error))
    own = link.player if isinstance(link, Record) else ""
    return Entry(where, tidy(name) or tidy(own) or tidy(guess), link)


def tidy(name: str) -> str:
    """One line, one spelling of each accent, and nothing invisible that could reorder the page."""
    kept = (letter for letter in name[: 4 * limits.NAME_CHARACTERS] if letter not in _INVISIBLE)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())[: limits.NAME_CHARACTERS]


def check_count(count: int, what: str) -> None:
    if count > limits.ROWS:
        raise BadData(f"It has more than the limit of {limits.ROWS:,} {what}.")


_INVISIBLE = frozenset("\0\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
