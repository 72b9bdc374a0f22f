"""The Country Balls page. It leads from the menu to a battle, to its result, and on to the next battle."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.balls import GAME
from game.balls.battle.flow import Flow, FlowContext, open_chart
from game.balls.battle.play import Battle
from game.balls.page.flows import flow_for
from game.balls.page.menu import Menu
from game.balls.progress.levels import PROGRESS
from game.balls.progress.skirmishes import SKIRMISHES
from game.balls.rules import RULES, Game
from game.balls.rules.levels import LEVELS
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Setup
from game.balls.rules.state import PLAYER
from game.balls.view.gestures import Pending
from game.balls.view.words import battle as words
from game.core import codec
from game.core.challenges import TryResult
from game.core.errors import BadData
from game.core.notation import sentences
from game.core.session import Session
from game.shell import language, notices
from game.shell.host import Host

DEFEAT_SHOWS_MS = 4000


class Page:
    def __init__(self, host: Host) -> None:
        scope, root = host.scope, host.root
        self._host = host
        self._progress = host.stored(PROGRESS)
        self._to_menu = scope.child()
        self._watched = (-1, -1, 0.0)
        self.battle = Battle(scope, root, {PLAYER: root}, self._progress, self._ended, host.changed)
        self.battle.panel.offers_chart = True
        self._context = FlowContext(
            host, self._progress, host.stored(SKIRMISHES), self._begin, self.battle.refresh, self._renew_flow
        )
        self._last_shown = backdrop = self._backdrop()
        self._turn_to(backdrop.setup)
        self.battle.load(backdrop, self._flow, taking_orders=False, hud=False)
        self.menu = Menu(self._context)
        scope.actions(
            root,
            {
                "restart": lambda _: self._flow.restart(),
                "retry": lambda _: self._flow.retry(),
                "next": lambda _: self._flow.move_on(),
                "menu": lambda _: self._leave(),
                "chart": lambda _: open_chart(host, self._last_shown),
            },
        )

    def open(self, place: str) -> None:
        self.menu.open()

    def play(self, session: Game, pending: Any, resumed: bool) -> None:
        self._to_menu.close()
        kept = Pending()
        with suppress(BadData):
            kept = codec.read(Pending, pending)
        if kept.mission_set:
            self._flow.scope.close()
            self._turn_to(session.setup, kept.mission_set)
        self._show(session, taking_orders=True, to_beat=kept.challenge)
        self._flow.show_location()
        self.battle.restore(PLAYER, kept)
        for second in session.setup.people[1:]:
            self.battle.restore(second, Pending(kept.second_share))
        begun = session.tick or session.actions
        was_paused = language.carry(self._host.scope, "paused", lambda: self.battle.paused)
        if (self._host.waits_for_press or self._flow.to_beat or session.setup.conquest) and not begun:
            self.battle.wait_for_press()
            self.battle.set_paused(bool(was_paused))
        else:
            self.battle.set_paused((resumed or self._flow.starts_paused) and not session.finished)
        if session.finished:
            self._show_result(self._flow.summary(session))
        elif not (resumed or self._flow.starts_paused):
            self.battle.view.focus_strongest(PLAYER)
            notices.announce(self._flow.opening(session.state))
            notices.announce(words.how_to_start())

    def watch(self, session: Game, events: list[Any], blend: float, jumped: bool) -> None:
        if fresh := jumped or session is not self.battle.game:
            self._show(session, taking_orders=False)
        moment = (session.tick, len(session.actions), blend)
        if fresh or moment != self._watched:
            self._watched = moment
            self.battle.follow(events, blend)

    def pending(self) -> Pending:
        order, flow = self.battle.gestures[PLAYER].pending, self._flow
        for second in self.battle.game.setup.people[1:]:
            order.second_share = self.battle.gestures[second].share
        return replace(order, mission_set=flow.mission_set).challenged(flow.to_beat)

    def pause(self) -> None:
        self._to_menu.close()
        if self.battle.live:
            self.battle.set_paused(True)

    def _turn_to(self, setup: Setup, mission_set: str = "") -> None:
        self._flow: Flow = flow_for(self._context, setup, mission_set)
        if not self._host.watching:
            self._flow.seat(self.battle)

    def _renew_flow(self) -> None:
        game, pending = self.battle.game, codec.parse(codec.dumps(self.pending()))
        self._flow.scope.close()
        self._turn_to(game.setup)
        if self._host.watching:
            self._show(game, taking_orders=False)
        else:
            self.play(game, pending, resumed=True)

    def _load(
        self, game: Game, taking_orders: bool, to_beat: TryResult | None = None, hud: bool = True
    ) -> None:
        if game.setup != self._flow.setup:
            self._flow.scope.close()
            self._turn_to(game.setup)
        self._flow.to_beat = self._flow.to_beat or to_beat
        self.battle.load(game, self._flow, taking_orders, hud)

    def _show(self, game: Game, taking_orders: bool, to_beat: TryResult | None = None) -> None:
        self._last_shown = self._host.replayed or game
        self.menu.close(game.setup)
        self._load(game, taking_orders, to_beat)

    def _backdrop(self) -> Game:
        """Returns the game that is drawn behind the menu."""
        return Session(RULES, level_setup(max(LEVELS), self._progress.value.nation))

    def _begin(self, setup: Setup) -> None:
        game = Session(RULES, setup)
        self._host.begin(game)
        self.play(game, None, resumed=False)

    def _leave(self, lost: Setup | None = None) -> None:
        self._to_menu.close()
        self._host.end()
        self._host.show_location(GAME.short_title())
        self._load(self._backdrop(), taking_orders=False, hud=False)
        self.menu.open(lost)
        self.menu.turn_to("nations")

    def _ended(self) -> None:
        game = self.battle.game
        # A game taken over from a replay is partly someone else's, so it sets no record.
        self._show_result(self._flow.summary(game) if game.retried else self._flow.record(game))

    def _show_result(self, detail: str) -> None:
        battle = self.battle
        state = battle.game.state
        won = state.result == "victory"
        if not won and self._flow.defeat_leads_to_menu and not language.is_changing():
            self._to_menu = self._host.scope.after(DEFEAT_SHOWS_MS, lambda: self._leave(lost=state.setup))
        battle.result_detail = detail
        battle.refresh()
        battle.panel.buttons["next" if won else self._flow.after_defeat].focus()
        if banner := words.banner(state):
            notices.announce(sentences([banner.title, detail]))
