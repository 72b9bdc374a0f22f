"""The bar under a replay: play, step, seek, speed, and take over."""

from collections.abc import Callable
from typing import Any

from game.browser.dom import PAGE, Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core import catalogue
from game.core.errors import BadData
from game.core.replay import Replay
from game.core.session import AnySession
from game.core.text import tr, tr_in
from game.core.work import Work
from game.shell import pupils

MOVE_MS = 1200
"""How long each move shows in a game where time does not run."""

Watch = Callable[[AnySession, list[Any], float, bool], object]
"""As `GamePage.watch`."""


def verify_with_progress(replay: Replay[Any, Any, Any, Any], bar: Element) -> Work[BadData | None]:
    try:
        for _ in replay.verify():
            bar.set("value", f"{replay.position / (replay.length or 1):.2f}")
            yield
    except BadData as error:
        return error
    return None


class Timeline:
    def __init__(
        self,
        scope: Scope,
        place: Element,
        watch: Watch,
        replay: Replay[Any, Any, Any, Any],
        take_over: Callable[[AnySession], None] = lambda _: None,
        way_out: str = "#/",
    ) -> None:
        self._scope, self._watch = scope, watch
        self._replay = replay
        self._rules = rules = replay.session.rules
        self._events: list[Any] = []
        self._jumped = True
        self._seeking: Scope | None = None
        self._take_over = take_over
        self._loop = Loop(scope, self._draw, self._advance, rules.tick_ms or MOVE_MS, bool(rules.tick_ms))

        bar = place.add_copy(PAGE.find("#timeline-bar"))
        scope.on_close(bar.remove)
        self._slider, self._moment = bar.find("input"), bar.find(".timeline-moment")
        self._play, self._take = bar.find("[data-do=play]"), bar.find("[data-do=take-over]")
        self._slider.set("max", str(replay.length))
        bar.find("a").set("href", way_out)
        record = replay.record
        about = [
            pupils.shown(record.player),
            *catalogue.describe(replay.session),
            tr_in("a game taken up again from an earlier move", "retried") * record.retried,
        ]
        bar.find(".timeline-about").text(" · ".join(filter(None, about)))

        self._speed = bar.find("select")
        scope.on(self._speed, "change", lambda: self.set_speed(float(self._speed.value)))
        scope.on(self._slider, "input", lambda: self._seek(int(self._slider.value)))
        scope.actions(bar, {"play": self._toggle, "step": self._step, "take-over": self._on_take_over})
        # Shown where it was shared from, which for a finished game is its result.
        self._draw(0)

    @property
    def speed(self) -> float:
        return self._loop.speed

    def set_speed(self, speed: float) -> None:
        self._loop.speed, self._speed.value = speed, f"{speed:g}"

    def go_to(self, position: int, playing: bool = False) -> None:
        self._seek(position)
        self._loop.run(playing)

    def pause(self) -> None:
        self._loop.run(False)

    def _toggle(self, _arg: str) -> None:
        if self._loop.running or self._replay.position < self._replay.length:
            self._loop.run(not self._loop.running)
        else:
            self.go_to(0, playing=True)

    def _step(self, direction: str) -> None:
        stride = max(1, 1000 // (self._rules.tick_ms or 1000))
        self.go_to(self._replay.position + int(direction) * stride)

    def _advance(self) -> None:
        if self._seeking is None:
            self._events += self._replay.advance()
            self._loop.run(self._replay.position < self._replay.length)

    def _seek(self, position: int) -> None:
        def arrived(_: None) -> None:
            self._seeking = None
            self._events, self._jumped = [], True
            self._loop.redraw()

        if self._seeking:
            self._seeking.close()
        self._seeking = self._scope.work(self._replay.seek(position), arrived)

    def _on_take_over(self, _arg: str) -> None:
        if self._seeking is None:
            self._loop.run(False)
            self._take_over(self._replay.session)

    def _draw(self, _now: float) -> bool:
        self._play.text(
            tr_in("replay’s button", "Pause") if self._loop.running else tr_in("replay’s button", "Play")
        )
        if self._seeking:
            return False
        session = self._replay.session
        session.retried = self._replay.record.retried
        events, jumped, self._events, self._jumped = self._events, self._jumped, [], False
        self._watch(session, events, self._loop.blend if self._loop.running else 0, jumped)
        moment = self._describe_position()
        self._slider.value = str(self._replay.position)
        self._slider.set("aria-valuetext", moment)
        self._moment.text(moment)
        self._take.enable(not session.finished)
        return False

    def _describe_position(self) -> str:
        rules, replay = self._rules, self._replay
        if moment := catalogue.game(rules.name).words().moment:
            return moment(replay.session.state)
        if not rules.tick_ms:
            return tr("Move {number} of {total}", number=replay.position, total=replay.length)
        now, end = (divmod(ticks * rules.tick_ms // 1000, 60) for ticks in (replay.position, replay.length))
        # Translators: Where a replay stands: "0:12 of 1:05".
        return tr("{time} of {length}", time=f"{now[0]}:{now[1]:02}", length=f"{end[0]}:{end[1]:02}")
