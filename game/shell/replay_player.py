"""Plays a replay under a timeline, and adds the bar with its title, "Take over" and a way out."""

from collections.abc import Callable
from typing import Any

from game.browser.dom import PAGE, Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core import catalogue, people
from game.core.errors import BadData
from game.core.replay import Replay
from game.core.session import AnySession
from game.core.text import tr, tr_in
from game.core.work import Work
from game.shell import language
from game.shell.timeline import Timeline

MOVE_MS = 1200
"""How long each move is shown when a turn-based game is played back."""

Watch = Callable[[AnySession, list[Any], float, bool], object]
"""Draws a moment of the replay. It takes the arguments of `GamePage.watch`."""


def verify_with_progress(replay: Replay[Any, Any, Any, Any], bar: Element) -> Work[BadData | None]:
    try:
        for _ in replay.verify():
            bar.set("value", f"{replay.position / (replay.length or 1):.2f}")
            yield
    except BadData as error:
        return error
    return None


class ReplayPlayer:
    """It opens where the replay stands."""

    def __init__(
        self,
        scope: Scope,
        place: Element,
        watch: Watch,
        replay: Replay[Any, Any, Any, Any],
        speed: float = 1,
        playing: bool = False,
    ) -> None:
        self._scope, self._watch, self._replay = scope, watch, replay
        self._rules = rules = replay.session.rules
        self._events: list[Any] = []
        self._jumped = True
        self._seeking: Scope | None = None
        self._take_over: Element | None = None
        self.loop = Loop(scope, self._draw, self._advance, rules.tick_ms or MOVE_MS, bool(rules.tick_ms))
        ticks_a_second = max(1, 1000 // (rules.tick_ms or 1000))
        self.timeline = Timeline(scope, place, self._seek, self.loop, ticks_a_second, speeds=True)
        self.timeline.root.set("role", "group")
        self.timeline.root.set("aria-label", tr("Replay"))
        self.timeline.set_range(0, replay.length)
        self._draw(0)
        position, speed, playing = language.carry(
            scope, "replay", lambda: (int(self.timeline.slider.value), self.loop.speed, self.loop.running)
        ) or (replay.position, speed, playing)
        self.timeline.set_speed(speed)
        if playing or position != replay.position:
            self.timeline.go_to(position, playing)

    def add_bar(self, whole: AnySession, take_over: Callable[[AnySession], object], way_out: str) -> None:
        """Adds what a replay needs on a screen of its own. `whole` is the game at the replay's end."""
        timeline, record, session = self.timeline, self._replay.record, self._replay.session
        parts = timeline.root.add_copy(PAGE.find("#replay-bar"))
        about = [
            people.shown(record.player),
            *catalogue.describe(whole),
            tr_in("a game taken up again from an earlier move", "retried") * record.retried,
        ]
        parts.find(".timeline-about").text(" · ".join(filter(None, about)))
        parts.find("a").set("href", way_out)
        self._take_over = parts.find("button")
        self._take_over.enable(not session.finished)
        timeline.root.put(parts.find(".timeline-title"), first=True)
        timeline.buttons.put(self._take_over)
        timeline.buttons.put(parts.find("a"))
        parts.remove()

        def on_take_over(_arg: str) -> None:
            if self._seeking is None:
                self.loop.run(False)
                take_over(self._replay.session)

        self._scope.actions(timeline.buttons, {"take-over": on_take_over})

    def _advance(self) -> None:
        if self._seeking is None:
            self._events += self._replay.advance()
            self.loop.run(self._replay.position < self._replay.length)

    def _seek(self, position: int) -> None:
        def arrived(_: None) -> None:
            self._seeking = None
            self._events, self._jumped = [], True
            self.loop.run(self.loop.running and position < self._replay.length)
            self.loop.redraw()

        if self._seeking:
            self._seeking.close()
        self._seeking = self._scope.work(self._replay.seek(position), arrived)

    def _draw(self, _now: float) -> bool:
        self.timeline.label_play_button()
        if self._seeking:
            return False
        session = self._replay.session
        session.retried = self._replay.record.retried
        events, jumped, self._events, self._jumped = self._events, self._jumped, [], False
        self._watch(session, events, self.loop.blend if self.loop.running else 0, jumped)
        self.timeline.show(self._replay.position, self._describe_position())
        if self._take_over:
            self._take_over.enable(not session.finished)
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
