"""The classic enemy: it sends half of a strong ball to a weaker ball next to it, friend or foe."""

from game.balls.rules.actions import Send
from game.balls.rules.state import TROOP, Side, State
from game.core.dice import Dice

FEWEST_TROOPS = 5
ADVANTAGE = 110
"""A source's troops must exceed this percentage of the target's."""


def raids(state: State, side: Side) -> list[tuple[int, int]]:
    """Returns every source and target that the raider may choose."""
    troops = [garrison // TROOP for garrison in state.garrisons]
    return [
        (source, target)
        for source in state.balls_of(side)
        if troops[source] >= FEWEST_TROOPS
        for target in state.board.neighbours[source]
        if troops[source] * 100 > troops[target] * ADVANTAGE
    ]


def raider(state: State, side: Side) -> Send | None:
    if not (allowed := raids(state, side)):
        return None
    source, target = Dice(state.setup.seed, f"raid {side.name}", state.tick).pick(allowed)
    return Send(side, (source,), target)
