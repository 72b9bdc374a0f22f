"""Draws what surrounds the balls: the sea, the HUD, and the finger that demonstrates the first drag."""

from game.balls.rules.state import ALLY, NEUTRAL, PLAYER, Side, State
from game.balls.view.labels import text_width
from game.balls.view.layout import HUD_HEIGHT, BoardLayout
from game.balls.view.palette import COLOURS, DRAG, INK, ORANGE, PALE, WHITE, font
from game.balls.view.words import battle as words
from game.ui.painter import Painter, Radial
from game.ui.paths import ellipse, line

_OUTLINE = (INK + "c0", 4)
_GAP = 8
_FINGER = (
    "M-4 2C-4 -4 5 -4 5 2V14C5 10 12 10 12 15C12 12 19 12 19 17C19 14 26 15 26 20"
    "V30C26 38 22 43 14 43H8C2 43 0 40 -3 36L-12 24C-15 19 -9 16 -4 23Z"
)


def paint_ground(painter: Painter) -> None:
    """Paints a dark sea with faint lines of latitude and longitude."""
    width, height = painter.width, painter.height
    x, y, far = width / 2, height / 2, max(width, height) * 0.7
    painter.rect(0, 0, width + 1, height + 1, Radial(x, y, 0, x, y, far, ((0, "#16294a"), (1, "#0b1526"))))
    painter.stroke(graticule(width, height), "#8fb8ff0f", 1)


def graticule(width: float, height: float) -> str:
    meridians = "".join(ellipse(width / 2, height / 2, width * n / 9, height * 0.8) for n in range(1, 6))
    parallels = "".join(f"M0 {height * n / 6:.0f}H{width}" for n in range(1, 6))
    return f"{meridians}{parallels}M{width / 2} 0V{height}"


def draw_hud(painter: Painter, state: State, side: Side, hud: words.HudText, layout: BoardLayout) -> None:
    _balance_of_power(painter, state)
    sizes = (16, 13, 10, 19, 37) if layout.compact else (20, 15, 16, 25, 48)
    large, small, edge, first, second = (size * layout.hud / HUD_HEIGHT for size in sizes)
    right, room = painter.width - edge, painter.width - 2 * edge - _GAP
    heading, clock = _fitted(painter, room, (hud.regions, large, "bold"), (hud.clock, small, "normal"))
    painter.text(hud.regions, edge, first, heading, WHITE, "left", _OUTLINE)
    painter.text(hud.clock, right, first, clock, PALE, "right", _OUTLINE)
    size, weight, colour = (small + 1, "bold", ORANGE) if state.blitzing(side) else (small, "normal", PALE)
    hint, alliance = _fitted(painter, room, (hud.hint, size, weight), (hud.alliance, small, "normal"))
    painter.text(hud.hint, edge, second, hint, colour, "left", _OUTLINE)
    painter.text(hud.alliance, right, second, alliance, PALE, "right")


def _fitted(painter: Painter, room: float, *line: tuple[str, float, str]) -> list[str]:
    """Returns a font for each (text, size, weight), all shrunk if the texts do not fit side by side."""
    width = sum(text_width(painter, text, font(size, weight)) for text, size, weight in line)
    scale = min(1.0, max(room, 1) / max(width, 1))
    return [font(size, weight, scale) for _, size, weight in line]


def _balance_of_power(painter: Painter, state: State) -> None:
    """Draws a bar along the top edge that shows each side's share of the balls."""
    left, each = 0.0, painter.width / len(state.owners)
    for side in (PLAYER, ALLY, NEUTRAL, *state.enemies):
        if width := state.owners.count(side) * each:
            painter.rect(left, 0, width - 2, 4, "#3a4860" if side is NEUTRAL else COLOURS[side].bright)
            left += width


def draw_first_drag(
    painter: Painter, state: State, side: Side, layout: BoardLayout, seconds: float, still: bool
) -> None:
    """Draws a finger that keeps dragging from the side's strongest ball to its weakest neighbor."""
    home = max(state.balls_of(side), key=state.troops)
    (x, y), (u, v) = (
        layout.centres[ball] for ball in (home, min(state.board.neighbours[home], key=state.troops))
    )
    phase = 0.45 if still else seconds / 2.2 % 1
    done = min(1.0, max(0.0, (phase - 0.15) / 0.55))
    done *= done * (3 - 2 * done)
    tip = (x + (u - x) * done, y + (v - y) * done)
    painter.opacity(min(phase * 10, (1 - phase) * 6, 0.95))
    painter.stroke(line(((x, y), tip)), DRAG, 5, (0.1, 11))
    with painter.moved(*tip, -0.3, layout.radius / 38, layout.radius / 38):
        painter.stroke(_FINGER, INK, 5)
        painter.fill(_FINGER, WHITE)
    painter.opacity(1)
