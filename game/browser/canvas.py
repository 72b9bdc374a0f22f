"""Implements Painter on a real canvas, so that it is sharp at any pixel ratio.

A call into JavaScript costs more than most drawing does, so the painter only lists its calls,
and www/canvas.js plays the list once a frame.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from game.browser.bridge import Event, JsProxy, create_proxy, document, optional, to_js, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.ui.painter import Align, Glide, Linear, Paint, Painter, Patches
from game.ui.paths import Box

MOST_SPRITES = 800
_FREED_AT_ONCE = 20
_ROUNDING = 5
"""How far a box can grow when it is rounded to device pixels, on a page that is zoomed far out."""

_measuring = window.OffscreenCanvas.new(1, 1).getContext("2d")
_begun: list[Canvas] = []


def _show_begun() -> None:
    while _begun:
        _begun.pop().show()


# This proxy is never freed, because a screen may close and free its proxies before the microtask runs.
_show_soon = window.queueMicrotask.bind(window, create_proxy(_show_begun))


class Canvas:
    """A `<canvas>` that CSS sizes. `changed` is called when it needs drawing: at first, and on a resize."""

    def __init__(
        self, scope: Scope, element: Element, changed: Callable[[], object], opaque: bool = False
    ) -> None:
        """Set `opaque` if every frame covers the whole canvas. The browser then shows it with less work."""
        self.width, self.height = element.size
        self._opaque = opaque
        self._scope = scope
        self._element = element
        self._changed = changed
        self._ratio: float = window.devicePixelRatio
        self._painter: CanvasPainter | None = None

        observer = window.ResizeObserver.new(scope.proxy(lambda *_: self._measure()))
        observer.observe(element._node)
        scope.on_close(lambda: observer.disconnect())
        scope.on_close(self._discard)
        self._watch_ratio()
        scope.listen(element._node, "contextrestored", lambda _: self._invalidate())
        scope.listen(document, "load", self._image_arrived, capture=True)

    def begin(self) -> Painter:
        """Returns the painter for one frame. What it draws appears when Python returns to the browser.

        A resize takes effect here, so that no blank frame shows.
        """
        if self._painter is None:
            draw_list = _DrawList(window.threeFrontsCanvas(self._element._node, self._ratio))
            draw_list.calls.append(("open", self.width, self.height, self._opaque))
            self._painter = CanvasPainter(draw_list, self.width, self.height)
        if not _begun:
            _show_soon()
        _begun.append(self)
        self._painter.draw_list.make_room()
        self._painter.opacity(1)
        return self._painter

    def show(self) -> None:
        if self._painter:
            self._scope.run(self._painter.draw_list.play)

    def _image_arrived(self, event: Event) -> None:
        if event.target.matches("img[data-image]"):
            self._invalidate()

    def _watch_ratio(self) -> None:
        # Moving to another monitor changes the ratio and not the size.
        watch = self._scope.child()

        def changed(_event: Event) -> None:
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
            self._painter.draw_list.close()
        self._painter = None


class _DrawList:
    """What the painters of one canvas and of its sprites share: the list of calls, and the sprites."""

    def __init__(self, player: Callable[[JsProxy], None]) -> None:
        self.calls: list[object] = []
        self.sprites: dict[Hashable, int] = {}
        self.layers: dict[str, tuple[object, Patches]] = {}
        self.flock_keys: dict[str, object] = {}
        self._numbers = count(1)
        self._player = player

    def play(self) -> None:
        calls = to_js(self.calls)
        self.calls.clear()
        self._player(calls)

    def close(self) -> None:
        """Frees the sprites now, without waiting for the browser's garbage collector."""
        self.calls[:] = [("close",)]
        self.play()

    def make_room(self) -> None:
        """Drops the oldest sprites between frames: several at once, as each time rebuilds the flocks."""
        if len(self.sprites) > MOST_SPRITES:
            for key in list(self.sprites)[: _FREED_AT_ONCE - MOST_SPRITES]:
                self.calls.append(("forget", self.sprites.pop(key)))
            self.flock_keys.clear()

    def add_sprite(self, key: Hashable, width: float, height: float, draw: Callable[[Painter], None]) -> int:
        number = self.sprites[key, width, height] = next(self._numbers)
        self.calls.append(("beginSprite", width, height))
        try:
            draw(CanvasPainter(self, width, height))
        finally:
            self.calls.append(("endSprite", number))
        return number


class CanvasPainter:
    def __init__(self, draw_list: _DrawList, width: float, height: float, boxes: Sequence[Box] = ()) -> None:
        """`boxes` are the parts of a layer to repaint. Without them, it paints everywhere."""
        self.width, self.height, self._boxes = width, height, boxes
        self.draw_list = draw_list
        self._calls, self._sprites = draw_list.calls, draw_list.sprites
        self._state: dict[str, object] = {"dash": ()}

    def _call(self, *call: object) -> None:
        self._calls.append(call)

    def _set(self, name: str, value: object) -> None:
        if self._state.get(name) != value:
            self._state[name] = value
            self._calls.append(("set", name, value))

    def _paint(self, name: str, paint: Paint) -> None:
        if isinstance(paint, str):
            self._set(name, paint)
        else:
            self._state[name] = None
            kind = "createLinearGradient" if isinstance(paint, Linear) else "createRadialGradient"
            self._call("gradient", name, kind, paint[:-1], paint.stops)

    def _pen(self, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        self._paint("strokeStyle", paint)
        self._set("lineWidth", width)
        if self._state["dash"] != dash:
            self._state["dash"] = dash
            self._call("setLineDash", dash)

    def clear(self) -> None:
        self._call("clearRect", 0, 0, self.width + 1, self.height + 1)

    def rect(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._paint("fillStyle", paint)
        self._call("fillRect", x, y, width, height)

    def fill(self, path: str, paint: Paint) -> None:
        if path:
            self._paint("fillStyle", paint)
            self._call("path", "fill", path)

    def stroke(self, path: str, paint: Paint, width: float, dash: tuple[float, ...] = ()) -> None:
        if path:
            self._pen(paint, width, dash)
            self._call("path", "stroke", path)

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
            self._call("strokeText", text, x, y)
        self._set("fillStyle", colour)
        self._call("fillText", text, x, y)

    def text_width(self, text: str, font: str) -> float:
        _measuring.font = font
        return float(_measuring.measureText(text).width)

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        image = optional(document.querySelector(f'img[data-image="{name}"]'))
        if image is not None and image.complete and image.naturalWidth:
            self._call("drawImage", image, x, y, width, height)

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
        number = self._sprites.get((key, width, height)) or self.draw_list.add_sprite(
            key, width, height, draw
        )
        # Stretching takes several times as long, so it is skipped if no edge would move by half a pixel.
        if scale == 1 or abs(scale - 1) * max(width, height) < 1:
            self._calls += number, x, y
        else:
            grown = (scale - 1) / 2
            self._call("stretch", number, x - width * grown, y - height * grown, scale)

    def layer(
        self, key: Hashable, draw: Callable[[Painter], None], name: str = "", patches: Patches = frozenset()
    ) -> None:
        old_key, old_patches = self.draw_list.layers.get(name, (self, patches))
        self.draw_list.layers[name] = key, patches
        whole = old_key != key
        boxes = [] if whole or old_patches is patches else [*{box for box, _ in old_patches ^ patches}]
        if whole or boxes:
            self._call("beginLayer", name, boxes)
            self.clear()
            try:
                draw(CanvasPainter(self.draw_list, self.width, self.height, boxes))
            finally:
                self._call("endLayer")
        self.clear()  # Tells the browser that it need not keep the last frame.
        self._call("layer", name)

    def shows(self, box: Box) -> bool:
        left, top = box[0] - _ROUNDING, box[1] - _ROUNDING
        right, bottom = box[2] + _ROUNDING, box[3] + _ROUNDING
        for x, y, u, v in self._boxes:
            if x < right and u > left and y < bottom and v > top:
                return True
        return not self._boxes

    def flock(self, name: str, key: object, glides: Callable[[], Iterable[Glide]], done: float = 0) -> None:
        draw_list = self.draw_list
        if draw_list.flock_keys.get(name, self) != key:
            draw_list.flock_keys[name] = key
            numbers: list[float] = []
            known, add = self._sprites.get, draw_list.add_sprite
            for (look, x, y, width, height, draw), across, down in glides():
                numbers += known((look, width, height)) or add(look, width, height, draw), x, y, across, down
            self._call("gather", name, array("d", numbers))
        self._call("flock", name, done)

    def opacity(self, alpha: float) -> None:
        self._set("globalAlpha", min(1.0, max(0.0, alpha)))

    @contextmanager
    def _saved(self) -> Iterator[None]:
        state = self._state.copy()
        self._call("save")
        try:
            yield
        finally:
            self._call("restore")
            self._state = state

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        with self._saved():
            self._call("path", "clip", path)
            yield

    @contextmanager
    def moved(
        self, x: float, y: float, angle: float = 0, scale_x: float = 1, scale_y: float = 1
    ) -> Iterator[None]:
        with self._saved():
            self._call("translate", x, y)
            if angle:
                self._call("rotate", angle)
            if scale_x != 1 or scale_y != 1:
                self._call("scale", scale_x, scale_y)
            yield
