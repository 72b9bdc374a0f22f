"""The symmetric grids on which Skirmish maps are generated.

A map is fair because it looks the same from every side's home. With two sides it repeats after a half turn,
with three after a third of a turn, and with four it is mirrored both ways.
"""

from collections.abc import Callable
from typing import NamedTuple

Point = tuple[int, int]

PITCH = 260
"""The distance between neighboring cells, which is about two seconds of marching."""
_RECTANGLES = ((4, 2), (4, 4), (6, 4), (8, 4), (8, 6), (10, 6), (12, 6))


class Lattice(NamedTuple):
    cells: list[Point]
    """One cell from each set of mirror images."""
    images: Callable[[Point], list[Point]]
    """Returns a point's mirror image for each side, the player's first."""
    skew: int
    """0 for square axes. 1 for axes at 60°, on which a third of a turn is exact in whole numbers."""
    jitter: int
    """How far a ball may stray from its cell along each axis."""
    width: int
    height: int

    @property
    def spacing(self) -> int:
        """No two balls stand closer than this."""
        return PITCH - (2 + self.skew) * self.jitter - 2

    def squared(self, one: Point, other: Point) -> int:
        u, v = one[0] - other[0], one[1] - other[1]
        return u * u + v * v + self.skew * u * v

    def place(self, point: Point) -> Point:
        """Returns a lattice point's position on the board, measured from the top left."""
        u, v = point
        x, y = (u + v // 2, v * 866 // 1000) if self.skew else point
        return x + self.width // 2, y + self.height // 2


def lattice_for(balls: int, sides: int) -> Lattice:
    return _hexagon(balls) if sides == 3 else _rectangle(balls, sides)


def _rectangle(balls: int, sides: int) -> Lattice:
    columns, rows = next(size for size in _RECTANGLES if size[0] * size[1] >= balls + balls // 30)
    xs = [(2 * column + 1 - columns) * PITCH // 2 for column in range(columns // 2)]
    ys = [(2 * row + 1 - rows) * PITCH // 2 for row in range(rows if sides == 2 else rows // 2)]
    images = _half_turn if sides == 2 else _mirrors
    return Lattice([(x, y) for x in xs for y in ys], images, 0, 36, columns * PITCH, rows * PITCH)


def _hexagon(balls: int) -> Lattice:
    rings = next(rings for rings in (2, 3, 4) if 3 * rings * (rings + 1) >= balls)
    cells = [(-u * PITCH, v * PITCH) for u in range(1, rings + 1) for v in range(rings + 1)]
    return Lattice(cells, _thirds, 1, 14, (2 * rings + 1) * PITCH, (1732 * rings + 1000) * PITCH // 1000)


def _half_turn(point: Point) -> list[Point]:
    return [point, (-point[0], -point[1])]


def _thirds(point: Point) -> list[Point]:
    u, v = point
    return [point, (-u - v, u), (v, -u - v)]


def _mirrors(point: Point) -> list[Point]:
    x, y = point
    return [point, (-x, -y), (-x, y), (x, -y)]
