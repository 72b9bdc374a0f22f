"""`#/today`, and `#/today/2026-12-25` for another day: its three challenges, and the calendar."""

from datetime import date
from functools import lru_cache

from game import GAMES
from game.browser import address, dates
from game.browser.dom import Element
from game.core.library import Origin
from game.shell import content, notices
from game.shell.data import LIBRARY
from game.shell.screen import Screen
from game.today import days, words
from game.today.days import Days
from game.today.page.calendar import Calendar
from game.today.page.cards import Card
from game.today.page.records import Records

LOOK_AT_CLOCK_MS = 10_000


def show(screen: Screen) -> None:
    root = screen.mount("today")
    _put_away_finished_games()

    def fill(data: bytes) -> None:
        TodayPage(screen, root, _days(data))
        screen.ready(honour_early_choice=True)

    content.fetch(screen.scope, days.FILE, fill)


@lru_cache(maxsize=1)
def _days(data: bytes) -> Days:
    return Days(data.decode())


def _put_away_finished_games() -> None:
    """So that Play starts a new try. They stay in My games."""
    for entry, card in LIBRARY.infos().items():
        if card.origin is Origin.TODAY and card.open and card.finished:
            LIBRARY.close(entry)


class TodayPage:
    def __init__(self, screen: Screen, root: Element, listed: Days) -> None:
        self._screen, self._root, self._days = screen, root, listed
        self._scope = scope = screen.scope
        self._heading, self._to_today = root.find(".today-date"), root.find(".today-return")
        self._cards = [Card(screen, root.find(f"[data-game={game}]")) for game in GAMES]
        self._calendar = Calendar(scope, root.find(".today-calendar"), listed)
        self._shown = scope.child()
        self._today = dates.today()
        self._show(days.date_in(address.fragment()))
        handlers = {"day": lambda day: self._choose(date.fromisoformat(day) if day else self._today)}
        scope.actions(root, handlers)
        address.on_hide(scope, self._follow_the_clock)
        self._keep_looking()

    def _choose(self, day: date) -> None:
        self._show(day)
        self._heading.focus(scroll=True)

    def _show(self, day: date | None) -> None:
        """With no day it shows today's, and moves on at midnight."""
        self._shown.close()
        self._shown = scope = self._scope.child()
        records, today, in_full = Records(scope), self._today, dates.writer(dateStyle="full")
        if day and not records.opens(day, today):
            notices.notice(scope, words.not_yet(in_full(day)) if day > today else words.too_early())
            day = None
        self._chosen = None if day == today else day
        day = day or today
        address.show(days.day_address(day) if self._chosen else "#/today")
        self._heading.text(in_full(day))
        self._to_today.show(day != today)
        for card, challenge in zip(self._cards, records.challenges(self._days, day), strict=True):
            card.show(scope, challenge, records)
        self._calendar.show(records, day, today)

    def _keep_looking(self) -> None:
        self._follow_the_clock()
        self._scope.after(LOOK_AT_CLOCK_MS, self._keep_looking)

    def _follow_the_clock(self) -> None:
        if (today := dates.today()) != self._today:
            self._today = today
            self._show(self._chosen)
