"""The arithmetic of growing, marching and fighting. The rules, the bots and the previews share it."""

from game.balls.rules.board import BallKind
from game.balls.rules.state import SECOND, TROOP, Side, State

FEWEST_TO_SEND = 3
PRODUCTION_CAP = 999 * TROOP
SPEED = 128
"""Board units a second, which is 0.08 of a level's width."""


def output(state: State, ball: int, owner: Side) -> int:
    return state.outputs[owner][ball]


def detachment(troops: int, share: int) -> int:
    """Returns how many of a ball's troops an order sends, or 0 if the ball has too few."""
    return max(1, troops * share // 100) if troops >= FEWEST_TO_SEND else 0


def march_ticks(state: State, side: Side, distance: int) -> int:
    return -(-distance * SECOND * 100 // (SPEED * state.traits[side].speed))


def damage(state: State, attacker: Side, troops: int, ball: int, defender: Side) -> int:
    """Returns what an attack takes from the ball's garrison, in hundredths of a troop."""
    defence = state.traits[defender]
    walls = defence.fortress_damage_taken if state.board.kinds[ball] is BallKind.FORTRESS else 100
    return troops * state.traits[attacker].attack * defence.damage_taken * walls // 10_000


def clash(state: State, side: Side, troops: int, ball: int, owner: Side, garrison: int) -> tuple[Side, int]:
    """Returns the ball's owner and garrison after these troops have landed on it."""
    if state.teams[side] is state.teams[owner]:
        return owner, garrison + troops * TROOP
    left = garrison - damage(state, side, troops, ball, owner)
    return (owner, left) if left > 0 else (side, max(TROOP, -left))
