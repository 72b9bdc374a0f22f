"""A bot's battle as a replay: the battlefield, the timeline, and the log at the moment on show."""

from collections.abc import Callable, Mapping

from game.balls.page.field import Field
from game.balls.rules import RULES, Game
from game.balls.rules.actions import Event
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND
from game.balls.view.effects import CONFETTI_LASTS, LASTS, Effects, draw_victory
from game.balls.view.gestures import Gestures
from game.balls.view.scene import BattleFrame
from game.balls.view.words.battle import ball_label
from game.browser import device
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core.library import SaveInfo
from game.core.replay import Replay
from game.core.session import Record, Session
from game.core.work import Work
from game.lab.page.log import LogView
from game.lab.page.theme import NumberedTheme
from game.lab.reports import LogEntry
from game.shell import notices
from game.shell.replay_player import ReplayPlayer

FIRST_SPEED = 2


class Viewer:
    def __init__(self, scope: Scope, root: Element, mark: Callable[[Mapping[int, str]], object]) -> None:
        self._scope, self._showing = scope, scope.child()
        self._place, self._share_button = root.find(".lab-timeline"), root.find("[data-do=share]")
        self._loop = Loop(scope, self._paint)
        self._field = Field(scope, root, self._loop.redraw)
        self._field.enable(False)
        self._log = LogView(scope, root, mark, self._go_to)
        self._replaying: ReplayPlayer | None = None
        self._speed: float = FIRST_SPEED
        self._theme, self._gestures = NumberedTheme(), Gestures()
        self._effects = Effects(device.reduced_motion())
        self._ended_at: float | None = None
        self._blend, self._paused, self._player = 0.0, False, ""
        self._game: Game = Session(RULES, Setup())
        """As it stands on screen."""
        self._whole = self._game
        """At its end."""
        scope.actions(root, {"share": lambda _: self._share(), "ball": self._read_out})

    def preview(self, setup: Setup) -> None:
        self._clear(None)
        self._take(Session(RULES, setup))
        self._loop.redraw()

    def watch(self, record: Record, log: tuple[LogEntry, ...], from_the_end: bool, player: str) -> None:
        """`player` is the name that a shared link shows."""
        self._clear(log)
        self._paused, self._player = from_the_end, player
        replay = Replay(RULES, record)

        def prepare() -> Work[None]:
            yield from replay.verify()
            self._whole = replay.session
            if not from_the_end:
                yield from replay.seek(0)

        def begin(_: None) -> None:
            self._replaying = ReplayPlayer(self._showing, self._place, self._follow, replay)
            self._replaying.timeline.set_speed(self._speed)
            self._replaying.timeline.go_to(replay.position, playing=not self._paused)
            self._share_button.enable()

        self._showing.work(prepare(), begin)

    def pause(self) -> None:
        self._paused = True  # Also for a replay that is still being prepared.
        if self._replaying:
            self._replaying.loop.run(False)

    def _clear(self, log: tuple[LogEntry, ...] | None) -> None:
        self._speed = self._replaying.loop.speed if self._replaying else self._speed
        self._showing.close()
        self._showing, self._replaying = self._scope.child(), None
        self._share_button.enable(False)
        self._log.load(log)

    def _go_to(self, tick: int) -> None:
        if self._replaying:
            self._replaying.timeline.go_to(tick)

    def _share(self) -> None:
        from game.shell.sharing import open_share_dialog

        self.pause()
        open_share_dialog(self._scope, self._whole, SaveInfo(pupil=self._player), False, lambda: None)

    def _read_out(self, ball: str) -> None:
        notices.announce(ball_label(self._game.state, int(ball)))

    def _take(self, game: Game) -> None:
        if game.setup != self._game.setup:
            self._theme = NumberedTheme()  # The field keeps its scene for as long as the theme is the same.
        self._game, self._effects = game, Effects(device.reduced_motion())
        self._blend, self._ended_at = 0, None

    def _follow(self, game: Game, events: list[Event], blend: float, jumped: bool) -> None:
        if jumped or game is not self._game:
            self._take(game)
        for event in events:
            self._effects.notice(event, game.tick / SECOND)
        self._blend = blend
        self._log.show(game.tick)
        self._loop.redraw()

    def _paint(self, frame_ms: float) -> bool:
        if not self._field.canvas.width:
            return False
        state, effects, since_end = self._game.state, self._effects, 0.0
        scene, painter = self._field.scene(state, self._theme), self._field.canvas.begin()
        self._field.label(state, self._theme, self._gestures)
        if state.result:
            self._ended_at = self._ended_at or frame_ms
            since_end = (frame_ms - self._ended_at) / 1000
        tick = state.tick + (0 if state.result else self._blend)
        scene.draw(painter, BattleFrame(state, self._gestures, effects, tick, since_end, watching=True))
        cheering = state.result == "victory" and not effects.still
        if cheering:
            draw_victory(painter, since_end)
        return state.result is not None and since_end < (CONFETTI_LASTS if cheering else LASTS)
