"""What every "beat my result" link needs: a result, a replay that proves it, and a way to compare two."""

from dataclasses import dataclass, replace
from enum import IntEnum

from game.core import links, setups
from game.core.codec import added
from game.core.errors import BadData, Impossible
from game.core.replay import Replay
from game.core.rules import AnyRules
from game.core.session import AnySession, Record
from game.core.speeds import FULL_SPEED
from game.core.text import tr
from game.core.work import Work


class TryOutcome(IntEnum):
    UNDER_WAY = 0
    ABANDONED = 1
    LOST = 2
    WON = 3


@dataclass(frozen=True)
class TryResult:
    """The result of one try at a challenge. Only a win has a score."""

    outcome: TryOutcome
    score: int = 0
    speed: int = added(FULL_SPEED)
    """The game speed of a win. A higher one ranks higher, whatever the score."""

    @property
    def finished(self) -> bool:
        return self.outcome >= TryOutcome.LOST

    @property
    def won(self) -> bool:
        return self.outcome is TryOutcome.WON

    def compare(self, other: "TryResult", higher_is_better: bool = False) -> int:
        """Returns 1 if this result is better than the other, 0 if it is as good, and -1 if it is worse."""
        ours, theirs = (
            (one.outcome, one.speed, one.score if higher_is_better else -one.score) for one in (self, other)
        )
        return (ours > theirs) - (ours < theirs)


def win(score: int, speed: int = FULL_SPEED) -> TryResult:
    return TryResult(TryOutcome.WON, score, speed)


def verdict(comparison: int, *, better: str, level: str, worse: str) -> str:
    """Picks the sentence that fits what `TryResult.compare` returned."""
    return {1: better, 0: level, -1: worse}[comparison]


def own_link_note() -> str:
    return tr("This link holds your own result. Send it to a friend, and see if they can beat it.")


def not_genuine() -> BadData:
    return BadData(tr("The computer’s moves in this link do not match the moves that it really makes."))


def pack_replay(session: AnySession, with_setup: bool = True) -> str:
    """Returns the game's replay as a token. Leave out the set-up if the rest of the link already gives it."""
    return links.encode(session.record() if with_setup else replace(session.record(), setup=""))


def read_replay(token: str, game: str, setup: object = None, refusal: BadData | None = None) -> Record:
    """Returns the replay in a token, with `setup` put back if one is given. Raises BadData if it is damaged.

    Raises `refusal` if the token holds anything but a replay of this game that was played from its start.
    """
    record = links.decode(token)
    if not isinstance(record, Record) or record.game != game or record.retried:
        raise refusal or Impossible("replay")
    return record if setup is None else replace(record, setup=setups.pack(setup))


def verify_replay(rules: AnyRules, record: Record) -> Work[AnySession]:
    """Plays a replay through and returns the game. Raises BadData unless it ends as it was recorded."""
    replay = Replay(rules, record)
    yield from replay.verify()
    return replay.session
