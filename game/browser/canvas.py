"""The Painter on a real canvas, sharp at any pixel ratio."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any

from game.browser.bridge import document, to_js, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.ui.painter import Align, Linear, Paint, Painter

MOST_SPRITES = 600

_new_path = window.Path2D.new


class Canvas:
    """A `<canvas>` that CSS sizes. `changed` is called when it needs drawing: at first, and on a resize."""

    def __init__(self, scope: Scope, element: Element, changed: Callable[[], object]) -> None:
        self.width, self.height = element.size
        self._scope = scope
        self._element = element
        self._changed = changed
        self._ratio: float = window.devicePixelRatio
        self._painter: CanvasPainter | None = None

        observer = window.ResizeObserver.new(scope.proxy(lambda *_: self._measure()))
        observer.observe(element.node)
        scope.on_close(lambda: observer.disconnect())
        scope.on_close(self._discard)
        self._watch_ratio()
        scope.listen(element.node, "contextrestored", lambda _: self._invalidate())
        for image in document.querySelectorAll("img[data-image]"):
            scope.listen(image, "load", lambda _: self._invalidate())

    def begin(self) -> Painter:
        """The painter for one frame. A resize takes effect here, so that no blank frame shows."""
        if self._painter is None:
            self._painter = CanvasPainter(self._element.node, self.width, self.height, self._ratio, {})
        self._painter.opacity(1)
        return self._painter

    def _watch_ratio(self) -> None:
        # Moving to another monitor changes the ratio and not the size.
        watch = self._scope.child()

        def changed(_event: Any) -> None:
            watch.close()
            self._watch_ratio()
            self._measure()

        watch.listen(window.matchMedia(f"(resolution: {window.devicePixelRatio}dppx)"), "change", changed)

    def _measure(self) -> None:
        measured = (*self._element.size, window.devicePixelRatio)
        if self._painter is None or measured != (self.width, self.height, self._ratio):
            self.width, self.height, self._ratio = measured
            self._invalidate()

    def _invalidate(self) -> None:
        self._discard()
        self._changed()

    def _discard(self) -> None:
        if self._painter:
            self._painter.drop_sprites()
        self._painter = None


class CanvasPainter:
    """Looks each method up once and skips repeated state changes, since every crossing costs."""

    def __init__(
        self, node: Any, width: float, height: float, ratio: float, sprites: dict[Hashable, Any]
    ) -> None:
        self.width, self.height = width, height
        self._ratio = ratio
        self._sprites = sprites
        node.width, node.height = max(1, ceil(width * ratio)), max(1, ceil(height * ratio))
        self._node = node
        self._extent = node.width / ratio, node.height / ratio
        self._layer: CanvasPainter | None = None
        self._context = context = node.getContext("2d")
        context.scale(ratio, ratio)
        context.lineCap = context.lineJoin = "round"
        context.textBaseline = "middle"
        self._state: dict[str, object] = {"dash": ()}
        self._fill, self._stroke, self._stamp = context.fill, context.stroke, context.drawImage
        self._fill_text, self._stroke_text = context.fillText, context.strokeText

    def drop_sprites(self) -> None:
        for node, _, _ in self._sprites.values():
            node.width = 0  # Safari frees a canvas's memory late unless told.
        self._sprites.clear()
        if self._layer:
            self._layer._node.width = 0

    def _set(self, name: str, value: object) -> None:
        if self._state.get(name) != value:
            self._state[name] = value
            setattr(self._context, name, value)

    def _paint(self, name: str, paint: Paint) -> None:
        if isinstance(paint, str):
            self._set(name, paint)
            return
        context = self._context
        make = context.createLinearGradient if isinstance(paint, Linear) else context.createRadialGradient
        gradient = make(*paint[:-1])
        for offset, colour in paint.stops:
            gradient.addColorStop(offset, colour)
        self._state[name] = None
        setattr(context, name, gradient)

    def _pen(self, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        self._paint("strokeStyle", paint)
        self._set("lineWidth", width)
        if self._state["dash"] != dash:
            self._state["dash"] = dash
            self._context.setLineDash(to_js(dash))

    def clear(self) -> None:
        self._context.clearRect(0, 0, self.width + 1, self.height + 1)

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._paint("fillStyle", paint)
        self._context.fillRect(x, y, width, height)

    def fill(self, path: str, paint: Paint) -> None:
        if path:
            self._paint("fillStyle", paint)
            self._fill(_new_path(path))

    def stroke(self, path: str, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        if path:
            self._pen(paint, width, dash)
            self._stroke(_new_path(path))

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
        self._set("font", font)
        self._set("textAlign", align)
        if outline:
            self._pen(*outline)
            self._stroke_text(text, x, y)
        self._set("fillStyle", colour)
        self._fill_text(text, x, y)

    def text_width(self, text: str, font: str) -> float:
        self._set("font", font)
        return float(self._context.measureText(text).width)

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        image = document.querySelector(f'img[data-image="{name}"]')
        if image.complete and image.naturalWidth:
            self._stamp(image, x, y, width, height)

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
        try:
            node, across, down = self._sprites[key, width, height]
        except KeyError:
            node, across, down = self._sprites[key, width, height] = self._new_sprite(width, height, draw)
        if scale == 1:  # On whole device pixels, or it would blur.
            ratio = self._ratio
            self._stamp(node, round(x * ratio) / ratio, round(y * ratio) / ratio, across, down)
        else:
            grown = (scale - 1) / 2
            self._stamp(node, x - width * grown, y - height * grown, across * scale, down * scale)

    def layer(self, key: Hashable, draw: Callable[[Painter], None]) -> None:
        if self._layer is None:
            node = document.createElement("canvas")
            self._layer = CanvasPainter(node, self.width, self.height, self._ratio, self._sprites)
        if self._state.get("layer", self) != key:
            self._state["layer"] = key
            self._layer.clear()
            self._layer.opacity(1)
            draw(self._layer)
        self._stamp(self._layer._node, 0, 0, *self._layer._extent)

    def _new_sprite(
        self, width: float, height: float, draw: Callable[[Painter], None]
    ) -> tuple[Any, float, float]:
        if len(self._sprites) >= MOST_SPRITES:
            self._sprites.pop(next(iter(self._sprites)))[0].width = 0
        node = document.createElement("canvas")
        painter = CanvasPainter(node, width, height, self._ratio, self._sprites)
        draw(painter)
        return node, *painter._extent

    def opacity(self, alpha: float) -> None:
        self._set("globalAlpha", min(1.0, max(0.0, alpha)))

    @contextmanager
    def _saved(self) -> Iterator[Any]:
        state = self._state.copy()
        self._context.save()
        try:
            yield self._context
        finally:
            self._context.restore()
            self._state = state

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        with self._saved() as context:
            context.clip(_new_path(path))
            yield

    @contextmanager
    def moved(
        self, x: float, y: float, angle: float = 0, scale_x: float = 1, scale_y: float = 1
    ) -> Iterator[None]:
        with self._saved() as context:
            context.translate(x, y)
            if angle:
                context.rotate(angle)
            if scale_x != 1 or scale_y != 1:
                context.scale(scale_x, scale_y)
            yield
