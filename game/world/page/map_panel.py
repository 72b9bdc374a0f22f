"""The map: a canvas, and over each country a transparent button cut to its shape."""

from collections.abc import Callable

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.world.rules.atlas import NATIONS
from game.world.rules.state import UNIT, World
from game.world.term.rules import envoys
from game.world.view import geometry
from game.world.view import map as world_map
from game.world.view.words import screens
from game.world.whatif.snapshot import MapSnapshot


class MapPanel:
    def __init__(self, scope: Scope, element: Element, redraw: Callable[[], object]) -> None:
        self._canvas = Canvas(scope, element.find("canvas"), redraw)
        self._buttons = []
        countries = element.find(".w-countries")
        for nation in NATIONS:
            button = countries.add("button", "w-country")
            button.set("data-do", "country")
            button.set("data-arg", str(nation))
            self._buttons.append(button)
        self._size = (self._canvas.width, self._canvas.height)
        self._layout = self._lay_out()

    def _lay_out(self) -> geometry.MapLayout:
        scale = device.font_scale()
        layout = geometry.lay_out(*self._size, min(geometry.LEGEND_ROOM * scale, self._size[1] / 4), scale)
        for button, outline in zip(self._buttons, layout.outlines, strict=True):
            left, top, width, height = geometry.box(outline)
            button.place(left, top, width, height)
            corners = ",".join(f"{x - left:.1f}px {y - top:.1f}px" for x, y in outline)
            button.style("clip-path", f"polygon({corners})")
        return layout

    def show(self, world: World, selected: int | None) -> None:
        if self._size != (size := (self._canvas.width, self._canvas.height)):
            self._size = size
            self._layout = self._lay_out()
        painter = self._canvas.begin()
        world_map.draw(painter, self._layout, MapSnapshot.of(world), selected)
        for envoy in envoys.waiting(world):
            world_map.draw_letter(painter, self._layout, envoy.sender)
        for at, (button, nation) in enumerate(zip(self._buttons, world.nations, strict=True)):
            button.set("aria-label", screens.country(at, nation.army // UNIT))
            button.set("aria-current", "true" if at == selected else None)

    def focus(self, nation: int) -> None:
        self._buttons[nation].focus()
