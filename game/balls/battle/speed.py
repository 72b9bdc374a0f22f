"""The buttons that set the game speed. The choice is kept for later battles."""

from collections.abc import Callable

from game.balls.progress.levels import LevelProgress
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.speeds import FULL_SPEED, SLOW_SPEEDS
from game.core.stored import Stored
from game.shell import settings


class SpeedButtons:
    def __init__(
        self, scope: Scope, root: Element, progress: Stored[LevelProgress], changed: Callable[[], object]
    ) -> None:
        self._progress, self._changed = progress, changed
        self._group = root.find(".balls-speed")
        self._buttons = {int(button.get("data-arg") or 0): button for button in self._group.all("button")}
        scope.actions(self._group, {"speed": lambda speed: self._choose(int(speed))})
        settings.follow(scope, progress, changed)

    @property
    def chosen(self) -> int:
        speed = self._progress.value.speed
        return speed if speed in SLOW_SPEEDS else FULL_SPEED

    def update(self, offered: bool) -> None:
        self._group.show(offered)
        for speed, button in self._buttons.items():
            button.set("aria-pressed", speed == self.chosen)

    def _choose(self, speed: int) -> None:
        self._progress.update(lambda progress: setattr(progress, "speed", speed))
        self._changed()
