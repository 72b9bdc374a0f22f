"""Short animations for events: faces, shakes, sparks and rising numbers. Times are seconds of game time."""

from math import atan2, cos, sin, tau
from typing import Literal, NamedTuple

from game.balls.rules.actions import Bombed, Event, Landed, Launched
from game.balls.rules.state import Side
from game.balls.view.faces import Mood
from game.balls.view.labels import number
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import COLOURS, INK, ORANGE, WHITE
from game.ui.painter import Painter
from game.ui.paths import circle

EFFECT_SECONDS = 0.8
MOST_BURSTS = 16
CONFETTI_SECONDS = 2.4

_JET = "M22 0L8 -3L-4 -19H-9L-5 -4L-14 -3L-19 -9H-22L-20 0L-22 9H-19L-14 3L-5 4L-9 19H-4L8 3Z"
_SPOKES = [(cos(n * tau / 9), sin(n * tau / 9), 1 + n * 7 % 3 / 5) for n in range(9)]
_GAIN, _LOSS = "#8dffb0", "#ffb4a8"


class Reaction(NamedTuple):
    mood: Mood
    born: float
    toward: int
    """The ball that it looks at."""


class Burst(NamedTuple):
    kind: Literal["joined", "hit", "captured", "bombed"]
    ball: int
    born: float
    colour: str
    change: int


class Effects:
    def __init__(self, still: bool) -> None:
        self.still = still
        """True if the user prefers reduced motion. Faces and numbers still change, but nothing moves."""
        self.reactions: dict[int, Reaction] = {}
        self._bursts: list[Burst] = []

    def notice(self, event: Event, now: float) -> None:
        if isinstance(event, Launched):
            self.reactions[event.swarm.source] = Reaction("angry", now, event.swarm.target)
        elif isinstance(event, Bombed):
            self.reactions[event.target] = Reaction("hurt", now, event.target)
            self._add(Burst("bombed", event.target, now, ORANGE, -event.lost))
        elif isinstance(event, Landed):
            ball, colour = event.swarm.target, COLOURS[event.swarm.side].bright
            if event.outcome != "joined":
                self.reactions[ball] = Reaction("hurt" if event.outcome == "hit" else "happy", now, ball)
            self._add(Burst(event.outcome, ball, now, colour, event.change))

    def _add(self, burst: Burst) -> None:
        """Adds a burst. It is merged with a recent one of the same kind on the same ball."""
        for earlier in self._bursts:
            if earlier[:2] == burst[:2] and burst.born - earlier.born < EFFECT_SECONDS:
                self._bursts.remove(earlier)
                burst = burst._replace(change=earlier.change + burst.change)
                break
        self._bursts = [*self._bursts, burst][-MOST_BURSTS:]

    def jolts(self, now: float) -> dict[int, tuple[float, float]]:
        """Drops finished reactions. Returns each reacting ball's sideways shift, in radii, and scale."""
        self.reactions = {
            ball: felt for ball, felt in self.reactions.items() if now - felt.born < EFFECT_SECONDS
        }
        return {} if self.still else {ball: _jolt(felt, now) for ball, felt in self.reactions.items()}

    def draw(self, painter: Painter, layout: BoardLayout, now: float) -> None:
        self._bursts = [burst for burst in self._bursts if now - burst.born < EFFECT_SECONDS]
        radius = layout.radius
        for burst in self._bursts:
            x, y = layout.centres[burst.ball]
            age = max(0.0, now - burst.born) / EFFECT_SECONDS
            if not self.still:
                _BURSTS[burst.kind](painter, x, y, radius, age, burst.colour)
            if burst.change and burst.kind != "captured":
                painter.opacity(3 - 3 * age)
                y -= radius * (1.2 if self.still else 0.9 + 0.7 * _eased(age))
                colour, aside = (_GAIN, -radius / 2) if burst.change > 0 else (_LOSS, radius / 2)
                painter.sprite(*number(f"{burst.change:+}", x + aside, y, max(13, radius // 2), colour))
        painter.opacity(1)


def _jolt(reaction: Reaction, now: float) -> tuple[float, float]:
    age = max(0.0, now - reaction.born) / EFFECT_SECONDS
    if reaction.mood == "hurt":
        return sin(age * 38) * 0.14 * (1 - age) ** 3, 1
    return 0, 1 + sin(age * 11) * (1 - age) ** 3 * (0.42 if reaction.mood == "happy" else -0.14)


def _eased(age: float) -> float:
    return 1 - (1 - age) ** 3


def _sparks(painter: Painter, x: float, y: float, radius: float, age: float, colour: str) -> None:
    if age < 0.6:
        near, long = radius * (0.95 + 0.55 * _eased(age / 0.6)), radius * (0.6 - age) / 2
        rays = (
            f"M{x + dx * near * far:.0f} {y + dy * near * far:.0f}l{dx * long:.0f} {dy * long:.0f}"
            for dx, dy, far in _SPOKES
        )
        painter.opacity(1.5 - age * 2.5)
        painter.stroke("".join(rays), colour, radius / 11)


def _ripple(painter: Painter, x: float, y: float, radius: float, age: float, colour: str) -> None:
    if age < 0.5:
        painter.opacity(0.8 - age * 1.6)
        painter.stroke(circle(x, y, radius * (1.35 - 0.6 * age)), colour, radius / 12)


def _shock_wave(painter: Painter, x: float, y: float, radius: float, age: float, colour: str) -> None:
    if age < 0.25:
        painter.opacity(0.8 - age * 3.2)
        painter.fill(circle(x, y, radius * 1.1), WHITE)
    painter.opacity(1 - age)
    painter.stroke(circle(x, y, radius * (1 + 1.3 * _eased(age))), colour, radius / 4 * (1.05 - age))
    _sparks(painter, x, y, radius * 1.25, age, WHITE)


def _air_strike(painter: Painter, x: float, y: float, radius: float, age: float, colour: str) -> None:
    swell = radius * (0.3 + 0.75 * _eased(age))
    painter.opacity(1.3 - 1.8 * age)
    for size, flame in ((0.6, "#ff5a2a"), (0.42, ORANGE), (0.24, "#fff3b0")):
        out = swell * size * 1.4
        puffs = (circle(x + dx * out * far, y + dy * out * far, swell * size) for dx, dy, far in _SPOKES)
        painter.fill("".join(puffs), flame)
    _shock_wave(painter, x, y, radius * 1.2, age, colour)
    flown, size = radius * (11 * age - 1.5), radius / 26
    painter.opacity(3 - 3 * age)
    with painter.moved(x + flown, y - flown * 0.35, atan2(-0.35, 1), size, size):
        painter.stroke("M-24 -5H-90M-24 5H-90", "#ffffff55", 2)
        painter.stroke(_JET, INK, 3)
        painter.fill(_JET, "#dbe7f7")


_BURSTS = {"joined": _ripple, "hit": _sparks, "captured": _shock_wave, "bombed": _air_strike}


def draw_victory(painter: Painter, seconds: float) -> None:
    """Dims the board, and throws confetti up from both lower corners."""
    painter.opacity(seconds * 3)
    painter.rect(0, 0, painter.width + 1, painter.height + 1, "#040a16a6")
    painter.opacity((CONFETTI_SECONDS - seconds) * 2)
    for colour, side in enumerate(Side):
        scraps = []
        for n in range(colour, 120, len(Side)):
            out, up, spin = 0.08 + n * 37 % 100 / 220, 1.0 + n * 53 % 100 / 110, n + seconds * (5 + n % 7)
            across = out * _eased(seconds / CONFETTI_SECONDS) * 1.3
            x = painter.width * (across if n % 2 else 1 - across)
            y = painter.height * (1 - up * seconds + 0.75 * seconds**2)
            scraps.append(f"M{x:.0f} {y:.0f}l{9 * cos(spin):.0f} {9 * sin(spin):.0f}")
        painter.stroke("".join(scraps), COLOURS[side].bright, 6)
    painter.opacity(1)
