"""An address's fragment, read as leniently as people copy and type it."""

import re
from typing import NamedTuple

VISIT, PLAY, REPLAY, GAME, TODAY = "visit", "play", "replay", "game", "today"

_SLASH = re.compile(r"%2F|%5C|\\", re.I)
_ESCAPE = re.compile(r"%[0-9A-F]{2}", re.I)
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_TRAILING = re.compile(r"(?<=[A-Za-z0-9_-])[^A-Za-z0-9_-]+$")


class Route(NamedTuple):
    """`#/<screen>[/visit | /(play|replay|today)/<token> | /game/<id>][/<place>[/<rest>]]`"""

    screen: str = ""
    kind: str = ""
    """One of the five kinds above, or empty for the player's own game."""
    token: str = ""
    place: str = ""
    """A mode, or one of the game's own screens."""
    rest: str = ""

    @property
    def fragment(self) -> str:
        return "#/" + "/".join(filter(None, self))


def read(fragment: str) -> Route:
    """Ignores letter case, doubled slashes, a tracking query, and punctuation after a link."""
    path = _ESCAPE.sub("", _SLASH.sub("/", re.split(r"[?&]", fragment)[0])).lstrip("#!")
    parts = [part for part in path.split("/") if part]

    def take() -> str:
        return parts.pop(0) if parts else ""

    screen, kind, token, place = _word(take()), "", "", _word(take())
    if place in (VISIT, PLAY, REPLAY, GAME, TODAY):
        kind = place
        token = "" if kind == VISIT else _TRAILING.sub("", take())
        place = _word(take())
    return Route(screen, kind, token, place, _TRAILING.sub("", "/".join(parts)))


def _word(part: str) -> str:
    match = _WORD.search(part.lower())
    return match[0] if match else ""
