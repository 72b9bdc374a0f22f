"""The charts of a battle, which follow a timeline. Their styles are in www/balls-chart.css."""

from collections.abc import Callable, Sequence

from game.balls.rules.history import BattleHistory, BattleSample, sample
from game.balls.rules.state import State
from game.balls.view.chart import LEFT, RIGHT, Measure, draw_chart, draw_side_line
from game.balls.view.words import chart as words
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.pointer import PointerTracker
from game.browser.scope import Scope
from game.ui.input import Pointer


class BattleChart:
    """Adds itself to `place` until `scope` closes. It calls `seek` with the tick that the player presses."""

    def __init__(
        self,
        scope: Scope,
        place: Element,
        history: BattleHistory,
        seek: Callable[[int], object],
        measures: Sequence[Measure] = ("troops", "regions"),
    ) -> None:
        root = place.add("div", "balls-charts")
        scope.on_close(root.remove)
        turn = root.add("div", "balls-turn")
        turn.add("p", text=words.turn(history))
        if (tick := history.turn.tick) is not None:
            scope.on(turn.add("button", "shell-button", words.go_to_turn(tick)), "click", lambda: seek(tick))
        self._plots = [_MeasurePlot(scope, root, history, measure, seek) for measure in measures]

    def show(self, state: State) -> None:
        """Moves the white line to this moment of the battle, and gives its figures."""
        now = sample(state)
        for plot in self._plots:
            plot.show(now)


class _MeasurePlot:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        history: BattleHistory,
        measure: Measure,
        seek: Callable[[int], object],
    ) -> None:
        self._history, self._measure, self._seek, self._tick = history, measure, seek, 0
        self._loop = Loop(scope, self._draw)
        figure = root.add("figure")
        caption = figure.add("figcaption")
        caption.add("b", text=words.measure_name(measure))
        entries = {side: caption.add("span") for side in history.sides}
        self._keys = {
            side: Canvas(scope, entry.add("canvas"), self._loop.redraw) for side, entry in entries.items()
        }
        self._readings = {side: entry.add("span") for side, entry in entries.items()}
        picture = figure.add("div").add("canvas")
        picture.set("role", "img")
        picture.set("aria-label", words.measure_name(measure))
        self._canvas = Canvas(scope, picture, self._loop.redraw)
        PointerTracker(scope, picture, self._point)

    def show(self, now: BattleSample) -> None:
        for side, value in getattr(now, self._measure).items():
            self._readings[side].text(words.reading(self._history.setup, side, value))
        if now.tick != self._tick:
            self._tick = now.tick
            self._loop.redraw()

    def _point(self, event: Pointer) -> None:
        if event.phase in ("down", "move"):
            along = (event.x - LEFT) / max(1, self._canvas.width - LEFT - RIGHT)
            self._seek(round(min(max(along, 0), 1) * self._history.samples[-1].tick))

    def _draw(self, _now: float) -> bool:
        if self._canvas.width and self._canvas.height:
            draw_chart(self._canvas.begin(), self._history, self._measure, self._tick)
            for side, key in self._keys.items():
                painter = key.begin()
                painter.clear()
                draw_side_line(painter, f"M2 {key.height / 2}H{key.width - 2}", side)
        return False
