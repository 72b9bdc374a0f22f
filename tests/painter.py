"""A painter for tests, which notes its calls and refuses any that a canvas would drop or choke on."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from math import isfinite
from typing import Any, get_args

from game.ui.painter import Align, Glide, Linear, Paint, Painter, Patches, Radial
from game.ui.paths import Box

_COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(rgb|hsl)a?\([\d\s.,%/]+\)", re.IGNORECASE)
_PATH = re.compile(r"(M[MLHVCSQTAZe\d\s.,+-]*)?", re.IGNORECASE)
_FONT = re.compile(r"(\w+ )*(?P<size>[\d.]+)px .+")


class Recorder:
    """Has the Painter's methods, with their signatures, and no others.

    A call is noted as its name and then every argument, defaults included.
    """

    def __init__(self, width: float = 1000, height: float = 625) -> None:
        self.width, self.height = width, height
        self.calls: list[tuple[Any, ...]] = []
        """On the canvas itself."""
        self.everything: list[tuple[Any, ...]] = []
        """Inside sprites and the layer as well. As on a real canvas, each is painted once."""
        self._painted: set[Hashable] = set()
        self._layers: dict[str, object] = {}
        self._flocks: dict[str, tuple[object, list[Glide]]] = {}

    def drawn(self, name: str) -> list[tuple[Any, ...]]:
        """The arguments of each call of that method, wherever it drew."""
        assert hasattr(Painter, name), f"A painter has no {name}"
        return [call[1:] for call in self.everything if call[0] == name]

    @property
    def texts(self) -> list[str]:
        return [arguments[0] for arguments in self.drawn("text")]

    def _note(self, *call: object) -> None:
        self.calls.append(call)
        self.everything.append(call)

    def _paint_inside(self, width: float, height: float, draw: Callable[[Painter], None]) -> None:
        inner = Recorder(width, height)
        inner.everything, inner._painted, inner._layers = self.everything, self._painted, self._layers
        draw(inner)

    def clear(self) -> None:
        self._note("clear")

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._note("rect", *_numbers(x, y, width, height), _paint(paint))

    def fill(self, path: str, paint: Paint) -> None:
        if _path(path):
            self._note("fill", path, _paint(paint))

    def stroke(self, path: str, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        if _path(path):
            assert min(_numbers(width, *dash)) >= 0, (width, dash)
            self._note("stroke", path, _paint(paint), width, dash)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        font: str,
        colour: str,
        align: Align = "center",
        outline: tuple[str, float] | None = None,
    ) -> None:
        self.text_width(text, font)
        assert align in get_args(Align), align
        if outline:
            _paint(outline[0])
            _numbers(outline[1])
        self._note("text", text, *_numbers(x, y), font, _paint(colour), align, outline)

    def text_width(self, text: str, font: str) -> float:
        """About that of Arial."""
        found = _FONT.fullmatch(font)
        assert isinstance(text, str), text
        assert found, f"Not a font: {font!r}"
        return len(text) * float(found["size"]) * 0.55

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        assert isinstance(name, str), name
        self._note("image", name, *_numbers(x, y, width, height))

    def sprite(
        self,
        key: Hashable,
        x: float,
        y: float,
        width: float,
        height: float,
        draw: Callable[[Painter], None],
        scale: float = 1,
    ) -> None:
        self._note("sprite", key, *_numbers(x, y, width, height, scale))
        if (key, width, height) not in self._painted:
            self._painted.add((key, width, height))
            self._paint_inside(width, height, draw)

    def layer(
        self, key: Hashable, draw: Callable[[Painter], None], name: str = "", patches: Patches = frozenset()
    ) -> None:
        self._note("layer", key, name)
        if self._layers.get(name, self) != (key, patches):
            self._layers[name] = key, patches
            self._paint_inside(self.width, self.height, draw)

    def shows(self, box: Box) -> bool:
        """A layer is repainted whole here."""
        _numbers(*box)
        return True

    def flock(self, name: str, key: object, glides: Callable[[], Iterable[Glide]], done: float = 0) -> None:
        """Noted as the sprites that it stamps."""
        if name not in self._flocks or self._flocks[name][0] != key:
            self._flocks[name] = key, list(glides())
        for (look, x, y, width, height, draw), across, down in self._flocks[name][1]:
            self.sprite(look, x + across * done, y + down * done, width, height, draw)

    def opacity(self, alpha: float) -> None:
        self._note("opacity", *_numbers(alpha))

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        self._note("clipped", _path(path))
        yield

    @contextmanager
    def moved(
        self, x: float, y: float, angle: float = 0, scale_x: float = 1, scale_y: float = 1
    ) -> Iterator[None]:
        self._note("moved", *_numbers(x, y, angle, scale_x, scale_y))
        yield


def _numbers(*numbers: float) -> tuple[float, ...]:
    assert all(isfinite(number) for number in numbers), numbers
    return numbers


def _path(path: str) -> str:
    assert _PATH.fullmatch(path), f"Not a path: {path[:80]!r}"
    return path


def _paint(paint: Paint) -> Paint:
    if isinstance(paint, Linear | Radial):
        _numbers(*paint[:-1])
        for offset, colour in paint.stops:
            assert 0 <= offset <= 1, paint
            _paint(colour)
    else:
        assert _COLOUR.fullmatch(paint), f"Not a colour: {paint!r}"
    return paint
