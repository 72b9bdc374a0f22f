"""What is kept of a tournament's games: one line of text each, which is quick to store."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.core import codec
from game.core.errors import BadData
from game.lab.log import shortened
from game.lab.reports import BattleReport, BotFailure

_LINE = re.compile(r"^(\w+) (\w+) (\d{1,10}) ([012]) (\d{1,9}) (-?\d{1,3})(?: (.+))?$", re.M | re.A)
_TEXT_CHARACTERS = 120
_MOST_QUOTED = 20


class Fixture(NamedTuple):
    """One game, between the entrants with these keys. The first plays the player's side."""

    first: str
    second: str
    seed: int


class FixtureResult(NamedTuple):
    points: int
    """The first seat's points: 2 for a win, 1 for a draw and 0 for a loss."""
    ticks: int
    lead: int
    """How many more regions the first seat held at the end."""
    forfeit: BotFailure | None = None
    """Why the loser forfeited."""


def result_of(battle: BattleReport) -> FixtureResult:
    if not (failure := battle.failure):
        return FixtureResult(("lost", "drawn", "won").index(battle.outcome), battle.ticks, battle.lead)
    error, name = (shortened(text, _TEXT_CHARACTERS) for text in (failure.error, failure.name))
    quoted = tuple(shortened(text, _TEXT_CHARACTERS) for text in failure.slip.names[:_MOST_QUOTED])
    failure = replace(failure, slip=replace(failure.slip, names=quoted))
    # Its line is enough to find the code, since the tournament has the source.
    brief = replace(failure, figures=failure.figures[:1], error=error, name=name, frames=(), tick=0)
    return FixtureResult(2 if failure.rival else 0, battle.ticks, battle.lead, brief)


def written(fixture: Fixture, result: FixtureResult) -> str:
    forfeit = [codec.dumps(result.forfeit)] if result.forfeit else []
    return " ".join(map(str, [*fixture, *result[:3], *forfeit]))


def read(text: str) -> dict[Fixture, FixtureResult]:
    """If two tabs have played one game, the first result stands. A damaged line counts as not played."""
    results: dict[Fixture, FixtureResult] = {}
    for first, second, seed, points, ticks, lead, forfeit in _LINE.findall(text):
        with suppress(BadData):
            result = FixtureResult(int(points), int(ticks), int(lead), _failure(forfeit) if forfeit else None)
            results.setdefault(Fixture(first, second, int(seed)), result)
    return results


@lru_cache
def _failure(text: str) -> BotFailure:
    return codec.read(BotFailure, codec.parse(text))
