"""Draws the chart of a pupil's progress and the QR code of an assignment's link."""

from collections.abc import Sequence

from qrcodegen import QrCode, QrSegment

from game.ui import paths
from game.ui.axes import Axes
from game.ui.painter import Painter

MOST_QR_CHARACTERS = 500
"""The code for a longer link has squares that are too small to scan from a desk."""

_PAPER, _INK, _RULE, _PUPIL, _CLASS = "#f6f8fc", "#33415c", "#d3daea", "#0b5cd6", "#6b7891"


def qr_squares(text: str) -> list[list[bool]]:
    # Any of the eight masks scans well, and fixing one saves the time of trying them all.
    code = QrCode.encode_segments(QrSegment.make_segments(text), QrCode.Ecc.LOW, mask=2)
    return [[code.get_module(x, y) for x in range(code.get_size())] for y in range(code.get_size())]


def draw_progress(
    painter: Painter, pupil: Sequence[int | None], means: Sequence[int | None], scale: float
) -> None:
    """Plots the pupil's and the class's percentages by assignment, dark on light so that it prints."""
    bottom, font = painter.height - 26 * scale, f"{13 * scale:.0f}px system-ui, sans-serif"
    axes = Axes((-0.5, len(pupil) - 0.5), (0, 100), 40 * scale, painter.width - 12, 24 * scale, bottom)
    painter.rect(0, 0, painter.width, painter.height, _PAPER)
    axes.draw_grid(painter, (0, 50, 100), font, _RULE, _INK)
    for index in range(len(pupil)):
        painter.text(str(index + 1), axes.x(index), bottom + 14 * scale, font, _INK)
    for figures, colour, width, dash in ((means, _CLASS, 1.5, (5, 5)), (pupil, _PUPIL, 3, ())):
        points = axes.points((index, figure) for index, figure in enumerate(figures) if figure is not None)
        if points:
            painter.stroke(paths.line(points), colour, width, dash)
            painter.fill("".join(paths.circle(x, y, width + 2) for x, y in points), colour)
    for index, figure in enumerate(pupil):
        if figure is not None:
            x, y = axes.x(index), axes.y(figure)
            painter.text(str(figure), x, y - 14 * scale, f"700 {font}", _PUPIL, outline=(_PAPER, 4))
