"""The canvas that shows a run's world."""

from collections.abc import Sequence
from functools import partial

from game.balls.conquest import words
from game.balls.conquest.fronts import LETTERS, held_countries
from game.balls.conquest.page.scenery import fetch_flag
from game.balls.conquest.picture import draw_run
from game.balls.progress.conquest import ConquestRun
from game.balls.tour.scenery import ATLAS_FILE, Atlas
from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core import codec
from game.shell import content
from game.ui.paths import Point


class WorldView:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._scope, self._root, self._flag = scope, root, scope.child()
        self._atlas: Atlas | None = None
        self._run: ConquestRun | None = None
        self._fronts: Sequence[str] = ()
        self._download_due = False
        self._loop, self._picture = Loop(scope, self._draw), root.find(".conquest-map canvas")
        self._canvas = Canvas(scope, self._picture, self._loop.redraw)
        self._pins = [root.find(".conquest-map").add("span", "conquest-pin") for _ in LETTERS]
        for choice, pin in enumerate(self._pins):
            scope.on(pin, "click", partial(self._press_card, choice))
        content.fetch(scope, ATLAS_FILE, self._arrived)

    def show(self, run: ConquestRun, fronts: Sequence[str] = ()) -> None:
        if not self._run or self._run.home != run.home:
            self._flag.close()
            self._flag = self._scope.child()
            fetch_flag(self._flag, self._root, run.home)
        self._run, self._fronts = run, fronts
        self._picture.set("aria-label", words.world_label(len(held_countries(run))))
        self._loop.redraw()

    def download(self) -> None:
        """Saves the picture, as soon as the world has been drawn."""
        self._download_due = True
        self._loop.redraw()

    def _arrived(self, data: bytes) -> None:
        self._atlas = codec.read(Atlas, codec.parse(data.decode()))
        self._loop.redraw()

    def _place_pins(self, spots: list[Point]) -> None:
        """Lays invisible click targets over the drawn letters. The keyboard uses the cards instead."""
        for choice, pin in enumerate(self._pins):
            pin.show(choice < len(spots))
        for pin, (x, y) in zip(self._pins, spots, strict=False):
            pin.style("translate", f"{x:.0f}px {y:.0f}px")

    def _press_card(self, choice: int) -> None:
        for card in self._root.all(".conquest-fronts button")[choice : choice + 1]:
            card.click()

    def _draw(self, _now: float) -> bool:
        painter, run = self._canvas.begin(), self._run
        if self._atlas and run and painter.width:
            caption = [words.run_name(run, device.country_name(run.home)), words.run_result(run)]
            spots = draw_run(painter, self._atlas, run, self._fronts, caption if run.over else [])
            self._place_pins([] if run.open else spots)
            if self._download_due:
                self._download_due = False
                self._canvas.show()
                device.download_picture(f"conquest-{run.home}-{run.seed}.png", self._picture)
        return False
