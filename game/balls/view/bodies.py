"""Paints a ball and its building. The shapes are for a ball of radius 100 at the origin."""

from collections.abc import Callable

from game.balls.rules.board import BallKind
from game.balls.rules.state import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, Side
from game.balls.view.palette import COLOURS, INK, WHITE
from game.ui.painter import Painter, Radial
from game.ui.paths import circle, ellipse, line, rounded

EXTENT = 1.7
"""How far a ball's sprite reaches from its center, in ball radii."""
CHIMNEY_TOP = (0.62, -1.45)
SMOKE_FRAMES = 14

_STONE, _MORTAR = "#aebbd0", "#71809a"
_BRICK, _WINDOW = "#d9773a", "#ffe9a8"


Skin = Callable[[Painter, Side, str | None], None]


def paint_body(
    radius: float, owner: Side, kind: BallKind, flag: str | None, skin: Skin, painter: Painter
) -> None:
    with painter.moved(painter.width / 2, painter.height / 2, 0, radius / 100, radius / 100):
        if owner is not NEUTRAL:
            glow = COLOURS[owner].bright
            stops = ((0.0, glow + ("70" if owner is PLAYER else "38")), (1.0, glow + "00"))
            painter.fill(circle(0, 0, 165), Radial(0, 0, 85, 0, 0, 165, stops))
        painter.fill(ellipse(0, 98, 84, 20), "#00000059")
        if kind is BallKind.FACTORY:
            _factory(painter)
        elif kind is BallKind.FORTRESS:
            _fortress(painter)
        skin(painter, owner, flag)


def paint_skin(painter: Painter, owner: Side, flag: str | None) -> None:
    """Paints the ball itself. The player's white border has dark edges, so it shows around a white flag."""
    painter.fill(circle(0, 0, 104), INK)
    inner = 83 if owner is PLAYER else 97
    if owner is PLAYER:
        painter.fill(circle(0, 0, 100), WHITE)
        painter.fill(circle(0, 0, inner + 4), INK)
    with painter.clipped(circle(0, 0, inner)):
        painter.rect(-100, -100, 200, 200, COLOURS[owner].body)
        if owner is PLAYER and flag == "cn":  # At full size its stars would lie behind an eye.
            painter.rect(-100, -100, 200, 200, "#ee1c25")
            painter.image(flag, -43, -94, 116, 116)
        elif owner is PLAYER and flag:
            painter.image(flag, -inner, -inner, 2 * inner, 2 * inner)
        else:
            _pattern(painter, owner)
        painter.fill(f"M-120 -120H120V120H-120Z{circle(-13, -15, inner * 1.03)}", "#00000030")


def _pattern(painter: Painter, owner: Side) -> None:
    """Paints stripes, spots, checks or bands, so that a side can be told apart without its color."""
    colour, steps = COLOURS[owner].pattern, range(-3, 4)
    if owner is RED:
        painter.stroke("".join(line([(58 * n - 100, 100), (58 * n + 100, -100)]) for n in steps), colour, 18)
    elif owner is YELLOW:
        spots = (circle(48 * across + 24 * (down % 2), 38 * down, 11) for across in steps for down in steps)
        painter.fill("".join(spots), colour)
    elif owner is PURPLE:
        checks = (f"M{40 * x} {40 * y}h40v40h-40Z" for x in steps for y in steps if (x + y) % 2)
        painter.fill("".join(checks), colour)
    elif owner is ALLY:
        painter.stroke("".join(f"M-100 {44 * n}H100" for n in steps), colour, 15)


def _outlined(painter: Painter, path: str, colour: str) -> None:
    painter.stroke(path, INK, 12)
    painter.fill(path, colour)


def _factory(painter: Painter) -> None:
    """Paints a saw-toothed roof and a striped chimney on top of the ball."""
    _outlined(painter, "M42 -50L46 -142H78L84 -50Z", "#f2e6d8")
    painter.fill("M46 -142H78L79 -126H45.3ZM44.6 -110H80L81 -94H44Z", "#d8433b")
    _outlined(painter, "M-92 -30V-104L-48 -134V-108L-4 -138V-112L40 -140V-30Z", _BRICK)
    painter.fill("M-82 -100h20v18h-20ZM-40 -108h18v8h-18ZM6 -116h22v9h-22Z", _WINDOW)


def paint_smoke(frame: int, painter: Painter) -> None:
    """Paints one frame of three rising puffs. Each ends where the next began, so the animation loops."""
    size = painter.width
    ages = ((frame / SMOKE_FRAMES + puff) / 3 for puff in range(3))
    puffs = (
        circle(size * (0.2 + age * age / 2), size * (0.9 - age * 0.7), size * age * (1 - age) * 0.7)
        for age in ages
    )
    painter.fill("".join(puffs), "#d7e3f566")


def _fortress(painter: Painter) -> None:
    """Paints a wall with battlements behind the ball, and a tower on each side."""
    _outlined(painter, "M-86 60V-128h32v18h20v-18h24v18h20v-18h24v18h20v-18h32V60Z", _MORTAR)
    for left in (-134, 74):
        _outlined(painter, f"M{left + 5} 92V-56l-7 -12V-102h16v14h8v-14h16v14h8v-14h16V-68l-7 12V92Z", _STONE)
        painter.stroke("".join(f"M{left + 8} {y}h44" for y in (-56, 6, 36, 66)), _MORTAR, 4)
    painter.fill(rounded(-120, -44, 12, 32, 6) + rounded(108, -44, 12, 32, 6), INK)
