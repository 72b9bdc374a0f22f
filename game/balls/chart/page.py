"""The screen `#/balls/chart/<replay>`: the battle's board, its charts, and a timeline that moves both."""

from game.balls.battle.chart import BattleChart
from game.balls.battle.view import BattleView
from game.balls.conquest.page.scenery import fetch_battle
from game.balls.rules import RULES, Game
from game.balls.rules.actions import Action, Event
from game.balls.rules.history import BattleHistory, history_of
from game.balls.rules.setup import Setup
from game.balls.rules.state import State
from game.balls.rules.tour import MISSIONS
from game.balls.tour.page.parts import fetch_theme
from game.balls.view.theme import BoardTheme
from game.balls.view.words import chart as words
from game.balls.view.words.battle import ball_label
from game.browser import address
from game.core import catalogue, links
from game.core.errors import BadData, Impossible
from game.core.replay import Replay
from game.core.session import Record
from game.core.work import Work
from game.shell import notices
from game.shell.host import Host
from game.shell.replay_player import ReplayPlayer

BattleReplay = Replay[Setup, State, Action, Event]


def show(host: Host, rest: str) -> None:
    about = host.root.find("header p")
    host.root.find("header a").set("href", address.came_from() or host.address("menu"))

    def read() -> Work[None]:
        try:
            record = links.decode(rest)
            if not isinstance(record, Record) or record.game != RULES.name:
                raise Impossible("replay")
            replay = Replay(RULES, record)
            history = yield from history_of(replay)
        except BadData as error:
            about.text(words.bad_link(str(error)))
            return
        about.text(" · ".join(catalogue.describe(replay.session)))
        yield from replay.seek(history.turn.tick or replay.length)
        ChartPage(host, replay, history)

    if rest:
        host.scope.work(read(), lambda _: None)
    else:
        about.text(words.no_battle())


class ChartPage:
    def __init__(self, host: Host, replay: BattleReplay, history: BattleHistory) -> None:
        scope, root = host.scope, host.root
        for part in root.all(":scope > [hidden]"):
            part.show()
        self._view = view = BattleView(scope, root, BoardTheme())
        view.cheers = False
        view.load(replay.session.state, hud=None)
        self._chart = BattleChart(scope, root.find(".chart-plots"), history, self._seek)
        self._player = ReplayPlayer(scope, root.find(".chart-timeline"), self._follow, replay)
        scope.actions(root, {"ball": lambda ball: notices.announce(ball_label(view.state, int(ball)))})
        if history.setup.mission:
            fetch_theme(scope, root, MISSIONS[history.setup.mission], self._theme_arrived)
        elif history.setup.conquest:
            fetch_battle(scope, root, history.setup.conquest, self._theme_arrived)

    def _theme_arrived(self, theme: BoardTheme) -> None:
        self._view.theme = theme
        self._view.refresh()

    def _seek(self, tick: int) -> None:
        self._player.timeline.go_to(tick)

    def _follow(self, game: Game, events: list[Event], blend: float, jumped: bool) -> None:
        self._view.follow(game.state, events, blend, jumped, hud=None)
        self._chart.show(game.state)
