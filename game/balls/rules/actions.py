"""The actions that a side can take, the events that follow, and how an action is packed as a number."""

from dataclasses import dataclass
from math import prod
from typing import Literal, NamedTuple

from game.balls.rules.state import ALLY, PLAYER, Side, SwarmState
from game.core import digits
from game.core.errors import Impossible
from game.core.speeds import SLOW_SPEEDS

HALF = 50
SHARES = (25, HALF, 75, 100)
"""The percentages of a garrison that an order may send. The levels allow only half."""


@dataclass(frozen=True)
class Send:
    side: Side
    sources: tuple[int, ...]
    """The sending balls, in ascending order."""
    target: int
    share: int = HALF


@dataclass(frozen=True)
class Blitzkrieg:
    side: Side = PLAYER


@dataclass(frozen=True)
class AirStrike:
    target: int
    side: Side = PLAYER


@dataclass(frozen=True)
class SlowDown:
    """Notes that the game is now played at a lower speed. It changes no rule, but the result names it."""

    speed: int
    side: Side = PLAYER


Action = Send | Blitzkrieg | AirStrike | SlowDown


class Launched(NamedTuple):
    swarm: SwarmState


class Landed(NamedTuple):
    swarm: SwarmState
    met: Side
    """The side that held the ball when the swarm arrived."""
    outcome: Literal["joined", "hit", "captured"]
    change: int
    """How much the number shown on the ball changed."""


class Bombed(NamedTuple):
    target: int
    lost: int
    side: Side = PLAYER
    """The side that called the Air Strike."""


Event = Launched | Landed | Bombed | Blitzkrieg

_SEND, _BLITZKRIEG, _AIR_STRIKE = range(3)
_BASES = (3, 60, 4, 4, 1 << 60)
"""A packed action's digits are its verb, target, side, share and sources.

A send from no ball stands for a SlowDown, with the speed as its share.
Links hold these numbers, so the bases never change.
"""
_ALLY_START = prod(_BASES)
"""The side's digit has no room for the ally, so an ally's action is packed as the player's plus this."""


def pack_action(action: Action) -> int:
    start, side = (_ALLY_START, PLAYER) if action.side is ALLY else (0, action.side)
    if isinstance(action, Blitzkrieg):
        return start + digits.join((_BLITZKRIEG, 0, side, 0, 0), _BASES)
    if isinstance(action, AirStrike):
        return start + digits.join((_AIR_STRIKE, action.target, side, 0, 0), _BASES)
    if isinstance(action, SlowDown):
        return start + digits.join((_SEND, 0, side, SHARES.index(action.speed), 0), _BASES)
    sources = sum(1 << ball for ball in action.sources)
    return start + digits.join((_SEND, action.target, side, SHARES.index(action.share), sources), _BASES)


def unpack_action(number: int) -> Action:
    verb, target, digit, share, sources = digits.split(number % _ALLY_START, _BASES)
    side = ALLY if number >= _ALLY_START else Side(digit)
    action: Action
    if verb == _SEND and sources:
        balls = tuple(ball for ball in range(sources.bit_length()) if sources >> ball & 1)
        action = Send(side, balls, target, SHARES[share])
    elif verb == _SEND and SHARES[share] in SLOW_SPEEDS:
        action = SlowDown(SHARES[share])
    else:
        action = Blitzkrieg(side) if verb == _BLITZKRIEG else AirStrike(target, side)
    if pack_action(action) != number:
        raise Impossible("action")
    return action
