"""The classic enemy: it sends half of a strong ball to a weaker ball next to it, friend or foe."""

from game.balls.rules.actions import Send
from game.balls.rules.state import TROOP, Side, State
from game.core.dice import Dice

FEWEST_TROOPS = 5
ADVANTAGE = 110
"""Percent of the neighbour's troops that it must exceed."""


def raids(state: State, side: Side) -> list[tuple[int, int]]:
    """Every source and target that its rule allows."""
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
