"""Converts between a map's units (a "spot") and the pixels of the editor's canvas (a "point")."""

from itertools import combinations
from math import dist

from game.balls.rules.maps import CLOSEST, Map, Road
from game.balls.view.layout import SMALLEST_TARGET, BoardLayout
from game.ui.paths import Point

_MOST_STRETCH = 1.5
_ROAD_REACH = 14


class Viewport:
    """A portrait canvas rotates a wide map, as the game does. Zooming centers on the spot `middle`."""

    def __init__(
        self, map: Map, width: float, height: float, zoom: float = 1, middle: Point = (0, 0)
    ) -> None:
        self._map = map
        self._turned = height > width and map.width > map.height
        margin = max(24, min(width, height) / 16)
        across, down = (map.height, map.width) if self._turned else (map.width, map.height)
        wide, high = max(width - 2 * margin, 1) / across, max(height - 2 * margin, 1) / down
        self._scale = zoom * min(wide, high * _MOST_STRETCH), zoom * min(high, wide * _MOST_STRETCH)
        x, y = self._upright(middle)
        self._origin = (
            _start(width, margin, across * self._scale[0], x * self._scale[0]),
            _start(height, margin, down * self._scale[1], y * self._scale[1]),
        )
        centres = tuple(self.point((ball.x, ball.y)) for ball in map.balls)
        closest = min((dist(*pair) for pair in combinations(centres, 2)), default=width)
        gap = max(closest, CLOSEST * min(self._scale))
        radius = max(11, round(min(gap * 0.36, 18 + min(width, height) / 40)))
        self.layout = BoardLayout(width, height, centres, radius, gap)

    def _upright(self, spot: Point) -> Point:
        return (spot[1], self._map.width - spot[0]) if self._turned else spot

    def point(self, spot: Point) -> Point:
        x, y = self._upright(spot)
        return self._origin[0] + x * self._scale[0], self._origin[1] + y * self._scale[1]

    def spot(self, point: Point) -> Point:
        x, y = (point[0] - self._origin[0]) / self._scale[0], (point[1] - self._origin[1]) / self._scale[1]
        return (self._map.width - y, x) if self._turned else (x, y)

    def heading(self, arrow: tuple[int, int]) -> tuple[int, int]:
        """Returns the direction on the map in which an arrow key points."""
        return (-arrow[1], arrow[0]) if self._turned else arrow

    def shows(self, point: Point) -> bool:
        return 0 <= point[0] <= self.layout.width and 0 <= point[1] <= self.layout.height

    def ball_at(self, point: Point) -> int | None:
        reach = max(self.layout.radius * 1.15, SMALLEST_TARGET / 2)
        near = ((dist(point, centre), ball) for ball, centre in enumerate(self.layout.centres))
        far, ball = min(near, default=(reach, 0))
        return ball if far < reach else None

    def road_at(self, point: Point) -> Road | None:
        centres, roads = self.layout.centres, self._map.roads + self._map.lanes
        near = ((_from_line(point, centres[a], centres[b]), (a, b)) for a, b in roads)
        far, road = min(near, default=(_ROAD_REACH, (0, 0)))
        return road if far < _ROAD_REACH else None


def _start(room: float, margin: float, extent: float, middle: float) -> float:
    """Returns where the board starts on one axis. It is centered if it fits, and never pans past its edge."""
    if extent <= room - 2 * margin:
        return (room - extent) / 2
    return min(margin, max(room - margin - extent, room / 2 - middle))


def _from_line(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return dist(point, (start[0] + along * dx, start[1] + along * dy))
