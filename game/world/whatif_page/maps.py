"""The two maps, and the timeline that moves both."""

from collections.abc import Callable

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.shell.timeline import Timeline
from game.world.view import comparison, geometry
from game.world.view import map as world_map
from game.world.view.words import whatif
from game.world.view.words.names import date
from game.world.whatif.pair import Pair
from game.world.whatif.snapshot import differing

_STEP_MS = 80
_STEPS = 150
"""However long the horizon, Play crosses it in about twelve seconds."""


class MapPair:
    def __init__(self, scope: Scope, panel: Element, moved: Callable[[Pair, int], None]) -> None:
        self._panel, self._moved = panel, moved
        self._pair: Pair | None = None
        self._day = self._nation = 0
        self._loop = Loop(scope, self._draw, self._advance, _STEP_MS, smooth=False)
        self._pictures = panel.all(".q-world canvas")
        self._maps = [Canvas(scope, picture, self._loop.redraw) for picture in self._pictures]
        self._sizes: dict[int, tuple[float, float, float]] = {}
        self._track = Canvas(scope, panel.find(".q-time canvas"), self._draw_track)
        self._timeline = Timeline(scope, panel.find(".q-time"), self.go_to, self._loop, stride=0)
        self._timeline.slider.set("aria-label", whatif.timeline_label())
        self._orders = panel.all(".q-foot p")
        self._parting, self._spread, self._at_war = panel.all(".q-key > * > span")
        self._play_on = panel.all("[data-do=play-on]")
        scope.actions(panel, {"parting": lambda _: self._go_to_parting()})

    def set_busy(self, busy: bool) -> None:
        self._panel.set("aria-busy", busy)
        for button in self._play_on:
            button.set("aria-disabled", busy)

    def show(self, pair: Pair, nation: int) -> None:
        """Shows a pair of worlds. If its last day has changed, the timeline jumps to that day."""
        if self._pair is None or self._pair.last_day != pair.last_day:
            self._day = pair.last_day
        self._pair, self._nation = pair, nation
        self._timeline.set_range(pair.first_day, pair.last_day)
        self._parting.text(whatif.parting(pair))
        self._at_war.text(whatif.at_war(nation))
        for side, orders in enumerate(self._orders):
            orders.text(whatif.later_orders(pair, side))
        self.set_busy(False)
        self._draw_track()
        self._loop.redraw()

    def stop(self) -> int:
        """Stops the timeline, and returns the selected day."""
        self._loop.run(False)
        return self._day

    def go_to(self, day: int) -> None:
        self._day = day
        self._loop.run(False)
        self._loop.redraw()

    def _go_to_parting(self) -> None:
        if self._pair:
            self.go_to(self._pair.parted or self._pair.first_day)

    def _advance(self) -> None:
        if pair := self._pair:
            self._day = min(pair.last_day, self._day + 1 + len(pair.scenes) // _STEPS)
            self._loop.run(self._day < pair.last_day)

    def _draw_track(self) -> None:
        if self._pair and self._track.width:
            comparison.draw_timeline(self._track.begin(), self._pair, self._nation, device.font_scale())

    def _draw(self, _now: float) -> bool:
        if not (pair := self._pair):
            return False
        day, scenes = self._day, pair.on(self._day)
        for side, (canvas, picture) in enumerate(zip(self._maps, self._pictures, strict=True)):
            picture.set("aria-label", whatif.map_label(side, day))
            if not canvas.width:
                continue
            size = canvas.width, canvas.height, device.font_scale()
            layout = geometry.lay_out(*size[:2], legend=4, scale=size[2])
            world_map.draw(canvas.begin(), layout, scenes[side], self._nation, scenes[1 - side])
            if self._sizes.get(side) != size:  # Repainting the land is slow, so draw the rest next frame.
                self._sizes[side] = size
                return True
        self._timeline.show(day, date(day))
        self._spread.text(whatif.spread(len(differing(*scenes)), day))
        self._moved(pair, day)
        return False
