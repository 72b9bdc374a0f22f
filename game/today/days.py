"""The games' lists of days, and the challenge in a link. docs/maintainers/today.md gives both formats."""

import re
from contextlib import suppress
from datetime import date

from game.core import links
from game.core.daily import DailyChallenge
from game.core.errors import Impossible, NewerData
from game.today.offers import ABILITIES

FILE = "today/days.json"
"""The build makes this file from the games' lists. It maps each game's name to the text of its list."""
FIRST_DAY = date(2026, 11, 1)
FIRST_RELEASED = 730
"""How many days every released list has. On any later date, a longer list may give another challenge."""

_PLAN = re.compile(r"[a-z0-9-]{1,12}( [a-z0-9-]{1,12}){0,15}")
_MAX_PAR = 100_000


class DayLists:
    def __init__(self, texts: dict[str, str]) -> None:
        self.days = {game: re.findall(r"[^|\n]+", text) for game, text in texts.items()}

    def on(self, day: date) -> list[DailyChallenge]:
        """Returns each game's challenge. A list repeats itself before its first day and after its last."""
        found = ((game, *days[number(day) % len(days)].rsplit(" ", 1)) for game, days in self.days.items())
        return [DailyChallenge(day.isoformat(), game, plan, int(par)) for game, plan, par in found]


def read_challenge(token: str) -> DailyChallenge:
    """Returns the challenge in a token. Raises BadData if it is damaged. Its game checks the plan later."""
    challenge = DailyChallenge(*links.unpack(tuple[str, str, str, int], token))
    if challenge.game not in ABILITIES:
        raise NewerData
    day = date_in(challenge.date)
    if not day or day.isoformat() != challenge.date:
        raise Impossible("date")
    if not (_PLAN.fullmatch(challenge.plan) and 0 <= challenge.par <= _MAX_PAR):
        raise Impossible("plan")
    return challenge


def number(day: date) -> int:
    return (day - FIRST_DAY).days


def date_in(text: str) -> date | None:
    if found := re.search(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def day_address(day: date) -> str:
    return f"#/today/{day.isoformat()}"
