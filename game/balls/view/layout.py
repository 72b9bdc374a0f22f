"""Where each ball stands on a canvas of a given size."""

from dataclasses import dataclass
from math import dist

from game.balls.rules.board import Board
from game.balls.rules.lattices import PITCH, lattice_for
from game.balls.rules.setup import Setup
from game.ui.paths import Point

SMALLEST_TARGET = 44
"""CSS pixels across, for a fingertip."""
HUD_HEIGHT = 46
SKIRMISH_SIZES = (8, 12, 24, 36, 48, 60)

_COMPACT = 480
"""Below this, the board's empty margins are given up."""
_HINT_HEIGHT = 52
_BALL_TO_GAP = 0.38
_TOWERS = 1.45
"""How far a ball's buildings reach from its centre, in radii."""


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    centres: tuple[Point, ...]
    radius: int
    gap: float
    """Between the two closest balls."""

    @property
    def compact(self) -> bool:
        return min(self.width, self.height) < _COMPACT

    @property
    def target_size(self) -> float:
        return max(2 * self.radius, min(SMALLEST_TARGET, self.gap))

    def ball_at(self, point: Point, snap: bool = False) -> int | None:
        """A drag snaps from farther away than a press does."""
        reach = min(self.radius * (1.7 if snap else 1.25), self.gap * 0.46)
        far, ball = min((dist(point, centre), ball) for ball, centre in enumerate(self.centres))
        return ball if far <= max(reach, self.target_size / 2) else None

    def balls_within(self, corner: Point, opposite: Point) -> list[int]:
        """Those that a box covers a good part of."""
        slack = self.radius / 2
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(corner, opposite, strict=True))
        return [
            ball
            for ball, (x, y) in enumerate(self.centres)
            if left - slack <= x <= right + slack and top - slack <= y <= bottom + slack
        ]

    def beside(self, ball: int, direction: tuple[int, int]) -> int:
        """The ball that an arrow key leads to: near, and nearly straight on."""
        (x, y), (dx, dy) = self.centres[ball], direction
        offsets = [((u - x) * dx + (v - y) * dy, abs((u - x) * dy - (v - y) * dx)) for u, v in self.centres]
        ahead = [(on + 1.5 * aside, other) for other, (on, aside) in enumerate(offsets) if on > aside / 4]
        return min(ahead, default=(0, ball))[1]


def lay_out(board: Board, setup: Setup, width: float, height: float) -> Layout:
    """One scale for both axes, so that equal marches look equal. Upright, the board is turned."""
    turned = height > width
    spots = [(y, board.width - x) if turned else (x, y) for x, y in board.spots]
    closest = min(dist(spot, other) for ball, spot in enumerate(spots) for other in spots[:ball])
    radius = min(48.0, max(24.0, 0.044 * max(width, height)))
    if setup.skirmish or min(width, height) < _COMPACT:
        left, top = (min(axis) for axis in zip(*spots, strict=True))
        right, bottom = (max(axis) for axis in zip(*spots, strict=True))
        foot = _HINT_HEIGHT if setup.level == 1 else 0
        scale = _scale(right - left, bottom - top, closest, radius, width, height - foot)
        x0 = (width - (left + right) * scale) / 2
        y0 = (height - foot + HUD_HEIGHT - (top + bottom) * scale) / 2
    else:
        across, down = (board.height, board.width) if turned else (board.width, board.height)
        scale = min(width / across, height / down)
        x0, y0 = (width - across * scale) / 2, (height - down * scale) / 2
    centres = tuple((round(x0 + x * scale), round(y0 + y * scale)) for x, y in spots)
    gap = closest * scale
    return Layout(width, height, centres, max(4, round(min(radius, gap * _BALL_TO_GAP))), gap)


def _scale(across: float, down: float, closest: float, radius: float, width: float, height: float) -> float:
    """The largest at which centres spread this far fit below the HUD, buildings included."""

    def fit(span: float, room: float) -> float:
        full_sized = (room - 2 * _TOWERS * radius) / max(span, 1)
        shrunken = room / (span + 2 * _TOWERS * _BALL_TO_GAP * closest)
        return max(full_sized, shrunken, 0.01)

    return min(fit(across, width - 8), fit(down, height - HUD_HEIGHT))


def skirmish_sizes(rivals: int, width: float, height: float) -> dict[int, bool]:
    """Each size on offer, and whether a canvas holds it with finger-sized balls on every seed."""
    sides, sizes = rivals + 1, {}
    for wanted in SKIRMISH_SIZES:
        balls = wanted + -wanted % sides
        lattice = lattice_for(balls, sides)
        spans = [side - PITCH + 3 * lattice.jitter for side in (lattice.width, lattice.height)]
        across, down = reversed(spans) if height > width else spans
        gap = lattice.spacing * _scale(across, down, lattice.spacing, 48, width, height)
        sizes[balls] = gap >= SMALLEST_TARGET + 6 or wanted == SKIRMISH_SIZES[0]
    return sizes
