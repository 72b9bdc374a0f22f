"""The levels as maps."""

from typing import NamedTuple

from game.balls.content.levels import LEVEL_PLANS, LevelPlan
from game.balls.rules.forces import read_ball
from game.balls.rules.maps import Map, Opponent


class Level(NamedTuple):
    map: Map
    """As it is on Normal."""
    hard_interval: int


def read_level(plan: LevelPlan) -> Level:
    balls = tuple(
        read_ball(force, x * Map.width // 100, y * Map.height // 100)
        for force, (x, y) in zip(plan.forces.split(), _pairs(plan.spots, ","), strict=True)
    )
    opponent = Opponent(interval=plan.interval)
    return Level(Map(balls, _pairs(plan.roads, "-"), opponent=opponent), plan.hard_interval)


def _pairs(text: str, separator: str) -> tuple[tuple[int, int], ...]:
    pairs = (pair.split(separator) for pair in text.split())
    return tuple((int(first), int(second)) for first, second in pairs)


LEVELS = {number: read_level(plan) for number, plan in enumerate(LEVEL_PLANS, 1)}
