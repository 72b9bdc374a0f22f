"""Chooses the bots that play the computer's sides, and how often each gives an order."""

from game.balls.bots.alert import on_alert
from game.balls.bots.forecast import all_in
from game.balls.bots.general import FIRST_TICK, general
from game.balls.bots.powers import use_powers
from game.balls.bots.raider import raider
from game.balls.bots.rivals import rival_bots
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.maps import BotKind
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import ALLY, Side, State

ALLY_INTERVAL = 40
SLOWEST_ALERT = 50
"""A General with a longer interval is meant to be easy, so it has no early first turn and never hurries."""


def opponents(state: State) -> list[ScheduledBot]:
    """Returns the bots of every side except the player's."""
    armed = [side for side in (*state.enemies, ALLY) if side in state.setup.powers]
    if rung := state.map.opponent.bot.rung:
        bots = [bot for side in state.enemies for bot in rival_bots(rung, side, side in armed)]
        armed = [side for side in armed if side is ALLY]
    else:
        bots = [bot for side in state.enemies for bot in _enemy_bots(state, side)]
    if state.map.balls_of(ALLY):
        bots.append(ScheduledBot(ALLY, general, ALLY_INTERVAL))
    return bots + [ScheduledBot(side, use_powers, HUMAN_PACE) for side in armed]


def _enemy_bots(state: State, side: Side) -> list[ScheduledBot]:
    kind, interval = state.map.opponent.bot, state.map.opponent.interval
    if kind is BotKind.RAIDER:
        return [ScheduledBot(side, raider, interval)]
    if interval > SLOWEST_ALERT or not state.setup.free_orders:
        return [ScheduledBot(side, general, interval)]
    return on_alert(ScheduledBot(side, general, interval, opens=FIRST_TICK), all_in)
