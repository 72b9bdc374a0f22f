"""The game's clock, and the header's controls for it."""

from collections.abc import Callable

from game.browser.frames import Loop
from game.shell.host import Host
from game.world.progress.settings import SPEEDS
from game.world.simulation import RULES
from game.world.view.words import screens
from game.world.view.words.names import date


class Clock:
    def __init__(
        self, host: Host, draw: Callable[[], object], step: Callable[[], object], held: Callable[[], bool]
    ) -> None:
        """The clock also stops while `held()` is true, so that an open dialog's figures stay correct."""
        self.paused, self.speed = True, SPEEDS[0]
        self._held = held
        self._loop = Loop(host.scope, lambda _: bool(draw()), step, RULES.tick_ms, smooth=False)
        self.redraw = self._loop.redraw
        root = host.root
        self._date, self._pause = root.find(".w-date"), root.find("[data-do=pause]")
        self._step, self._speeds = root.find("[data-do=step]"), root.all("[data-do=speed]")

    def update(self) -> None:
        self._loop.speed = self.speed
        self._loop.run(not (self.paused or self._held()))
        self._loop.redraw()
        self._show_controls()

    def show(self, day: int, over: bool) -> None:
        self._date.text(date(day))
        for button in (self._pause, self._step):
            button.set("aria-disabled", over)
        self._show_controls()

    def _show_controls(self) -> None:
        self._pause.text(screens.pause_label(self.paused))
        self._pause.toggle("paused", self.paused)
        for button, speed in zip(self._speeds, SPEEDS, strict=True):
            button.set("aria-pressed", speed == self.speed)
