"""World's charts have the calendar across and a stat up."""

from game.ui.axes import Axes, round_step
from game.ui.painter import Painter
from game.world.rules.atlas import FIRST_YEAR, YEAR
from game.world.view.palette import MUTED, RULE, SEA, font
from game.world.view.words import screens

_LABEL_ROOM = 56
_SPACING = 1.3


def calendar(first: int, last: int, most: float) -> list[tuple[int, str]]:
    """Returns about `most` days to label. A year's first day shows the year, and other days count from it."""
    step = round_step(last - first, most)
    every = 1 if step < YEAR else round_step((last - first) / YEAR, most)
    marks = []
    for year in range(0, (last - 1) // YEAR + 1, every):
        marks.append((year * YEAR + 1, str(FIRST_YEAR + year)))
        days = range(max(step, 2), YEAR + 1 - step * 3 // 4, step)
        marks += [(year * YEAR + day, screens.day_of_year(day)) for day in days]
    return [mark for mark in marks if first <= mark[0] <= last]


def label_days(painter: Painter, axes: Axes, scale: float) -> None:
    small = font(11 * scale, 500)
    widest = painter.text_width(screens.day_of_year(300), small)
    room, edge = max(_LABEL_ROOM * scale, widest * _SPACING), max(25 * scale, widest / 2 + 3)
    first, last = map(int, axes.across)
    for day, label in calendar(first, last, (axes.right - axes.left) / room):
        x = min(max(axes.x(day), edge), painter.width - edge)
        painter.text(label, x, axes.bottom + 12 * scale, small, MUTED)


def draw_axes(painter: Painter, days: tuple[int, int], low: int, high: int, scale: float, after: int) -> Axes:
    """Covers the canvas with axes that reach from `low` to `high`, and leaves `after` pixels on the right."""
    top, bottom = 12 * scale, painter.height - 22 * scale
    step = round_step(high - low, min(6, (bottom - top) / (24 * scale)))
    low = low // step * step
    high = max(low + step, -(-high // step) * step)
    axes = Axes(days, (low, high), 32 * scale, painter.width - after * scale, top, bottom)
    painter.rect(0, 0, painter.width + 1, painter.height + 1, SEA)
    axes.draw_grid(painter, range(low, high + 1, step), font(11 * scale, 500), RULE, MUTED)
    label_days(painter, axes, scale)
    return axes
