"""The Today screen: a day's challenges and the calendar. `#/today/2026-12-25` shows another day."""

import json
from datetime import date

from game.browser import address, dates
from game.browser.dom import Element
from game.core.library import Origin
from game.shell import content, notices
from game.shell.data import LIBRARY
from game.shell.screen import Screen
from game.today import days, words
from game.today.days import DayLists
from game.today.page.calendar import Calendar
from game.today.page.cards import ChallengeCard
from game.today.page.stored_results import StoredResults

POLL_CLOCK_MS = 10_000


def show(screen: Screen) -> None:
    root = screen.mount("today")
    _close_finished_games()

    def fill(data: bytes) -> None:
        TodayPage(screen, root, DayLists(json.loads(data)))
        screen.ready(honour_early_choice=True)

    content.fetch(screen.scope, days.FILE, fill)


def _close_finished_games() -> None:
    """Closes the finished daily games, so that Play starts a new try. They stay in My games."""
    for save_id in LIBRARY.visible(origin=Origin.TODAY, open=True, finished=True):
        LIBRARY.close(save_id)


class TodayPage:
    def __init__(self, screen: Screen, root: Element, listed: DayLists) -> None:
        self._screen, self._root, self._days = screen, root, listed
        self._scope = scope = screen.scope
        self._heading, self._to_today = root.find(".today-date"), root.find(".today-return")
        self._cards = [
            ChallengeCard(screen, root.find(f"[data-game={game}]"), listed) for game in listed.days
        ]
        self._calendar = Calendar(scope, root.find(".today-calendar"), listed)
        self._shown = scope.child()
        self._today = dates.today()
        self._show(days.date_in(address.fragment()))
        handlers = {"day": lambda day: self._choose(date.fromisoformat(day) if day else self._today)}
        scope.actions(root, handlers)
        address.on_hide(scope, self._check_date)
        self._poll_clock()

    def _choose(self, day: date) -> None:
        self._show(day)
        self._heading.focus(scroll=True)

    def _show(self, day: date | None) -> None:
        """Shows a day's challenges. With no day it shows today's, and moves on to the next at midnight."""
        self._shown.close()
        self._shown = scope = self._scope.child()
        self._results = results = StoredResults(scope, self._follow)
        today, in_full = self._today, dates.writer(dateStyle="full")
        if day and not results.opens(day, today):
            notices.notice(scope, words.not_yet(in_full(day)) if day > today else words.too_early())
            day = None
        self._chosen = None if day == today else day
        day = day or today
        address.show(days.day_address(day) if self._chosen else "#/today")
        self._heading.text(in_full(day))
        self._to_today.show(day != today)
        for card, challenge in zip(self._cards, results.challenges(self._days, day), strict=True):
            card.show(scope, challenge, results)
        self._calendar.show(results, day, today)

    def _follow(self) -> None:
        for card in self._cards:
            card.show_results(self._results)
        self._calendar.refresh()

    def _poll_clock(self) -> None:
        self._check_date()
        self._scope.after(POLL_CLOCK_MS, self._poll_clock)

    def _check_date(self) -> None:
        if (today := dates.today()) != self._today:
            self._today = today
            self._show(self._chosen)
