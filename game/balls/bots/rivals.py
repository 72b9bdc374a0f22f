"""Plays the eight rivals. They see what a player sees, and each steers one planner by its own style."""

from functools import partial

from game.balls.bots.alert import on_alert, plain_rush
from game.balls.bots.general import FIRST_TICK
from game.balls.bots.planner import Planner
from game.balls.bots.rival_forecast import RivalForecast
from game.balls.bots.turns import ScheduledBot
from game.balls.content.rivals import RIVALS, RivalStyle
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import Side, State

LAST_MOMENT = 20
"""An Air Strike that wins a ball waits until the troops are this many ticks from it."""


def rival_bots(rung: int, side: Side, powers: bool | None = None) -> list[ScheduledBot]:
    """Returns the bots with which a rival plays any side. `powers` overrules whether it uses them."""
    style = RIVALS[rung]
    if powers is not None:
        style = style._replace(powers=powers)
    uses = [ScheduledBot(side, partial(power, style), style.interval) for power in (_blitzkrieg, _air_strike)]
    sender = ScheduledBot(side, partial(_send, style), style.interval, opens=FIRST_TICK)
    return uses * style.powers + (on_alert(sender, plain_rush) if style.alert else [sender])


def _send(style: RivalStyle, state: State, side: Side) -> Send | None:
    ambush = style.ambush and style.powers and _is_ready(state, side, state.powers[side].strike_ready)
    return Planner(state, side, style, ambush).order()


def _is_ready(state: State, side: Side, tick: int) -> bool:
    """Returns whether a power can be used. A rival waits until a person could have given a first order."""
    return side in state.setup.powers and side in state.owners and state.tick >= max(tick, HUMAN_PACE)


def _blitzkrieg(style: RivalStyle, state: State, side: Side) -> Blitzkrieg | None:
    ready = _is_ready(state, side, state.powers[side].blitz_ready)
    return Blitzkrieg(side) if ready and state.owners.count(side) >= style.blitz_balls else None


def _air_strike(style: RivalStyle, state: State, side: Side) -> AirStrike | None:
    if not _is_ready(state, side, state.powers[side].strike_ready):
        return None
    forecast = RivalForecast(state, side)
    if (target := forecast.strike_target()) is not None:
        first_landing = forecast.landings[target][0][0]
        return AirStrike(target, side) if first_landing - state.tick <= LAST_MOMENT else None
    worth_it = (ball for ball in forecast.enemies if state.troops(ball) >= style.worth_bombing)
    biggest = max(worth_it, key=state.troops, default=None)
    return None if biggest is None else AirStrike(biggest, side)
