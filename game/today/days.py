"""The games' lists of days, and the dates of the calendar. docs/maintainers/today.md gives the formats."""

import re
from contextlib import suppress
from datetime import date, timedelta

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
_MONTHS_IN_MENU = 24


class DayLists:
    def __init__(self, texts: dict[str, str]) -> None:
        self.days = {game: re.findall(r"[^|\n]+", text) for game, text in texts.items()}

    def on(self, day: date) -> list[DailyChallenge]:
        """Returns each game's challenge. A list repeats itself before its first day and after its last."""
        found = ((game, *days[number(day) % len(days)].rsplit(" ", 1)) for game, days in self.days.items())
        return [DailyChallenge(day.isoformat(), game, plan, int(par)) for game, plan, par in found]

    def has(self, challenge: DailyChallenge) -> bool:
        """Whether its plan and par are a listed day's. Any other par is only the word of a link's sender."""
        return f"{challenge.plan} {challenge.par}" in self.days.get(challenge.game, ())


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


def calendar_months(today: date, played: set[date]) -> list[date]:
    """Returns the first day of each month up to today's, and of any with results: the clock may be wrong."""
    first, last = (day.year * 12 + day.month - 1 for day in (FIRST_DAY, today))
    return sorted({date(at // 12, at % 12 + 1, 1) for at in (*range(first, last), last)} | played)


def months_in_menu(months: list[date], wanted: set[date]) -> list[date]:
    """Returns the recent and the wanted months, latest first. The arrow buttons reach the others."""
    return sorted({*months[-_MONTHS_IN_MENU:], *wanted}, reverse=True)


def days_of(month: date) -> list[date]:
    return [day for day in (month + timedelta(after) for after in range(31)) if day.month == month.month]
