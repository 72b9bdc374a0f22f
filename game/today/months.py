"""The months that the calendar offers. A month is represented by its first day."""

from datetime import date, timedelta

from game.today.days import FIRST_DAY

_IN_MENU = 24


def reachable(today: date, played: set[date]) -> list[date]:
    """Returns the months up to today's, and also any that has results, since the clock may be wrong."""
    first, last = (day.year * 12 + day.month - 1 for day in (FIRST_DAY, today))
    return sorted({date(at // 12, at % 12 + 1, 1) for at in (*range(first, last), last)} | played)


def in_menu(months: list[date], wanted: set[date]) -> list[date]:
    """Returns the recent and the wanted months, latest first. The arrow buttons reach the others."""
    return sorted({*months[-_IN_MENU:], *wanted}, reverse=True)


def days_of(month: date) -> list[date]:
    return [day for day in (month + timedelta(after) for after in range(31)) if day.month == month.month]
