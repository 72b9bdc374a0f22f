"""Numbers on the board. Outlined text is slow to draw, so each is a sprite."""

from game.balls.view.looks import WHITE, font
from game.ui.painter import Painter


def stamp_number(
    painter: Painter, text: str, x: float, y: float, size: int, colour: str = WHITE, scale: float = 1
) -> None:
    """Centred on the point."""
    half_width, half_height = (len(text) * 3 + 3) * size // 10, size * 7 // 10 + 1

    def paint(sprite: Painter) -> None:
        outline = ("#000000", size / 4)
        sprite.text(text, half_width, half_height + size / 16, font(size), colour, outline=outline)

    left, top = x - half_width, y - half_height
    painter.sprite((text, size, colour), left, top, 2 * half_width, 2 * half_height, paint, scale)
