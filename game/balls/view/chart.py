"""Draws one measure of a battle over time, with a line for each side."""

from typing import Literal

from game.balls.rules.history import BattleHistory
from game.balls.rules.state import Side
from game.balls.view.palette import COLOURS, GOLD, PALE, WHITE, font
from game.ui.axes import Axes, round_step
from game.ui.painter import Painter
from game.ui.paths import line

Measure = Literal["troops", "regions"]

LEFT, RIGHT = 40, 8
"""The margins beside the lines, in pixels."""
_DASHES: dict[Side, tuple[float, ...]] = {
    Side.RED: (8, 6),
    Side.YELLOW: (0.1, 5),
    Side.PURPLE: (8, 5, 0.1, 5),
    Side.ALLY: (3, 5),
}


def draw_side_line(painter: Painter, path: str, side: Side) -> None:
    """Each side has its own dashes, so that its line can be told without its color."""
    painter.stroke(path, COLOURS[side].bright, 2.5, _DASHES.get(side, ()))


def draw_chart(painter: Painter, history: BattleHistory, measure: Measure, tick: int) -> None:
    """A gold line marks the turning moment, and a white one `tick`."""
    samples = history.samples
    axes = Axes((0, samples[-1].tick), (0, 1), LEFT, painter.width - RIGHT, 8, painter.height - 8)

    def paint(still: Painter) -> None:
        highest = max(1, *(value for one in samples for value in getattr(one, measure).values()))
        step = round_step(highest, max(2, min(5, (axes.bottom - axes.top) / 18)))
        scaled = axes._replace(up=(0, highest))
        still.rect(0, 0, still.width + 1, still.height + 1, "#0e1b31")
        scaled.draw_grid(still, range(0, highest + 1, step), font(11, "normal"), "#2b3f60", PALE)
        if history.turn.tick is not None:
            still.rect(axes.x(history.turn.tick) - 3, 0, 6, still.height, GOLD + "99")
        for side in history.sides:
            points = scaled.points((one.tick, getattr(one, measure)[side]) for one in samples)
            draw_side_line(still, line(points), side)

    painter.layer((id(history), measure), paint)
    painter.rect(axes.x(tick) - 1, 0, 2, painter.height, WHITE)
