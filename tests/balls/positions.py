"""Small positions for the rule tests, written as a player would describe them."""

from game.balls.rules import RULES
from game.balls.rules.actions import Send
from game.balls.rules.board import BallKind, Board
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import TROOP, Side, State
from game.core.session import Session

SIDES = {"P": Side.PLAYER, "R": Side.RED, "Y": Side.YELLOW, "N": Side.NEUTRAL}
KINDS = {"": BallKind.PLAIN, "factory": BallKind.FACTORY, "fortress": BallKind.FORTRESS}


def row(text, nation=PlayerNation.NONE, difficulty=Difficulty.NORMAL, skirmish=False, road=64):
    """Balls in a line, as in "P10 N4:factory R7". A road of 64 takes half a second."""
    balls = [word.partition(":") for word in text.split()]
    board = Board(
        1600,
        1000,
        spots=tuple((100 + 200 * ball, 500) for ball in range(len(balls))),
        kinds=tuple(KINDS[kind] for _, _, kind in balls),
        roads=tuple((ball, ball + 1, road) for ball in range(len(balls) - 1)),
    )
    setup = skirmish_setup(9, 2, nation, difficulty) if skirmish else level_setup(2, nation, difficulty)
    owners = [SIDES[word[0]] for word, _, _ in balls]
    garrisons = [round(float(word[1:]) * TROOP) for word, _, _ in balls]
    return Session(RULES, setup, State(setup, board, owners, garrisons))


def shown(game):
    state = game.state
    return " ".join(f"{owner.name[0]}{state.troops(ball)}" for ball, owner in enumerate(state.owners))


def order(game, source, target):
    return Send(game.state.owners[source], (source,), target)


def send(game, source, target):
    return game.act(order(game, source, target))


def wait(game, seconds):
    """With no opponent at the table."""
    return [event for _ in range(round(seconds * 10)) for event in game.step()]
