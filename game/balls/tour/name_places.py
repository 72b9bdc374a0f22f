"""Finds a place for each country's name beside its ball, clear of the other balls and names."""

from functools import lru_cache
from math import hypot

from game.ui.paths import Point

HALF_HEIGHT = 6


@lru_cache(maxsize=4)  # The names are painted again with every capture.
def place_names(
    centres: tuple[Point, ...], radius: float, widths: tuple[float, ...], width: float, height: float
) -> list[Point | None]:
    """Returns the middle of each name, or None if it has no room on a board of this width and height.

    A name goes below its ball if it can, and otherwise to its right or left. Above comes last, because a
    factory's roof may be there.
    """
    placed: list[tuple[Point, float]] = []

    def is_free(x: float, y: float, half: float) -> bool:
        gaps = (hypot(max(abs(x - cx) - half, 0), max(abs(y - cy) - HALF_HEIGHT, 0)) for cx, cy in centres)
        return (
            HALF_HEIGHT <= y < height - HALF_HEIGHT
            and all(gap >= radius for gap in gaps)
            and all(
                abs(x - ox) >= half + other or abs(y - oy) >= 2 * HALF_HEIGHT for (ox, oy), other in placed
            )
        )

    places: list[Point | None] = []
    for (x, y), name_width in zip(centres, widths, strict=True):
        half, clear = name_width / 2 + 2, radius * 1.25
        down, across = clear + HALF_HEIGHT + 1, clear + half
        sides = (x, y + down), (x + across, y), (x - across, y), (x, y - down)
        on_board = ((min(max(sx, half), width - half), sy) for sx, sy in sides)
        places.append(place := next((spot for spot in on_board if is_free(*spot, half)), None))
        if place:
            placed.append((place, half))
    return places
