"""Sixteen seven-sided countries that share their edges.

A 5 by 5 lattice is jittered, and its cells are paired into dominoes. A domino's inner edge stays
straight and every other edge gets one bend, so each country has four corners and three bends.
"""

from functools import cache
from typing import NamedTuple

from game.core.dice import Dice
from game.ui.paths import Point
from game.world.rules.atlas import NATIONS, PAIRS, SIDE

Corner = tuple[int, int]

_DOMINOES = ((0, 4), (1, 2), (3, 7), (5, 6), (8, 12), (9, 10), (11, 15), (13, 14))
_SHAPE_SEED = 7
_COAST = 0.17
"""How far the land may reach beyond its lattice, in cells."""
LEGEND_ROOM = 44


def _corners(nation: int) -> list[Corner]:
    row, column = divmod(nation, SIDE)
    return [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]


def _shared(a: int, b: int) -> tuple[Corner, Corner]:
    start, end = sorted(corner for corner in _corners(a) if corner in _corners(b))
    return start, end


@cache
def _jittered(corner: Corner) -> Point:
    x, y = corner
    dice = Dice(_SHAPE_SEED, "corner", x * 5 + y)
    if x in (0, SIDE) and y in (0, SIDE):  # The four corners move inward, to round the coast.
        return x + (0.1 if x == 0 else -0.1), y + (0.1 if y == 0 else -0.1)
    return x + dice.between(-9, 9) / 100, y + dice.between(-9, 9) / 100


@cache
def _edge(start: Corner, end: Corner) -> tuple[Point, ...]:
    if start > end:
        return _edge(end, start)[::-1]
    (x0, y0), (x1, y1) = first, last = _jittered(start), _jittered(end)
    if any(_shared(*domino) == (start, end) for domino in _DOMINOES):
        return first, last
    upright = start[0] == end[0]
    dice = Dice(_SHAPE_SEED, "upright" if upright else "level", start[0] * 5 + start[1])
    line = start[0] if upright else start[1]
    outward = -1 if line == 0 else 1 if line == SIDE else 0
    bulge = (outward * dice.between(11, 16) or dice.pick((-1, 1)) * dice.between(6, 9)) / 100
    along = dice.between(35, 65) / 100
    x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
    return first, (x + bulge, y) if upright else (x, y + bulge), last


def _outline(nation: int) -> list[Point]:
    corners = _corners(nation)
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return [point for start, end in sides for point in _edge(start, end)[:-1]]


class MapLayout(NamedTuple):
    """The map in CSS pixels."""

    outlines: list[list[Point]]
    centres: list[Point]
    borders: list[list[Point]]
    text_size: float


def lay_out(width: float, height: float, legend: float = LEGEND_ROOM, scale: float = 1) -> MapLayout:
    """`legend` is the height to leave free at the top, and `scale` the reader's font size."""
    margin = min(width, height) / 50
    span = SIDE + 2 * _COAST
    across = max(1.0, (width - 2 * margin) / span)
    down = max(1.0, (height - legend - margin) / span)
    widest = max(down * 1.7, min(down * 2.2, 110))  # A low map may stretch more, to fit the names.
    across, down = min(across, widest), min(down, across * 1.1)
    left = (width - SIDE * across) / 2
    top = (height + legend - margin - SIDE * down) / 2

    def placed(points: tuple[Point, ...] | list[Point]) -> list[Point]:
        return [(left + x * across, top + y * down) for x, y in points]

    outlines = [placed(_outline(nation)) for nation in NATIONS]
    centres = [_centroid(outline) for outline in outlines]
    usual = min(20.0, across / 6.6, down / 4.9)
    text_size = max(9.0, usual, min(usual * scale, across / 5.4, down / 4))  # A name must fit its country.
    return MapLayout(outlines, centres, [placed(_edge(*_shared(*pair))) for pair in PAIRS], text_size)


def _centroid(outline: list[Point]) -> Point:
    area = x = y = 0.0
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
        cross = x0 * y1 - x1 * y0
        area, x, y = area + cross, x + (x0 + x1) * cross, y + (y0 + y1) * cross
    return x / (3 * area), y / (3 * area)


def box(outline: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def step_from(nation: int, across: int, down: int) -> int:
    """Returns the nation that an arrow key moves to. At the edge of the map it is the same nation."""
    row, column = divmod(nation, SIDE)
    inside = 0 <= row + down < SIDE and 0 <= column + across < SIDE
    return nation + down * SIDE + across if inside else nation
