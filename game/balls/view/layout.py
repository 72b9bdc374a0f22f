"""Where each ball stands on a canvas of a given size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import NamedTuple

from game.balls.rules.board import Board
from game.balls.rules.lattices import PITCH, lattice_for
from game.balls.rules.setup import Setup
from game.ui.paths import Point

SMALLEST_TARGET = 44
"""The smallest width, in CSS pixels, that a fingertip can hit reliably."""
HUD_HEIGHT = 46
SKIRMISH_SIZES = (8, 12, 24, 36, 48, 60)

_COMPACT = 480
"""On a canvas whose shorter side is below this, the balls spread into the board's empty margins."""
_HUD_WIDTH = 420
_LARGEST_ON_LAND = 36
_BALL_TO_GAP = 0.34
_MOST_STRETCH = 1.25
"""The most that one axis may be stretched against the other, so that equal distances still look equal."""
_TOWERS = 1.45
"""How far a ball's buildings reach from its centre, in radii."""


class Camera(NamedTuple):
    """Places a map on a canvas: (x, y) is where its origin lands, and `scale` is pixels per map unit."""

    x: float = 0
    y: float = 0
    scale: float = 1

    def place(self, point: Point) -> Point:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale


_UNMOVED = Camera()


def framing(points: Sequence[Point], width: float, height: float, margin: float) -> Camera:
    """Returns the closest camera that shows all the points, with `margin` map units around them."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    scale = max(0.001, min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin)))
    return Camera((width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2, scale)


@dataclass(frozen=True)
class BoardLayout:
    width: float
    height: float
    centres: tuple[Point, ...]
    radius: int
    gap: float
    """The distance between the two closest balls."""
    hud: float = HUD_HEIGHT
    """The height of the HUD."""
    frame: Camera = _UNMOVED
    """Where a mission's land is drawn."""

    @property
    def compact(self) -> bool:
        return min(self.width, self.height) < _COMPACT

    @property
    def target_size(self) -> float:
        return max(2 * self.radius, min(SMALLEST_TARGET, self.gap))

    def ball_at(self, point: Point, snap: bool = False) -> int | None:
        """Returns the ball at this point, if any. With `snap`, as in a drag, it may be farther away."""
        reach = min(self.radius * (1.7 if snap else 1.25), self.gap * 0.46)
        far, ball = min((dist(point, centre), ball) for ball, centre in enumerate(self.centres))
        return ball if far <= max(reach, self.target_size / 2) else None

    def balls_within(self, corner: Point, opposite: Point) -> list[int]:
        """Returns the balls whose center is inside the box, or within half a radius of it."""
        slack = self.radius / 2
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(corner, opposite, strict=True))
        return [
            ball
            for ball, (x, y) in enumerate(self.centres)
            if left - slack <= x <= right + slack and top - slack <= y <= bottom + slack
        ]

    def beside(self, ball: int, direction: tuple[int, int]) -> int:
        """Returns the ball that an arrow key leads to. It prefers a near one that is straight ahead."""
        (x, y), (dx, dy) = self.centres[ball], direction
        offsets = [((u - x) * dx + (v - y) * dy, abs((u - x) * dy - (v - y) * dx)) for u, v in self.centres]
        ahead = [(on + 1.5 * aside, other) for other, (on, aside) in enumerate(offsets) if on > aside / 4]
        return min(ahead, default=(0, ball))[1]


def lay_out(board: Board, setup: Setup, width: float, height: float, hud: float = HUD_HEIGHT) -> BoardLayout:
    if setup.mission or setup.conquest:
        return _north_up(board, width, height, hud)
    # On a portrait screen a wide board is rotated, so that the player starts at the bottom.
    turned = height > width and board.width > board.height
    spots: list[Point] = [(y, board.width - x) if turned else (x, y) for x, y in board.spots]
    radius = min(48.0, max(24.0, min(0.044 * max(width, height), 0.076 * min(width, height))))
    if setup.free_orders or min(width, height) < _COMPACT:
        placed = _filling(spots, radius, width, height, hud)
    else:
        across, down = (board.height, board.width) if turned else (board.width, board.height)
        scale = min(width / across, height / down)
        placed = [
            ((x - across / 2) * scale + width / 2, (y - down / 2) * scale + height / 2) for x, y in spots
        ]
    return _laid(placed, radius, width, height, hud)


def hud_height(font_scale: float, width: float) -> float:
    """Returns the HUD's height, which grows with the user's font size as long as its two columns fit."""
    return HUD_HEIGHT * min(font_scale, max(1.0, width / _HUD_WIDTH))


def _laid(placed: list[Point], radius: float, width: float, height: float, hud: float) -> BoardLayout:
    gap = _closest(placed)
    centres = tuple((round(x), round(y)) for x, y in placed)
    return BoardLayout(width, height, centres, max(4, round(min(radius, gap * _BALL_TO_GAP))), gap, hud)


def _north_up(board: Board, width: float, height: float, hud: float) -> BoardLayout:
    """Lays out a real map, which is never rotated or stretched. A large canvas also shows some coast."""
    spots: list[Point] = [*board.spots]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*spots, strict=True))
    coast = max(0.0, min(width, height) - _COMPACT) / 5
    # A mission's HUD has a second line only during a Blitzkrieg, so a small canvas keeps no room for it.
    above = hud if coast else hud / 2
    room = (width - coast, height - coast - above)
    scale = min(_scales(right - left, bottom - top, _closest(spots), _LARGEST_ON_LAND, *room, stretch=1))
    frame = Camera((width - (left + right) * scale) / 2, (height + above - (top + bottom) * scale) / 2, scale)
    return replace(
        _laid([frame.place(spot) for spot in spots], _LARGEST_ON_LAND, width, height, hud), frame=frame
    )


def _closest(spots: list[Point]) -> float:
    return min(dist(spot, other) for ball, spot in enumerate(spots) for other in spots[:ball])


def _filling(spots: list[Point], radius: float, width: float, height: float, hud: float) -> list[Point]:
    """Returns the spots spread over all the room below the HUD."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*spots, strict=True))
    across, down = _scales(right - left, bottom - top, _closest(spots), radius, width, height - hud)
    across, down = min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)
    x0, y0 = (width - (left + right) * across) / 2, (height + hud - (top + bottom) * down) / 2
    return [(x0 + x * across, y0 + y * down) for x, y in spots]


def _scales(
    across: float,
    down: float,
    closest: float,
    radius: float,
    width: float,
    height: float,
    stretch: float = _MOST_STRETCH,
) -> Point:
    """Returns the largest x and y scales at which balls spanning `across` by `down` fit, with buildings."""

    def fit(span: float, room: float) -> float:
        full_sized = (room - 2 * _TOWERS * radius) / max(span, 1)
        shrunken = room / (span + 2 * _TOWERS * _BALL_TO_GAP * closest * stretch)
        return max(full_sized, shrunken, 0.01)

    return fit(across, width - 8), fit(down, height)


def skirmish_sizes(rivals: int, width: float, height: float) -> dict[int, bool]:
    """Returns each map size, and whether its balls are big enough to tap on this canvas for every seed."""
    sides, sizes = rivals + 1, {}
    for wanted in SKIRMISH_SIZES:
        balls = wanted + -wanted % sides
        lattice = lattice_for(balls, sides)
        spans = [
            side - PITCH + (2 + lattice.skew) * lattice.jitter for side in (lattice.width, lattice.height)
        ]
        across, down = reversed(spans) if height > width else spans
        gap = lattice.spacing * min(_scales(across, down, lattice.spacing, 48, width, height - HUD_HEIGHT))
        sizes[balls] = gap >= SMALLEST_TARGET or wanted == SKIRMISH_SIZES[0]
    return sizes
