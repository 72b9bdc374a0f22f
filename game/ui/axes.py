"""The axes of a chart: where a value lies on the canvas, and the labeled grid lines."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.painter import Painter
from game.ui.paths import Point


def round_step(span: float, most: float) -> int:
    """Returns the smallest of 1, 2, 5, 10, 20 and so on that covers `span` in at most `most` steps."""
    steps: list[int] = [base * 10**power for power in range(12) for base in (1, 2, 5)]
    return next(step for step in steps if step * max(1.0, most) >= span)


class Axes(NamedTuple):
    """`across` and `up` are each axis's lowest and highest value. The four edges are in pixels."""

    across: tuple[float, float]
    up: tuple[float, float]
    left: float
    right: float
    top: float
    bottom: float

    def x(self, value: float) -> float:
        low, high = self.across
        return self.left + (self.right - self.left) * (value - low) / (high - low or 1)

    def y(self, value: float) -> float:
        low, high = self.up
        return self.bottom - (self.bottom - self.top) * (value - low) / (high - low or 1)

    def points(self, series: Iterable[tuple[float, float]]) -> list[Point]:
        return [(self.x(across), self.y(up)) for across, up in series]

    def draw_grid(self, painter: Painter, levels: Sequence[int], font: str, line: str, text: str) -> None:
        """Draws a line across at each level, with its number on the left. `line` and `text` are colors."""
        painter.stroke(
            "".join(f"M{self.left:.0f} {self.y(at):.0f}H{self.right:.0f}" for at in levels), line, 1
        )
        for level in levels:
            painter.text(str(level), self.left - 6, self.y(level), font, text, "right")
