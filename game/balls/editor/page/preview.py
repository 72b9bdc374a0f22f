"""Shows a thumbnail of a map on its own canvas."""

from game.balls.editor.drawing import draw_thumbnail
from game.balls.rules.maps import Map
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope


class MapPreview:
    def __init__(self, scope: Scope, canvas: Element, map: Map) -> None:
        self.map = map
        self._canvas = Canvas(scope, canvas, self._draw)

    def show(self, map: Map) -> None:
        self.map = map
        self._draw()

    def _draw(self) -> None:
        if self._canvas.width:
            draw_thumbnail(self._canvas.begin(), self.map)
