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
from game.world.whatif.question import Fork
from game.world.whatif.snapshot import differing

_STEP_MS = 80
_STEPS = 150
"""However long the horizon, Play crosses it in about twelve seconds."""


class MapPair:
    def __init__(self, scope: Scope, panel: Element, moved: Callable[[Pair, int], None]) -> None:
        self._panel, self.on_move = panel, [moved]
        self._pair: Pair | None = None
        self._day = self._nation = self._decided = 0
        self._is_chosen = False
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
        self._play_on_dates = [button.add("small") for button in self._play_on]
        for label in self._play_on_dates:
            label.set("aria-hidden", True)  # The button keeps its name, and has the date as its description.
        scope.actions(panel, {"parting": lambda _: self._go_to_parting()})

    def set_busy(self, busy: bool) -> None:
        self._panel.set("aria-busy", busy)
        for button in self._play_on:
            button.set("aria-disabled", busy)

    def show(self, pair: Pair, fork: Fork) -> None:
        """Shows a pair of worlds on the day that the player chose, or else on their last day."""
        if not (self._is_chosen and pair.first_day <= self._day <= pair.last_day):
            self._day, self._is_chosen = pair.last_day, False
        self._pair, self._nation = pair, fork.subject
        self._decided = min(fork.question.moment.decided, pair.last_day)
        self._timeline.set_range(pair.first_day, pair.last_day)
        self._parting.text(whatif.parting(pair))
        self._at_war.text(whatif.at_war(self._nation))
        for side, orders in enumerate(self._orders):
            orders.text(whatif.later_orders(pair, side))
        self.set_busy(False)
        self._draw_track()
        self._loop.redraw()

    @property
    def chosen_day(self) -> int | None:
        return self._day if self._is_chosen else None

    @property
    def play_on_day(self) -> int:
        """The maps open on the last day, but playing on from there would skip all that was to be decided."""
        return self.chosen_day or self._decided

    def stop(self) -> None:
        self._loop.run(False)

    def go_to(self, day: int) -> None:
        self._day, self._is_chosen = day, True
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
        for button, label in zip(self._play_on, self._play_on_dates, strict=True):
            button.set("aria-description", date(self.play_on_day))
            label.text(date(self.play_on_day))
        self._spread.text(whatif.spread(len(differing(*scenes)), day))
        for moved in self.on_move:
            moved(pair, day)
        return False
