"""The four levels."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from game.balls.rules.board import Board, Kind
from game.balls.rules.state import NEUTRAL, PLAYER, RED, YELLOW, Opening

WIDTH, HEIGHT = 1600, 1000
_OWNERS = {"P": PLAYER, "R": RED, "Y": YELLOW, "N": NEUTRAL}


class Level(NamedTuple):
    spots: str
    """In percent of the board."""
    roads: str
    garrisons: str
    """Player, Red, Yellow or Neutral, and the troops."""
    factory: int
    fortresses: tuple[int, ...]
    enemy_interval: int
    """Ticks between one faction's moves."""


LEVELS = {
    1: Level(
        spots="20,30 36,18 55,32 78,22 34,62 72,58",
        roads="0-1 0-2 0-4 1-2 2-3 2-4 3-5 4-5",
        garrisons="P16 N5 N4 R13 N6 Y10",
        factory=2,
        fortresses=(5,),
        enemy_interval=60,
    ),
    2: Level(
        spots="10,50 26,24 26,76 44,50 62,22 64,80 82,26 88,66",
        roads="0-1 0-2 1-3 2-3 1-4 2-5 3-4 3-5 4-6 5-7 6-7",
        garrisons="P15 N4 N5 N3 N5 R11 R15 Y12",
        factory=3,
        fortresses=(6,),
        enemy_interval=24,
    ),
    3: Level(
        spots="10,50 26,24 26,76 42,50 48,16 48,84 64,50 72,18 72,82 90,50",
        roads="0-1 0-2 0-3 1-3 2-3 1-4 2-5 3-6 4-6 5-6 4-7 5-8 6-9 7-9 8-9",
        garrisons="P14 N4 N3 N5 N4 N3 Y11 Y14 R13 R17",
        factory=3,
        fortresses=(9,),
        enemy_interval=19,
    ),
    4: Level(
        spots="8,50 22,24 22,76 34,50 44,18 44,82 55,50 66,18 66,82 75,50 89,26 89,74",
        roads="0-1 0-2 0-3 1-3 2-3 1-4 2-5 3-6 4-6 5-6 4-7 5-8 6-9 7-9 8-9 7-10 8-11 9-10 9-11 10-11",
        garrisons="P13 N3 N4 N3 N5 N4 N3 Y13 R14 R12 Y16 R18",
        factory=6,
        fortresses=(10, 11),
        enemy_interval=15,
    ),
}


@cache
def level_opening(number: int) -> Opening:
    level = LEVELS[number]
    spots = tuple((x * WIDTH // 100, y * HEIGHT // 100) for x, y in _pairs(level.spots, ","))
    roads = tuple((a, b, _length(spots[a], spots[b])) for a, b in _pairs(level.roads, "-"))
    special = {level.factory: Kind.FACTORY} | dict.fromkeys(level.fortresses, Kind.FORTRESS)
    kinds = tuple(special.get(ball, Kind.PLAIN) for ball in range(len(spots)))
    garrisons = level.garrisons.split()
    return Opening(
        Board(WIDTH, HEIGHT, spots, kinds, roads),
        owners=tuple(_OWNERS[garrison[0]] for garrison in garrisons),
        troops=tuple(int(garrison[1:]) for garrison in garrisons),
    )


def _pairs(text: str, separator: str) -> list[tuple[int, int]]:
    return [(int(first), int(second)) for first, second in (pair.split(separator) for pair in text.split())]


def _length(one: tuple[int, int], other: tuple[int, int]) -> int:
    return isqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2)
