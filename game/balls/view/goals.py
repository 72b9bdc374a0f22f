"""Marks the balls that a goal is about."""

from game.balls.rules.maps import GoalKind
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import GOLD, INK, WHITE
from game.ui.painter import Painter
from game.ui.paths import circle

_CROWN = "M-10 7L-12 -7L-5 -1L0 -10L5 -1L12 -7L10 7Z"
_SHIELD = "M0 -11L10 -7V1Q10 8 0 12Q-10 8 -10 1V-7Z"
_PENNANT = "M-8 11V-11H11L5 -4L11 3H-4V11Z"
_BADGES = {GoalKind.CAPITAL: _CROWN, GoalKind.HOLD_OUT: _SHIELD, GoalKind.FACTORIES: _PENNANT}


def draw_goals(painter: Painter, kind: GoalKind, balls: list[int], layout: BoardLayout) -> None:
    """Draws a badge at the upper left of each ball, where it covers neither the eyes nor the number."""
    radius, size = layout.radius, max(0.56, layout.radius / 40)
    for ball in balls:
        x, y = layout.centres[ball]
        with painter.moved(x - radius * 1.15, y - radius * 1.1, 0, size, size):
            painter.fill(circle(0, 0, 19), WHITE)
            painter.fill(circle(0, 0, 16.5), INK)
            painter.fill(_BADGES[kind], GOLD)
