"""The short form in which content writes a ball: owner, troops, and + for a factory or # for a fortress."""

from game.balls.rules.board import Kind
from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, Ball

_OWNERS = {"P": PLAYER, "A": ALLY, "R": RED, "Y": YELLOW, "U": PURPLE, "N": NEUTRAL}
_KINDS = {"+": Kind.FACTORY, "#": Kind.FORTRESS}


def read_ball(force: str, x: int, y: int, country: str = "") -> Ball:
    troops = int(force[1:].rstrip("+#"))
    return Ball(x, y, _OWNERS[force[0]], troops, _KINDS.get(force[-1], Kind.PLAIN), country)
