"""Checks that the computer's orders in someone else's game are those that its bots give."""

from itertools import groupby
from operator import itemgetter

from game.balls.bots import opponents
from game.balls.bots.turns import advance
from game.balls.rules import RULES, Game
from game.balls.rules.state import PLAYER
from game.core.session import Session
from game.core.work import Work


def is_genuine(game: Game) -> Work[bool]:
    """Plays the player's orders again against the bots that the set-up names, and compares the two games."""
    again = Session(RULES, game.setup)
    bots = opponents(again.state)
    logged = zip(game.times, game.actions, strict=True)
    by_tick = {tick: [order for _, order in orders] for tick, orders in groupby(logged, itemgetter(0))}
    checked = 0
    while True:
        orders, given = by_tick.get(again.tick, []), again.actions[checked:]
        if orders[: len(given)] != given:  # In each tick the bots go first.
            return False
        for action in map(RULES.unpack_action, orders[len(given) :]):
            if action.side is not PLAYER:
                return False
            again.act(action)
        if again.tick == game.tick:
            return True
        checked = len(again.actions)
        yield
        advance(again, bots)
