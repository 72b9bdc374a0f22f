"""SVG path strings for the painter. Add strings together to draw many shapes in one call."""

from collections.abc import Iterable

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def box_around(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    arc = f"A{rx:.2f} {ry:.2f} 0 1 0 "
    left = f"{x - rx:.2f} {y:.2f}"
    return f"M{left}{arc}{x + rx:.2f} {y:.2f}{arc}{left}Z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    r = min(radius, width / 2, height / 2)
    right, bottom = x + width, y + height
    arc = f"A{r:.2f} {r:.2f} 0 0 1 "
    return (
        f"M{x + r:.2f} {y:.2f}H{right - r:.2f}{arc}{right:.2f} {y + r:.2f}"
        f"V{bottom - r:.2f}{arc}{right - r:.2f} {bottom:.2f}"
        f"H{x + r:.2f}{arc}{x:.2f} {bottom - r:.2f}V{y + r:.2f}{arc}{x + r:.2f} {y:.2f}Z"
    )
