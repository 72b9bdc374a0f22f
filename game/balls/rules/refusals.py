"""Decides whether an action is allowed, and gives the reason if it is not."""

from enum import StrEnum

from game.balls.rules.actions import HALF, SHARES, Action, Blitzkrieg, Send, SlowDown
from game.balls.rules.combat import FEWEST_TO_SEND
from game.balls.rules.goals import out_of_orders
from game.balls.rules.state import NEUTRAL, PLAYER, Side, State
from game.core.facts import Fact
from game.core.speeds import SLOW_SPEEDS

MOST_SWARMS = 600
"""The most swarms that one side may have marching. It limits the size of a save and the cost of a frame."""


class ActionRefusal(StrEnum):
    GAME_OVER = "game-over"
    NO_POWERS = "no-powers"
    BLITZ_NOT_READY = "blitz-not-ready"
    STRIKE_NOT_READY = "strike-not-ready"
    NOT_AN_ENEMY = "not-an-enemy"
    NO_SUCH_BALL = "no-such-ball"
    NO_SUCH_ORDER = "no-such-order"
    HALF_OF_ONE = "half-of-one"
    OWN_TARGET = "own-target"
    ROADS_FULL = "roads-full"
    NO_ORDERS_LEFT = "no-orders-left"
    NOT_YOURS = "not-yours"
    TOO_FEW_TROOPS = "too-few-troops"
    """The figure is the largest garrison that is too small to send from."""


def refusal(state: State, action: Action) -> Fact | None:
    if state.result:
        return Fact(ActionRefusal.GAME_OVER)
    if isinstance(action, Send):
        return _send_refusal(state, action)
    if isinstance(action, SlowDown):
        slower = action.side is PLAYER and action.speed in SLOW_SPEEDS and action.speed < state.speed
        return None if slower else Fact(ActionRefusal.NO_SUCH_ORDER)
    if action.side not in state.setup.powers:
        return Fact(ActionRefusal.NO_POWERS)
    powers = state.powers[action.side]
    if isinstance(action, Blitzkrieg):
        return Fact(ActionRefusal.BLITZ_NOT_READY) if state.tick < powers.blitz_ready else None
    if state.tick < powers.strike_ready:
        return Fact(ActionRefusal.STRIKE_NOT_READY)
    if not 0 <= action.target < len(state.owners):
        return Fact(ActionRefusal.NO_SUCH_BALL)
    return (
        None if state.hostile(action.side, state.owners[action.target]) else Fact(ActionRefusal.NOT_AN_ENEMY)
    )


def source_refusal(state: State, side: Side, ball: int) -> Fact | None:
    """Returns why this side cannot send from this ball now, or None if it can."""
    if state.owners[ball] is not side:
        return Fact(ActionRefusal.NOT_YOURS)
    if state.troops(ball) < FEWEST_TO_SEND:
        return Fact(ActionRefusal.TOO_FEW_TROOPS, (FEWEST_TO_SEND - 1,))
    return None


def _send_refusal(state: State, order: Send) -> Fact | None:
    sources = order.sources
    if order.side is NEUTRAL or order.share not in SHARES or list(sources) != sorted(set(sources)):
        return Fact(ActionRefusal.NO_SUCH_ORDER)
    if not (sources and all(0 <= ball < len(state.owners) for ball in (*sources, order.target))):
        return Fact(ActionRefusal.NO_SUCH_BALL)
    if not state.setup.free_orders and (len(sources) > 1 or order.share != HALF):
        return Fact(ActionRefusal.HALF_OF_ONE)
    if order.target in sources:
        return Fact(ActionRefusal.OWN_TARGET)
    if order.side is PLAYER and out_of_orders(state):
        return Fact(ActionRefusal.NO_ORDERS_LEFT)
    if len(state.swarms) + len(sources) > MOST_SWARMS:
        marching = sum(swarm.side is order.side for swarm in state.swarms)
        if marching + len(sources) > MOST_SWARMS:
            return Fact(ActionRefusal.ROADS_FULL)
    refusals = (source_refusal(state, order.side, ball) for ball in sources)
    return next(filter(None, refusals), None)
