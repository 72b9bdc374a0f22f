"""What a side can do, what comes of it, and an action's form as one number."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.balls.rules.board import MOST_BALLS
from game.balls.rules.state import NEUTRAL, Side, Swarm
from game.core import digits
from game.core.errors import BadData

HALF = 50
SHARES = (25, HALF, 75, 100)
"""Percent of a garrison. The four levels allow only half."""


@dataclass(frozen=True)
class Send:
    side: Side
    sources: tuple[int, ...]
    """In rising order."""
    target: int
    share: int = HALF


@dataclass(frozen=True)
class Blitzkrieg:
    pass


@dataclass(frozen=True)
class AirStrike:
    target: int


Action = Send | Blitzkrieg | AirStrike


class Launched(NamedTuple):
    swarm: Swarm


class Landed(NamedTuple):
    swarm: Swarm
    met: Side
    """Who held the ball when the swarm arrived."""
    outcome: Literal["joined", "hit", "captured"]
    change: int
    """In the number that the ball shows."""


class Bombed(NamedTuple):
    target: int
    lost: int


Event = Launched | Landed | Bombed | Blitzkrieg

_SEND, _BLITZKRIEG, _AIR_STRIKE = range(3)
_BASES = (3, MOST_BALLS, int(NEUTRAL), len(SHARES), 1 << MOST_BALLS)


def pack_action(action: Action) -> int:
    if isinstance(action, Blitzkrieg):
        return _BLITZKRIEG
    if isinstance(action, AirStrike):
        return digits.join((_AIR_STRIKE, action.target, 0, 0, 0), _BASES)
    sources = sum(1 << ball for ball in action.sources)
    return digits.join((_SEND, action.target, action.side, SHARES.index(action.share), sources), _BASES)


def unpack_action(number: int) -> Action:
    verb, target, side, share, sources = digits.split(number, _BASES)
    if verb == _SEND and sources:
        balls = tuple(ball for ball in range(sources.bit_length()) if sources >> ball & 1)
        return Send(Side(side), balls, target, SHARES[share])
    power = Blitzkrieg() if verb == _BLITZKRIEG else AirStrike(target)
    if pack_action(power) != number:
        raise BadData("It holds an order that this game does not have.")
    return power
