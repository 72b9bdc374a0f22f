"""A result as a link: `#/<game>/today/<challenge>/beat/<result>[/<replay>]`."""

from dataclasses import replace
from zlib import crc32

from game.core import limits, links
from game.core.challenges import TryOutcome, TryResult
from game.core.daily import DailyChallenge
from game.core.errors import Impossible
from game.core.speeds import FULL_SPEED, SLOW_SPEEDS
from game.today.progress import ChallengeResults, FinishedTry

BEAT = "beat"
_MAX_SCORE = 1_000_000


def fitting(site: str, run: FinishedTry, entry: ChallengeResults | None = None) -> FinishedTry:
    """Drops the replay if the link would be so long that chat programs cut it."""
    return run if len(site + fragment(run, entry)) <= limits.LINK_CHARACTERS else replace(run, replay="")


def fragment(run: FinishedTry, entry: ChallengeResults | None = None) -> str:
    """With the sender's results, the link gets a mark by which `is_own` knows it."""
    claim = [run.result.outcome, run.result.score, *_mark(entry)]
    if run.result.speed != FULL_SPEED:
        claim[2:] = [*(_mark(entry) or [0]), run.result.speed]
    rest = "/".join(filter(None, (links.pack(claim), run.replay)))
    return run.challenge.route._replace(place=BEAT, rest=rest).fragment


def read(challenge: DailyChallenge, rest: str) -> FinishedTry:
    """Returns the try that a link claims, without checking its replay. Raises BadData if it is damaged."""
    claim, _, replay = rest.partition("/")
    figures = links.unpack(list[int], claim)
    if len(figures) not in (2, 3, 4) or figures[0] not in (TryOutcome.LOST, TryOutcome.WON):
        raise Impossible("result")
    result = TryResult(TryOutcome(figures[0]), figures[1], *figures[3:])
    if figures[3:] and not (result.won and result.speed in SLOW_SPEEDS):
        raise Impossible("speed")
    if not 0 <= result.score <= _MAX_SCORE * result.won or len(replay) > limits.LINK_CHARACTERS:
        raise Impossible("result")
    return FinishedTry(challenge, result, replay)


def is_own(rest: str, entry: ChallengeResults | None) -> bool:
    """Whether the player with these results sent the link. A friend may have made the very same moves."""
    return entry is not None and links.unpack(list[int], rest.partition("/")[0])[2:3] == _mark(entry)


def _mark(entry: ChallengeResults | None) -> list[int]:
    """The first try's id is random, and differs for each person and challenge, so it identifies nobody."""
    return [crc32(entry.first_id.encode())] if entry else []
