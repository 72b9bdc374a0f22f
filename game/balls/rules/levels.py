"""The levels, built as maps from their records."""

from typing import NamedTuple

from game.balls.content.levels import LEVEL_RECORDS, LevelRecord
from game.balls.rules.forces import read_ball
from game.balls.rules.maps import Map, Opponent


class LevelMap(NamedTuple):
    map: Map
    """The map with its opponent on Normal."""
    hard_interval: int


def read_level(record: LevelRecord) -> LevelMap:
    balls = tuple(
        read_ball(force, x * Map.width // 100, y * Map.height // 100)
        for force, (x, y) in zip(record.forces.split(), _pairs(record.spots, ","), strict=True)
    )
    opponent = Opponent(interval=record.interval)
    return LevelMap(Map(balls, _pairs(record.roads, "-"), opponent=opponent), record.hard_interval)


def _pairs(text: str, separator: str) -> tuple[tuple[int, int], ...]:
    pairs = (pair.split(separator) for pair in text.split())
    return tuple((int(first), int(second)) for first, second in pairs)


LEVELS = {number: read_level(record) for number, record in enumerate(LEVEL_RECORDS, 1)}
