"""Reads and adds to the player's stored results, for as long as one screen is open."""

from datetime import date

from game.browser.scope import Scope
from game.core.challenges import TryResult
from game.core.daily import DailyChallenge
from game.core.stored import Stored
from game.shell import data
from game.today import days, offers, progress
from game.today.days import DayLists
from game.today.progress import RUNS, ChallengeResults, FinishedTry, MonthResults, run_at


class StoredResults:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._months: dict[tuple[int, int], Stored[MonthResults]] = {}
        self._runs = data.stored(scope, RUNS)

    def _month(self, day: date) -> Stored[MonthResults]:
        if (key := (day.year, day.month)) not in self._months:
            self._months[key] = data.stored(self._scope, progress.month_of(day))
        return self._months[key]

    def entry(self, challenge: DailyChallenge) -> ChallengeResults | None:
        return self._month(challenge.day).value.of(challenge)

    def friend(self, challenge: DailyChallenge) -> FinishedTry | None:
        return run_at(self._runs.value.friends, challenge)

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
        sent = any(run.challenge.date == day.isoformat() for run in self._runs.value.friends)
        return day == today or days.FIRST_DAY <= day < today or sent or bool(self._played(day))

    def record(self, challenge: DailyChallenge, id: str, result: TryResult, tries: list[int]) -> None:
        def change(month: MonthResults) -> None:
            month.record(challenge, id, result, data.LIBRARY.now()).tries = tries

        self._month(challenge.day).update(change)

    def keep(self, run: FinishedTry, friend: bool = False) -> None:
        self._runs.update(lambda runs: runs.keep(run, friend))

    def to_share(self, challenge: DailyChallenge) -> FinishedTry | None:
        """Returns the best try, or the first win if the game asks for that."""
        entry = self.entry(challenge)
        if entry is None or entry.best is None:
            return None
        shares_first = offers.ABILITIES[challenge.game].first_try_note and entry.first.won
        result = entry.first if shares_first else entry.best
        run = run_at(self._runs.value.own, challenge)
        return run if run and run.result == result else FinishedTry(challenge, result)
