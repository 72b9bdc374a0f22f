"""A ball's mood, and the eyes that show it. The shapes are for a ball of radius 100 at the origin."""

from collections.abc import Sequence
from math import dist
from typing import Literal

from game.balls.bots.forecast import incoming, outlook
from game.balls.rules.state import NEUTRAL, SECOND, State
from game.balls.view.palette import INK, WHITE
from game.ui.painter import Painter
from game.ui.paths import Point, circle, ellipse

Mood = Literal["calm", "sleepy", "angry", "afraid", "hurt", "happy", "blink"]
Gaze = tuple[int, int]
"""The direction in which a ball looks, as x and y. Each is -1, 0 or 1."""
Face = tuple[Mood, Gaze]

_AHEAD: Gaze = (0, 0)
_GLANCES: tuple[Gaze, ...] = (_AHEAD, (1, 0), _AHEAD, (-1, 0), _AHEAD, (1, -1), (-1, 1))
_BLINK_EVERY = 47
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
"""The y position and the radius of the pupil, for each mood."""


def gaze_at(eye: Point, sight: Point) -> Gaze:
    far = dist(eye, sight) * 0.8 or 1
    return round((sight[0] - eye[0]) / far), round((sight[1] - eye[1]) / far)


def resting_faces(state: State, centres: Sequence[Point], still: bool) -> list[Face]:
    """Returns each ball's face. A ball watches its attacker, afraid if it will fall, or else looks around."""
    faces: list[Face] = []
    for ball, swarms in enumerate(incoming(state)):
        owner, beat = state.owners[ball], 0 if still else state.tick + ball * 29
        attacks = [swarm for swarm in swarms if state.teams[swarm.side] is not state.teams[owner]]
        if attacks:
            falls = outlook(state, ball, swarms).owner is not owner
            faces.append(("afraid" if falls else "calm", gaze_at(centres[ball], centres[attacks[0].source])))
        elif owner is NEUTRAL:
            faces.append(("sleepy", _AHEAD))
        elif beat % _BLINK_EVERY == _BLINK_EVERY - 1:
            faces.append(("blink", _AHEAD))
        else:
            faces.append(("calm", _GLANCES[beat // (2 * SECOND) % len(_GLANCES)]))
    return faces


def paint_face(face: Face, painter: Painter) -> None:
    """Paints both eyes on a square sprite that is the size of the ball."""
    (mood, gaze), scale = face, painter.width / 200
    for flip in (1, -1):
        with painter.moved(painter.width / 2, painter.height / 2, 0, flip * scale, scale):
            _eye(painter, mood, (gaze[0] * flip, gaze[1]))


def _eye(painter: Painter, mood: Mood, gaze: Gaze) -> None:
    """Paints the right eye. The caller mirrors it to get the left one."""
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
