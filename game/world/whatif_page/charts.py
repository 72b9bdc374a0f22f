"""Four stats of one nation in both worlds, over the bands of the other futures."""

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.ui.axes import Axes
from game.world.rules.atlas import NAMES
from game.world.view import comparison
from game.world.view.words import findings, whatif
from game.world.whatif.futures import Future, band, sample_days
from game.world.whatif.pair import Pair
from game.world.whatif.question import Fork


class Charts:
    def __init__(self, scope: Scope, panel: Element) -> None:
        self._shown: tuple[Pair, Fork, list[Future]] | None = None
        self._day = 0
        self._loop = Loop(scope, self._draw)
        self._boxes, self._pictures = panel.all(".q-chart div"), panel.all("canvas")
        self._canvases = [Canvas(scope, picture, self._redraw) for picture in self._pictures]
        self._figures = [(line.add("b", "q-a"), line.add("b", "q-b")) for line in panel.all(".q-chart p")]
        self._subject = panel.find(".q-key b")
        self._plots: dict[int, Axes] = {}
        self._stale: list[int] = []

    def show(self, pair: Pair, fork: Fork, futures: list[Future]) -> None:
        self._shown = pair, fork, futures[:]
        self._subject.text(NAMES[fork.subject])
        self._redraw()

    def _redraw(self) -> None:
        self._stale += [stat for stat in range(len(self._canvases)) if stat not in self._stale]
        self._loop.redraw()

    def _draw(self, _now: float) -> bool:
        """Draws one chart in each frame, to keep frames short. Returns whether more are waiting."""
        if not self._shown or not self._stale:
            return False
        (pair, fork, futures), stat = self._shown, self._stale.pop(0)
        canvas, nation, days = self._canvases[stat], fork.subject, sample_days(fork)
        if canvas.width:
            ranges = (band(list(outcomes), nation, stat) for outcomes in zip(*futures, strict=True))
            bands = [[(day, *ends) for day, ends in zip(days, each, strict=True)] for each in ranges]
            self._plots[stat] = comparison.draw_stat(
                canvas.begin(), pair, nation, stat, bands, device.font_scale()
            )
            ends = (scene.nations[nation][stat] for scene in pair.scenes[-1])
            self._pictures[stat].set("aria-label", findings.chart_label(stat, nation, *ends))
            self.point_at(self._day)
        return bool(self._stale)

    def point_at(self, day: int) -> None:
        self._day = day
        if not self._shown or not self._shown[0].first_day <= day <= self._shown[0].last_day:
            return
        pair, fork, _ = self._shown
        for stat, plot in self._plots.items():
            self._boxes[stat].style("--cursor", f"{min(plot.x(day), plot.right):.0f}px")
            for side, (figure, scene) in enumerate(zip(self._figures[stat], pair.on(day), strict=True)):
                figure.text(f"{whatif.letter(side)} {scene.nations[fork.subject][stat]}")
