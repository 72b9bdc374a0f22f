"""What a view draws with. Units are CSS pixels, and a path is an SVG path string.

Each call crosses into JavaScript, so draw what stands still as a sprite, and all shapes of one
colour as one path.
"""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

Stops = tuple[tuple[float, str], ...]
Align = Literal["left", "center", "right"]


class Linear(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float
    stops: Stops


class Radial(NamedTuple):
    x0: float
    y0: float
    r0: float
    x1: float
    y1: float
    r1: float
    stops: Stops


Paint = str | Linear | Radial


class Painter(Protocol):
    width: float
    height: float

    def clear(self) -> None: ...

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None: ...

    def fill(self, path: str, paint: Paint) -> None: ...

    def stroke(self, path: str, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        """With round caps and joins."""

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
        """Centred on y. An outline is a colour and a line width."""

    def text_width(self, text: str, font: str) -> float: ...

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        """The screen's `<img data-image=name>`. The canvas redraws if it arrives late."""

    def sprite(
        self,
        key: Hashable,
        x: float,
        y: float,
        width: float,
        height: float,
        draw: Callable[["Painter"], None],
        scale: float = 1,
    ) -> None:
        """Stamps what `draw` paints on a width by height canvas, with its top left at (x, y).

        `draw` runs once per key and size. The cache is bounded, and emptied on resize. `scale`
        stretches the stamp about its centre without drawing it again.
        """

    def layer(self, key: Hashable, draw: Callable[["Painter"], None]) -> None:
        """Stamps one cached picture over the whole canvas. `draw` repaints it when the key changes."""

    def opacity(self, alpha: float) -> None:
        """Holds until set again; each frame starts at 1."""

    def clipped(self, path: str) -> AbstractContextManager[None]: ...

    def moved(
        self, x: float, y: float, angle: float = 0, scale_x: float = 1, scale_y: float = 1
    ) -> AbstractContextManager[None]: ...
