"""A result as a link: `#/<game>/today/<challenge>/beat/<result>[/<replay>]`."""

from dataclasses import replace

from game.core import limits, links
from game.core.challenges import TryOutcome, TryResult
from game.core.daily import DailyChallenge
from game.core.errors import Impossible
from game.today.progress import FinishedTry

BEAT = "beat"
_MAX_SCORE = 1_000_000


def fitting(site: str, run: FinishedTry) -> FinishedTry:
    """Drops the replay if the link would be so long that chat programs cut it."""
    return run if len(site + fragment(run)) <= limits.LINK_CHARACTERS else replace(run, replay="")


def fragment(run: FinishedTry) -> str:
    rest = "/".join(filter(None, (links.pack((run.result.outcome, run.result.score)), run.replay)))
    return run.challenge.route._replace(place=BEAT, rest=rest).fragment


def read(challenge: DailyChallenge, rest: str) -> FinishedTry:
    """Returns the try that a link claims, without checking its replay. Raises BadData if it is damaged."""
    claim, _, replay = rest.partition("/")
    result = TryResult(*links.unpack(tuple[TryOutcome, int], claim))
    possible = result.finished and 0 <= result.score <= _MAX_SCORE * result.won
    if not possible or len(replay) > limits.LINK_CHARACTERS:
        raise Impossible("result")
    return FinishedTry(challenge, result, replay)
