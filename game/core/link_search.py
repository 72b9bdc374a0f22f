"""Finds the site's links in a text, even after a chat, a mail program or a filter has changed them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core import catalogue, limits, routes, tokens
from game.core.errors import BadData
from game.core.routes import Route

_WINDOW = 50_000
"""The number of characters that are searched between two pauses."""
_LONGEST_ROUTE = 400
# Mail and chat programs insert these in a long link: line breaks, quote marks, escapes and soft hyphens.
_INSERTED = r"[\s>=\\\u00ad\u200b-\u200f\u2060]"
_GAP = _INSERTED + "{0,8}"
# A redirect escapes # and /. Proofpoint writes them as -23 and _ in its version 2, and # as * in version 3.
_SLASH = rf"{_GAP}(?:/|%(?:25)?2F|_){_GAP}"
_INSERTIONS = re.compile(_INSERTED + "+")
_PROOFPOINT = re.compile("-(2D|5F)", re.I)


class FoundLink(NamedTuple):
    start: int
    """The index of its "#" in the text."""
    end: int
    route: Route
    """Its token has been repaired if that was possible, and is otherwise as it was found."""


@cache
def result_kinds() -> tuple[str, ...]:
    """Returns the words that stand before the token in a pupil's result link."""
    return (routes.REPLAY, *(mode for offer in catalogue.offers().values() for mode in offer.result_modes))


@cache
def _route_pattern() -> re.Pattern[str]:
    modes = (mode for offer in catalogue.offers().values() for mode in offer.assignment_modes)
    kinds = "|".join(map(_GAP.join, sorted({*result_kinds(), routes.PLAY, *modes}, reverse=True)))
    game = rf"(?:[a-z]{_GAP}){{3,12}}?"
    return re.compile(rf"(#|\*|%(?:25)?23|-23){_SLASH}({game}){_SLASH}({kinds})(?:{_SLASH})?", re.I)


def find(text: str) -> Iterator[FoundLink | None]:
    """Yields each link, whatever its host. It also yields None now and then, so that a caller can pause."""
    for at in range(0, len(text), _WINDOW):
        for match in _route_pattern().finditer(text, at, at + _WINDOW + _LONGEST_ROUTE):
            if match.start() < at + _WINDOW:
                yield _read(text, match)
        yield None


def first(text: str) -> FoundLink | None:
    return next(filter(None, find(text)), None)


def _read(text: str, match: re.Match[str]) -> FoundLink:
    game, kind = (_INSERTIONS.sub("", part).lower() for part in match.groups()[1:])
    token = tokens.token_at(text, match.end())
    end = match.end() + len(token)
    if match[1] == "-23":
        token = _PROOFPOINT.sub(lambda escape: chr(int(escape[1], 16)), token)
    try:
        token = tokens.whole(token)
    except BadData:
        token, end = _rejoined(text, match.end()) or (token, end)
    return FoundLink(match.start(), end, Route(game, kind, token))


def _rejoined(text: str, start: int) -> tuple[str, int] | None:
    """Joins a token that line breaks have split. Returns it with the index of its end, or None."""
    nearby = text[start : start + 2 * limits.LINK_CHARACTERS]
    try:
        token = tokens.whole(tokens.token_at(_INSERTIONS.sub("", nearby)))
    except BadData:
        return None
    end = len(token)
    for insertion in _INSERTIONS.finditer(nearby):
        if insertion.start() >= end:
            break
        end += len(insertion[0])
    return token, start + end
