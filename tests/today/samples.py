"""Challenges, and the par bots' tries at them."""

from datetime import date
from functools import cache

from game.core import links
from game.core.store import Store
from game.core.stored import Stored
from game.territory.daily import measure as puzzles
from game.today import contests, progress, shares
from game.today.measure import checking
from game.today.progress import Run
from game.today.results import Outcome, Result
from tests.samples import MemoryStorage

DAYS = checking.listed()
CHRISTMAS = DAYS.on(date(2026, 12, 25))


@cache
def par_run(challenge):
    if challenge.game == "territory":
        go = puzzles.run(challenge.plan)
        return Run(challenge, Result(Outcome.WON, sum(go.slips)), links.pack(go.tries))
    session = checking.par_run(challenge)
    return Run(challenge, contests.result(session), shares.replay_of(session))


def played(challenges):
    """The storage of a player who gave each up at first, and then made par."""
    storage = MemoryStorage()

    def play(month):
        for challenge in challenges:
            month.note(challenge, "first", Result(Outcome.UNDER_WAY), 0)
            entry = month.note(challenge, "second", par_run(challenge).result, 0)
            if challenge.game == "territory":
                entry.tries = puzzles.run(challenge.plan).tries

    Stored(Store(storage), progress.month_of(challenges[0].day)).update(play)
    return storage
