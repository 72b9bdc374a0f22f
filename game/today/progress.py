"""What Today stores: the first and best result of each challenge, and its replays, month by month."""

import re
from dataclasses import dataclass, field, replace
from datetime import date

from game.core import people
from game.core.challenges import TryOutcome, TryResult
from game.core.codec import added
from game.core.daily import DailyChallenge
from game.core.stored import AnyFormat, Format
from game.today.offers import compare


@dataclass
class ChallengeResults:
    challenge: DailyChallenge
    first: TryResult
    first_id: str
    """The id of the first try's saved game, so that a later try cannot be counted as the first."""
    begun: int
    """When the first try began, in seconds since 1970. An import uses it to keep the earlier first try."""
    best: TryResult | None = None
    tries: list[int] = added([])
    """The moves of the latest try, for a challenge that has its own screen."""

    def record(self, id: str, result: TryResult) -> None:
        """Records how a try stands. If it is a later try, an unfinished first try becomes abandoned."""
        if self.first.outcome is TryOutcome.UNDER_WAY:
            self.first = result if id == self.first_id else TryResult(TryOutcome.ABANDONED)
        if result.finished and (not self.best or compare(self.challenge.game, result, self.best) > 0):
            self.best = result

    def merge(self, other: "ChallengeResults") -> None:
        same = other.first_id == self.first_id
        further = (other.first.outcome, len(other.tries)) > (self.first.outcome, len(self.tries))
        if further if same else other.begun < self.begun:
            self.first, self.first_id, self.begun = other.first, other.first_id, other.begun
            self.tries = other.tries
        if not same and self.first.outcome is TryOutcome.UNDER_WAY and (self.best or other.best):
            self.first = TryResult(TryOutcome.ABANDONED)
        if other.best and (not self.best or compare(self.challenge.game, other.best, self.best) > 0):
            self.best = other.best


@dataclass
class MonthResults:
    entries: list[ChallengeResults] = field(default_factory=list)

    def of(self, challenge: DailyChallenge) -> ChallengeResults | None:
        return next((entry for entry in self.entries if entry.challenge == challenge), None)

    def record(self, challenge: DailyChallenge, id: str, result: TryResult, now: int) -> ChallengeResults:
        if not (entry := self.of(challenge)):
            entry = ChallengeResults(challenge, TryResult(TryOutcome.UNDER_WAY), id, now)
            self.entries.append(entry)
        entry.record(id, result)
        return entry

    def merge(self, other: "MonthResults") -> None:
        for theirs in other.entries:
            if ours := self.of(theirs.challenge):
                ours.merge(theirs)
            else:
                self.entries.append(theirs)


@dataclass(frozen=True)
class FinishedTry:
    """A finished try, the player's or a friend's."""

    challenge: DailyChallenge
    result: TryResult
    replay: str = ""
    """The replay as a token, or empty if it would make a link too long."""


@dataclass
class MonthTries:
    """Replays are many times the size of a result, so they are stored apart."""

    own: list[FinishedTry] = field(default_factory=list)
    friends: list[FinishedTry] = field(default_factory=list)

    def keep(self, run: FinishedTry, friend: bool = False) -> None:
        """For each challenge it keeps the player's best try, and the latest try that a friend sent."""
        runs = self.friends if friend else self.own
        if kept := run_at(runs, run.challenge):
            if not friend and compare(run.challenge.game, run.result, kept.result) <= 0:
                return
            runs.remove(kept)
        runs.append(run)

    def merge(self, other: "MonthTries") -> None:
        for run in other.own:
            self.keep(run)
        for run in other.friends:
            if not run_at(self.friends, run.challenge):
                self.keep(run, friend=True)


def run_at(runs: list[FinishedTry], challenge: DailyChallenge) -> FinishedTry | None:
    return next((run for run in runs if run.challenge == challenge), None)


RESULTS = Format("today.results", MonthResults, merge=MonthResults.merge)
RUNS = Format("today.runs", MonthTries, merge=MonthTries.merge)
"""Under this bare name, 2.0.0 stored the replays of all months. That value is still read."""
FORMATS: tuple[AnyFormat, ...] = (RESULTS, RUNS)

_MONTH_KEY = re.compile(rf"{re.escape(RESULTS.name)}@((?!0000)[0-9]{{4}})-(0[1-9]|1[0-2])")


def month_of(day: date) -> Format[MonthResults]:
    return replace(RESULTS, name=f"{RESULTS.name}@{day.isoformat()[:7]}")


def runs_of(day: date) -> Format[MonthTries]:
    return replace(RUNS, name=f"{RUNS.name}@{day.isoformat()[:7]}")


def months_in(keys: list[str], pupil: str = "") -> set[date]:
    """Returns the first day of each month in which this person has results, given the keys of the store."""
    own = (key for key in keys if people.ending_of(key) == people.key_ending(pupil))
    return {date(int(found[1]), int(found[2]), 1) for found in map(_MONTH_KEY.match, own) if found}
