"""The calendar on the Today screen. It shows a month of results, and opens any past day."""

from datetime import date, timedelta

from game.browser import dates
from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell import language
from game.shell.data import LIBRARY, STORE
from game.today import days, progress, words
from game.today.days import DayLists
from game.today.page.stored_results import StoredResults

_WEEK = 7


class Calendar:
    def __init__(self, scope: Scope, element: Element, listed: DayLists) -> None:
        self._scope, self._days = scope, listed
        self._grid, self._menu = element.find(".today-days"), element.find("select")
        self._steps = element.all("[data-do=month]")
        self._first_weekday = dates.first_weekday()
        names, monday = dates.writer(weekday="short"), date(2024, 1, 1)
        for column in range(_WEEK):
            name = names(monday + timedelta(self._first_weekday + column))
            element.find(".today-weekdays").add("span", text=name)
        scope.actions(element, {"month": lambda step: self._step(int(step))})
        scope.on(self._menu, "change", lambda: self._turn_to(date.fromisoformat(self._menu.value)))

    def show(self, results: StoredResults, chosen: date, today: date) -> None:
        self._results, self._chosen, self._today = results, chosen, today
        self._played = progress.months_in(STORE.names(progress.RESULTS.name), LIBRARY.pupil)
        self._months = days.calendar_months(today, {*self._played, chosen.replace(day=1)})
        month = language.carry(self._scope, "month", lambda: self._month)
        self._turn_to(month if month and month in self._months else chosen.replace(day=1))

    def refresh(self) -> None:
        self._turn_to(self._month)

    def _step(self, step: int) -> None:
        if 0 <= (at := self._months.index(self._month) + step) < len(self._months):
            self._turn_to(self._months[at])

    def _turn_to(self, month: date) -> None:
        self._month: date = month
        name = dates.writer(year="numeric", month="long")
        self._menu.clear()
        for listed in days.months_in_menu(self._months, {*self._played, month}):
            self._menu.add_option(listed.isoformat(), name(listed))
        self._menu.value = month.isoformat()
        for button, end in zip(self._steps, (self._months[0], self._months[-1]), strict=True):
            button.set("aria-disabled", month == end)
        self._grid.clear()
        in_full = dates.writer(dateStyle="full")
        for day in days.days_of(month):
            cell = self._add_day(day, in_full(day))
            if day.day == 1:
                cell.style("grid-column-start", str((day.weekday() - self._first_weekday) % _WEEK + 1))

    def _add_day(self, day: date, name: str) -> Element:
        results, cell = self._results, self._grid.add("button", "is-today" * (day == self._today))
        cell.add("b", text=str(day.day))
        if not results.opens(day, self._today):
            cell.enable(False)
            cell.set("aria-label", name)
            return cell
        cell.set("data-do", "day")
        cell.set("data-arg", day.isoformat())
        cell.set("aria-current", "date" if day == self._chosen else None)
        entries = {one.game: results.entry(one) for one in results.challenges(self._days, day)}
        label = "\n".join([name, *(words.in_calendar(entry) for entry in entries.values() if entry)])
        cell.set("aria-label", label)
        if any(entries.values()):
            cell.set("title", label)
            signs = cell.add("span", "today-signs")
            for game, entry in entries.items():
                for got in (entry.first, entry.best) if entry else (None, None):
                    signs.add("i", f"for-{game}", text=words.sign(entry.challenge, got) if entry else "")
        return cell
