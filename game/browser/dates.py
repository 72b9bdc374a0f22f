"""The device's calendar date, and dates as the page's language writes them."""

from collections.abc import Callable
from datetime import date

from game.browser.bridge import document, options, window

_EPOCH = date(1970, 1, 1)
_DAY_MS = 86_400_000


def today() -> date:
    """Returns the current date in the device's time zone."""
    now = window.Date.new()
    return date(min(max(now.getFullYear(), 4), 9996), now.getMonth() + 1, now.getDate())


def writer(**style: str) -> Callable[[date], str]:
    """Returns a function that writes a date, whatever the time zone. `style` is for `Intl.DateTimeFormat`."""
    language = document.documentElement.lang
    formatter = window.Intl.DateTimeFormat.new(language, options(timeZone="UTC", **style))
    return lambda day: formatter.format(float((day - _EPOCH).days * _DAY_MS))


def first_weekday() -> int:
    """Returns the day on which the reader's week starts, with Monday as 0. The default is Monday."""
    place = window.Intl.Locale.new(window.threeFrontsLanguage.home)
    return place.getWeekInfo().firstDay - 1 if hasattr(place, "getWeekInfo") else 0
