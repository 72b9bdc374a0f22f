"""Shows a bot's battle as a replay, with the board, the timeline, the log, and the chart of a loss."""

from collections.abc import Callable, Mapping

from game.balls.battle.chart import BattleChart
from game.balls.battle.view import BattleView
from game.balls.rules import RULES, Game
from game.balls.rules.actions import Event
from game.balls.rules.history import BattleHistory, history_of
from game.balls.rules.setup import Setup
from game.balls.view.words.battle import ball_label
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import links
from game.core.library import SaveInfo
from game.core.replay import Replay
from game.core.session import Record, Session
from game.core.work import Work
from game.lab.page.log import LogView
from game.lab.page.theme import NumberedTheme
from game.lab.reports import BattleReport, LogEntry
from game.shell import notices
from game.shell.replay_player import ReplayPlayer

FIRST_SPEED = 2


class Viewer:
    def __init__(self, scope: Scope, root: Element, mark: Callable[[Mapping[int, str]], object]) -> None:
        self._scope, self._showing = scope, scope.child()
        self._place, self._share_button = root.find(".lab-timeline"), root.find("[data-do=share]")
        self._view = BattleView(scope, root, NumberedTheme())
        self._log = LogView(scope, root, mark, self._go_to)
        self._replaying: ReplayPlayer | None = None
        self._chart_place = root.find(".lab-chart")
        self._chart: BattleChart | None = None
        self._speed: float = FIRST_SPEED
        self._paused, self._player = False, ""
        self._whole: Game = Session(RULES, Setup())
        """The game at its end, which is what Share sends."""
        scope.actions(root, {"share": lambda _: self._share(), "ball": self._read_out})

    def preview(self, setup: Setup) -> None:
        self._clear(None)
        self._view.follow(RULES.start(setup), [], 0, jumped=True)

    def watch(
        self,
        record: Record,
        log: tuple[LogEntry, ...],
        from_the_end: bool,
        player: str,
        charted: bool = False,
    ) -> None:
        """Plays the replay, or shows its end. `player` is the name that a shared link shows."""
        self._clear(log)
        self._paused, self._player = from_the_end, player
        self._chart_place.show(charted)
        replay = Replay(RULES, record)

        def prepare() -> Work[BattleHistory]:
            history = yield from history_of(replay)
            self._whole = replay.session
            if not from_the_end:
                yield from replay.seek(0)
            return history

        def begin(history: BattleHistory) -> None:
            if charted:
                self._chart = BattleChart(self._showing, self._chart_place, history, self._go_to, ["troops"])
            self._replaying = ReplayPlayer(
                self._showing, self._place, self._follow, replay, self._speed, playing=not self._paused
            )
            self._share_button.enable()

        self._showing.work(prepare(), begin)

    def watch_battle(self, battle: BattleReport, player: str, is_one_of_many: bool) -> None:
        """A step's single battle that only runs out of time gets no chart, as troops did not decide it."""
        record = links.decode(battle.replay)
        assert isinstance(record, Record)
        charted = battle.outcome == "lost" or (battle.outcome == "drawn" and is_one_of_many)
        self.watch(record, battle.log, bool(battle.failure), player, charted)

    def pause(self) -> None:
        self._paused = True  # This also pauses a replay that is still being prepared.
        if self._replaying:
            self._replaying.loop.run(False)

    def _clear(self, log: tuple[LogEntry, ...] | None) -> None:
        self._speed = self._replaying.loop.speed if self._replaying else self._speed
        self._showing.close()
        self._showing, self._replaying = self._scope.child(), None
        self._chart = None
        self._chart_place.show(False)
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
        notices.announce(ball_label(self._view.state, int(ball)))

    def _follow(self, game: Game, events: list[Event], blend: float, jumped: bool) -> None:
        self._view.follow(game.state, events, blend, jumped)
        self._log.show(game.tick)
        if self._chart:
            self._chart.show(game.state)
