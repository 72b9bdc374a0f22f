"""The one control for moving through a game: a slider, with buttons to step and to play.

The page that embeds it lays it out in its own style sheet, and draws whatever is at the chosen position.
"""

from collections.abc import Callable

from game.browser.dom import PAGE, Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core.text import tr_in


class Timeline:
    """Adds itself to `place`. It calls `seek` with the position that the player asks for.

    Play, Pause and the menu of `speeds` act on `loop`, whose own step must move the position on. Without a
    loop there is no Play button. The step buttons move by `stride`, and are left out if that is 0.
    """

    def __init__(
        self,
        scope: Scope,
        place: Element,
        seek: Callable[[int], object],
        loop: Loop | None = None,
        stride: int = 1,
        speeds: bool = False,
    ) -> None:
        self._seek, self._loop = seek, loop
        self._first = self._last = self._position = 0
        self.root = root = place.add_copy(PAGE.find("#timeline-control"))
        scope.on_close(root.remove)
        self.slider, self.moment = root.find("input"), root.find(".timeline-moment")
        self.buttons, self.steps = root.find(".timeline-buttons"), root.all("[data-do=step]")
        self._play, self._speed = root.find("[data-do=play]"), root.find("select")
        for part, wanted in ((self._play, loop), (self._speed, speeds), *((b, stride) for b in self.steps)):
            if not wanted:
                part.remove()
        scope.on(self.slider, "input", lambda: self._move_to(int(self.slider.value)))
        scope.on(self._speed, "change", lambda: self.set_speed(float(self._speed.value)))
        handlers: dict[str, Callable[[str], object]] = {
            "step": lambda direction: self.go_to(self._position + int(direction) * stride),
            "play": self._toggle,
        }
        scope.actions(self.buttons, handlers)

    def set_range(self, first: int, last: int) -> None:
        self._first, self._last = first, last
        self.slider.set("min", str(first))
        self.slider.set("max", str(last))

    def set_speed(self, speed: float) -> None:
        if self._loop:
            self._loop.speed, self._speed.value = speed, f"{speed:g}"

    def go_to(self, position: int, playing: bool = False) -> None:
        self._move_to(position)
        if self._loop:
            self._loop.run(playing)
            if playing:
                self.label_play_button()

    def show(self, position: int, moment: str) -> None:
        """The page calls this when it has drawn a position. `moment` says it in words: "Move 3 of 20"."""
        self._position = position
        self.slider.value = str(position)
        self.slider.set("aria-valuetext", moment)
        self.moment.text(moment)
        self.label_play_button()

    def label_play_button(self) -> None:
        playing = self._loop and self._loop.running
        self._play.toggle("playing", bool(playing))
        self._play.text(tr_in("replay’s button", "Pause") if playing else tr_in("replay’s button", "Play"))

    def _move_to(self, position: int) -> None:
        self._position = min(max(position, self._first), self._last)
        self._seek(self._position)

    def _toggle(self, _arg: str) -> None:
        if self._loop and (self._loop.running or self._position < self._last):
            self._loop.run(not self._loop.running)
        else:
            self.go_to(self._first, playing=True)
