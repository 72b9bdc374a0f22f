"""Text on the board. Outlined text is slow to draw, so each number is a sprite."""

from collections.abc import Callable
from functools import lru_cache

from game.balls.view.palette import WHITE, font
from game.ui.painter import Painter, Stamp

_MOST_WIDTHS = 512
_widths: dict[tuple[str, str], float] = {}


def text_width(painter: Painter, text: str, its_font: str) -> float:
    """Returns the text's width from a cache, because measuring it in every frame is too slow."""
    if (text, its_font) not in _widths:
        if len(_widths) >= _MOST_WIDTHS:
            _widths.clear()
        _widths[text, its_font] = painter.text_width(text, its_font)
    return _widths[text, its_font]


def number(text: str, x: float, y: float, size: int, colour: str = WHITE) -> Stamp:
    """Returns a sprite of the text, centered on (x, y)."""
    key, width, height, paint = _look(text, size, colour)
    return key, x - width // 2, y - height // 2, width, height, paint


@lru_cache(maxsize=512)
def _look(text: str, size: int, colour: str) -> tuple[str, int, int, Callable[[Painter], None]]:
    width, height = 2 * ((len(text) * 3 + 3) * size // 10), 2 * (size * 7 // 10 + 1)

    def paint(painter: Painter) -> None:
        painter.text(
            text, width / 2, height / 2 + size / 16, font(size), colour, outline=("#000000", size / 4)
        )

    return f"{text} {size} {colour}", width, height, paint
