"""The optional clock for the talk. It only shows the time, and never ends a round."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.shell import language, notices
from game.world.summit.rules.drafts import OrderDrafts
from game.world.summit.view import screen_text

_MINUTES = (1, 2, 3, 5, 10)


class TalkClock:
    def __init__(
        self, scope: Scope, root: Element, drafts: OrderDrafts, changed: Callable[[], object]
    ) -> None:
        self._drafts, self._changed = drafts, changed
        self._menu, self._button = root.find(".m-minutes"), root.find(".m-clock")
        self._time, self._action = self._button.find("b"), self._button.find("small")
        self._loop = Loop(scope, self._draw, self._tick, 1000, smooth=False)
        self._menu.add_option("0", screen_text.label("no-clock"))
        for minutes in _MINUTES:
            self._menu.add_option(str(minutes), screen_text.minutes(minutes))
        drafts.minutes *= drafts.minutes in _MINUTES
        self._menu.value = str(drafts.minutes)
        self._left: int = 60 * drafts.minutes
        if carried := language.carry(scope, "talk clock", lambda: (self._left, self._loop.running)):
            self._left = carried[0]
            self._loop.run(carried[1])
        self._draw(0)
        scope.on(self._menu, "change", self._choose)
        scope.on(self._button, "click", self._switch)

    def reset(self) -> None:
        self._left = 60 * self._drafts.minutes
        self._loop.run(False)
        self._draw(0)

    def _choose(self) -> None:
        if int(self._menu.value) != self._drafts.minutes:
            self._drafts.minutes = int(self._menu.value)
            self.reset()
            self._changed()

    def _switch(self) -> None:
        self._left = self._left or 60 * self._drafts.minutes
        self._loop.run(not self._loop.running)

    def _tick(self) -> None:
        self._left -= 1
        if not self._left:
            self._loop.run(False)
            notices.announce(screen_text.label("time-up"))

    def _draw(self, _now: float) -> bool:
        self._button.show(self._drafts.minutes > 0)
        self._button.toggle("ended", not self._left)
        self._time.text(f"{self._left // 60}:{self._left % 60:02} ")
        self._action.text(
            screen_text.label("pause")
            if self._loop.running
            else screen_text.label("start")
            if self._left
            else screen_text.label("time-up")
        )
        return False
