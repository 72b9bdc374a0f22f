"""A ball's eyes, on a ball of radius 100 at the origin."""

from typing import Literal

from game.balls.view.looks import INK, WHITE
from game.ui.painter import Painter
from game.ui.paths import circle, ellipse

Mood = Literal["calm", "sleepy", "angry", "afraid", "hurt", "happy", "blink"]
Gaze = tuple[int, int]
"""Each of -1, 0 and 1."""

_APART, _HIGH = 33, -27
_STROKES: dict[Mood, str] = {
    "hurt": "M52 -42L20 -26L52 -12",
    "happy": "M16 -18Q33 -54 50 -18",
    "blink": "M15 -24Q33 -14 51 -24",
}
_WHITES: dict[Mood, str] = {
    "calm": ellipse(_APART, _HIGH, 23, 26),
    "afraid": ellipse(_APART, _HIGH - 2, 26, 31),
    "angry": "M9 -22L58 -50C64 -20 52 -2 34 -2C20 -2 11 -10 9 -22Z",
    "sleepy": "M10 -36H56C58 -14 47 -3 33 -3C19 -3 8 -14 10 -36Z",
}
_PUPILS: dict[Mood, tuple[int, int]] = {
    "calm": (_HIGH, 10),
    "afraid": (_HIGH, 6),
    "angry": (-20, 9),
    "sleepy": (-23, 9),
}
"""Height and radius."""


def paint_face(painter: Painter, radius: float, mood: Mood, gaze: Gaze) -> None:
    scale = radius / 100
    for flip in (1, -1):
        with painter.moved(painter.width / 2, painter.height / 2, 0, flip * scale, scale):
            _eye(painter, mood, (gaze[0] * flip, gaze[1]))


def _eye(painter: Painter, mood: Mood, gaze: Gaze) -> None:
    """The one on the right. The other is its mirror image."""
    if mood in _STROKES:
        painter.stroke(_STROKES[mood], INK, 20)
        painter.stroke(_STROKES[mood], WHITE, 10)
        return
    white, (high, size) = _WHITES[mood], _PUPILS[mood]
    painter.stroke(white, INK, 10)
    painter.fill(white, WHITE)
    with painter.clipped(white):
        painter.fill(circle(_APART + 9 * gaze[0], high + 9 * gaze[1], size), "#000000")
    if mood == "angry":
        painter.stroke("M6 -24L62 -56", INK, 11)
