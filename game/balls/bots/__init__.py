"""The computer's factions: which bot plays them, and how often it gives an order."""

from game.balls.bots.first_general import first_general
from game.balls.bots.forecast import all_in
from game.balls.bots.general import FIRST_TICK, general
from game.balls.bots.powers import use_powers
from game.balls.bots.raider import raider
from game.balls.bots.seats import Seat
from game.balls.rules.actions import Send
from game.balls.rules.grounds import HUMAN_PACE
from game.balls.rules.maps import Commander
from game.balls.rules.state import ALLY, Side, State

ALLY_INTERVAL = 40
ALARM_INTERVAL = 6
"""Ticks between the General's orders while a foe is all in: a rush is one order, pressed again and again."""
SLOWEST_ALERT = 50
"""A General with a longer interval is meant to be easy: it neither opens at once nor hurries."""


def opponents(state: State) -> list[Seat]:
    """A seat for every side but the player's."""
    seats = [seat for side in state.enemies for seat in _commanders(state, side)]
    if state.map.balls_of(ALLY):
        seats.append(Seat(ALLY, general, ALLY_INTERVAL))
    armed = [side for side in (*state.enemies, ALLY) if side in state.setup.powers]
    return seats + [Seat(side, use_powers, HUMAN_PACE) for side in armed]


def _commanders(state: State, side: Side) -> list[Seat]:
    bot, interval = state.map.opponent.bot, state.map.opponent.interval
    if bot is Commander.RAIDER:
        return [Seat(side, raider, interval)]
    if not state.setup.mended:
        return [Seat(side, first_general, interval)]
    if interval > SLOWEST_ALERT or not state.setup.free_orders:
        return [Seat(side, general, interval)]
    return [Seat(side, _calm, interval, opens=FIRST_TICK), Seat(side, _alarmed, ALARM_INTERVAL)]


def _calm(state: State, side: Side) -> Send | None:
    return None if all_in(state, side) else general(state, side)


def _alarmed(state: State, side: Side) -> Send | None:
    return general(state, side) if all_in(state, side) else None
