"""Challenges, and the par bots' tries at them."""

from datetime import date
from functools import cache

from game.core import links
from game.core.challenges import TryOutcome, TryResult, win
from game.core.daily import OwnScreen
from game.core.store import Store
from game.core.stored import Stored
from game.today import measure, offers, progress
from game.today.days import DayLists
from game.today.progress import FinishedTry
from tests.samples import MemoryStorage

DAYS = DayLists(measure.list_texts())
CHRISTMAS = DAYS.on(date(2026, 12, 25))


@cache
def par_run(challenge):
    replay = offers.ABILITIES[challenge.game].bots().par_replay(challenge)
    return FinishedTry(challenge, win(challenge.par), replay)


def played(challenges):
    """The storage of a player who gave each up at first, and then made par."""
    storage = MemoryStorage()

    def play(month):
        for challenge in challenges:
            month.record(challenge, "first", TryResult(TryOutcome.UNDER_WAY), 0)
            entry = month.record(challenge, "second", win(challenge.par), 0)
            if isinstance(offers.play(challenge), OwnScreen):
                entry.tries = links.unpack(list[int], par_run(challenge).replay)

    Stored(Store(storage), progress.month_of(challenges[0].day)).update(play)
    return storage
