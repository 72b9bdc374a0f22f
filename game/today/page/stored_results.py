"""Reads and adds to the player's stored results, for as long as one screen is open."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from game.browser.scope import Scope
from game.core.challenges import TryResult
from game.core.daily import DailyChallenge
from game.core.stored import Format, Stored
from game.shell import data
from game.today import days, offers, progress
from game.today.days import DayLists
from game.today.progress import RUNS, ChallengeResults, FinishedTry, MonthResults, MonthTries

T = TypeVar("T")


class StoredResults:
    def __init__(self, scope: Scope, changed: Callable[[], object] = lambda: None) -> None:
        """Calls `changed` when another tab changes any month that has been read."""
        self._scope, self._changed = scope, changed
        self._read: dict[str, Stored[Any]] = {}

    def _stored(self, form: Format[T]) -> Stored[T]:
        if form.name not in self._read:
            self._read[form.name] = data.stored(self._scope, form, self._changed)
        return self._read[form.name]

    def _month(self, day: date) -> Stored[MonthResults]:
        return self._stored(progress.month_of(day))

    def _runs(self, day: date) -> list[MonthTries]:
        return [self._stored(form).value for form in (progress.runs_of(day), RUNS)]

    def _sent(self, day: date) -> list[FinishedTry]:
        return [run for runs in self._runs(day) for run in runs.friends]

    def entry(self, challenge: DailyChallenge) -> ChallengeResults | None:
        return self._month(challenge.day).value.of(challenge)

    def friend(self, challenge: DailyChallenge) -> FinishedTry | None:
        return progress.run_at(self._sent(challenge.day), challenge)

    def challenges(self, listed: DayLists, day: date) -> list[DailyChallenge]:
        """Returns a day's challenges. One that was played past a list's end stays, even if the list grows."""
        found = listed.on(day)
        if days.number(day) in range(days.FIRST_RELEASED):
            return found
        played = {challenge.game: challenge for challenge in reversed(self._played(day))}
        return [ours if self.entry(ours) else played.get(ours.game, ours) for ours in found]

    def _played(self, day: date) -> list[DailyChallenge]:
        known = (entry.challenge for entry in self._month(day).value.entries)
        return [challenge for challenge in known if challenge.date == day.isoformat()]

    def opens(self, day: date, today: date) -> bool:
        """Whether a day can be opened. One that was played, or that a friend sent, opens on any date."""
        if day == today or days.FIRST_DAY <= day < today or self._played(day):
            return True
        return any(run.challenge.date == day.isoformat() for run in self._sent(day))

    def record(self, challenge: DailyChallenge, id: str, result: TryResult, tries: list[int]) -> None:
        def change(month: MonthResults) -> None:
            month.record(challenge, id, result, data.LIBRARY.now()).tries = tries

        self._month(challenge.day).update(change)

    def keep(self, run: FinishedTry, friend: bool = False) -> None:
        self._stored(progress.runs_of(run.challenge.day)).update(lambda runs: runs.keep(run, friend))

    def to_share(self, challenge: DailyChallenge) -> FinishedTry | None:
        """Returns the best try, or the first win if the game asks for that."""
        entry = self.entry(challenge)
        if entry is None or entry.best is None:
            return None
        shares_first = offers.ABILITIES[challenge.game].first_try_note and entry.first.won
        result = entry.first if shares_first else entry.best
        own = (run for runs in self._runs(challenge.day) for run in runs.own if run.challenge == challenge)
        return next((run for run in own if run.result == result), FinishedTry(challenge, result))
