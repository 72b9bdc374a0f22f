"""What a view draws with. Units are CSS pixels, and a path is an SVG path string.

Every call costs microseconds. So draw what does not change as a sprite or a layer, many moving sprites as a
flock, and all shapes of one colour as one path.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

from game.ui.paths import Box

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
Stamp = tuple[Hashable, float, float, float, float, Callable[["Painter"], None]]
"""The arguments of `Painter.sprite`: key, x, y, width, height, draw."""
Glide = tuple[Stamp, float, float]
"""A stamp, and how far it moves across and down before the flock is next laid out."""
Patches = frozenset[tuple[Box, Hashable]]
"""The parts of a layer that change on their own. Each is a box, and a key for what the box shows."""


class Painter(Protocol):
    width: float
    height: float

    def clear(self) -> None: ...

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None: ...

    def fill(self, path: str, paint: Paint) -> None: ...

    def stroke(self, path: str, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        """Draws the path's outline, with round caps and joins."""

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
        """Draws one line of text, centered vertically on y. `outline` is a color and a line width."""

    def text_width(self, text: str, font: str) -> float: ...

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        """Draws the screen's `<img data-image=name>`. If the image loads later, the canvas is redrawn."""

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

    def layer(
        self, key: Hashable, draw: Callable[["Painter"], None], name: str = "", patches: Patches = frozenset()
    ) -> None:
        """Covers the canvas with a cached, opaque picture. `draw` repaints it when `key` changes.

        Each `name` has its own picture. `draw` may start by drawing another layer that changes less often.
        If only `patches` change, `draw` is clipped to the boxes of those that came or went.
        """

    def shows(self, box: Box) -> bool:
        """Returns False if the box lies outside the patches being repainted, so that it can be skipped."""

    def flock(self, name: str, key: object, glides: Callable[[], Iterable[Glide]], done: float = 0) -> None:
        """Draws many sprites in one call. Each is moved by the fraction `done`, from 0 to 1, of its glide.

        `glides` is called again only when the `key` given for this `name` changes, such as once a tick.
        """

    def opacity(self, alpha: float) -> None:
        """Sets the opacity of all that is drawn next. Each frame starts at 1."""

    def clipped(self, path: str) -> AbstractContextManager[None]: ...

    def moved(
        self, x: float, y: float, angle: float = 0, scale_x: float = 1, scale_y: float = 1
    ) -> AbstractContextManager[None]: ...
