"""The notation for a ball in levels and missions, such as `P16`, `N4+` or `R20#`.

The letter is the owner, and the number is the troops. A `+` marks a factory, and a `#` a fortress.
"""

from game.balls.rules.board import BallKind
from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, MapBall

_OWNERS = {"P": PLAYER, "A": ALLY, "R": RED, "Y": YELLOW, "U": PURPLE, "N": NEUTRAL}
_KINDS = {"+": BallKind.FACTORY, "#": BallKind.FORTRESS}


def read_ball(force: str, x: int, y: int, country: str = "") -> MapBall:
    troops = int(force[1:].rstrip("+#"))
    return MapBall(x, y, _OWNERS[force[0]], troops, _KINDS.get(force[-1], BallKind.PLAIN), country)
