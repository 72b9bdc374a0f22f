"""The world map, which fills with the player's colour, and the camera that closes in on a region."""

from collections.abc import Collection, Sequence
from itertools import combinations, pairwise
from math import dist

from game.balls.rules.maps import NEUTRAL, PLAYER
from game.balls.tour.land import LAND_COLORS, paint_coasts, paint_sea
from game.balls.tour.scenery import Atlas
from game.balls.view.layout import Camera
from game.balls.view.palette import DRAG, INK
from game.ui.painter import Painter
from game.ui.paths import Point

WHOLE_WORLD = ((380, 90), (4660, 2200))
"""The corners of the view of the whole world. It leaves out the empty part of the Pacific."""
REGION_LABELS = {
    "europe": (1960, 560),
    "south-america": (830, 1560),
    "north-america": (560, 900),
    "africa": (2170, 1520),
    "asia": (3420, 1440),
    "oceania": (4250, 2080),
}
AROUND = 190
"""The margin that is shown around a region's outermost pins."""
_OPEN, _CLOSED = LAND_COLORS[NEUTRAL].fill, "#6b8574"


def on_the_way(start: Camera, end: Camera, done: float) -> Camera:
    eased = done * done * (3 - 2 * done)
    return Camera(*(one + (other - one) * eased for one, other in zip(start, end, strict=True)))


def spread(points: Sequence[Point], room: Point, width: float, height: float) -> list[Point]:
    """Moves markers just enough to keep them apart and in view. `room` is a marker's width and height."""
    spots = [[x, y] for x, y in points]
    for _ in range(40):
        for one, other in combinations(spots, 2):
            overlaps = [room[axis] - abs(one[axis] - other[axis]) for axis in (0, 1)]
            if min(overlaps) > 0:
                axis = overlaps.index(min(overlaps))
                push = overlaps[axis] / 2 * (1 if one[axis] > other[axis] else -1)
                one[axis] += push
                other[axis] -= push
        for spot in spots:
            for axis, side in enumerate((width, height)):
                spot[axis] = min(max(spot[axis], room[axis] / 2), side - room[axis] / 2)
    return [(x, y) for x, y in spots]


def draw_world(
    painter: Painter,
    atlas: Atlas,
    frame: Camera,
    won: Collection[str],
    opened: Collection[str],
    hurried: bool = False,
) -> None:
    """Draws the world map. A country is lit once a mission on it is open, and blue once one is won.

    While the camera moves, `hurried` leaves out the shallows, which take most of the time to draw.
    """
    paint_sea(painter)
    paint_coasts(painter, atlas.land, frame, shallows=0 if hurried else min(1.0, 0.25 + frame.scale))
    fills = {
        code: LAND_COLORS[PLAYER].fill if code in won else _OPEN if code in opened else _CLOSED
        for code in atlas.countries
    }
    with painter.moved(frame.x, frame.y, 0, frame.scale, frame.scale):
        for fill, edge, width in (
            (_CLOSED, INK + "70", 0.6),
            (_OPEN, INK + "90", 0.7),
            (LAND_COLORS[PLAYER].fill, "#ffffffd0", 0.9),
        ):
            shape = "".join(atlas.countries[code] for code, its in fills.items() if its == fill)
            painter.fill(shape, fill)
            painter.stroke(shape, edge, width / frame.scale)


def draw_itinerary(painter: Painter, stops: Sequence[Point]) -> None:
    """Draws an arc from each stop to the next, as on an airline's map."""
    arcs = "".join(
        f"M{a[0]:.0f} {a[1]:.0f}A{dist(a, b) * 1.2:.0f} {dist(a, b) * 1.2:.0f} 0 0 1 {b[0]:.0f} {b[1]:.0f}"
        for a, b in pairwise(stops)
    )
    painter.stroke(arcs, INK + "b0", 6, (0.1, 10))
    painter.stroke(arcs, DRAG, 3.5, (0.1, 10))
