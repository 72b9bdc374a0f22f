"""A game such as an edited link would hold."""

from game.balls.bots.turns import advance
from game.balls.rules import RULES
from game.core.session import Session


def unopposed(setup, player):
    """Returns the player's win over an enemy that gives no orders."""
    game = Session(RULES, setup)
    while not game.finished:
        advance(game, player)
    assert game.state.result == "victory"
    return game
