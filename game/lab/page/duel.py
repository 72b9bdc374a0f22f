"""A game that a person plays by hand against their own bot."""

from collections.abc import Callable
from dataclasses import replace

from game.balls.battle.controls import Controls
from game.balls.battle.play import Battle, BattleMode
from game.balls.bots.turns import ScheduledBot
from game.balls.progress.levels import PROGRESS
from game.balls.rules import RULES, Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import PLAYER, State
from game.balls.view.words import battle as words
from game.balls.view.words.maps import goal
from game.browser import address
from game.browser.dom import Element
from game.core.dice import SEEDS
from game.core.library import SaveInfo
from game.core.session import Session
from game.core.text import tr
from game.lab.matches import has_turn, other_seats
from game.lab.page.client import Client
from game.lab.page.theme import NumberedTheme
from game.lab.reports import BotFailure, LogEntry, TurnReport
from game.shell import data, notices
from game.shell.screen import Screen

Ended = Callable[[Game, tuple[LogEntry, ...], BotFailure | None], object]


class Duel(BattleMode):
    """Opens its screen once the bot has loaded. It is not saved, as only the worker has the bot's state."""

    theme = NumberedTheme()

    def __init__(
        self, screen: Screen, lab: Element, client: Client, source: str, setup: Setup, ended: Ended
    ) -> None:
        self._client, self._source = client, source
        self._battle: Battle | None = None
        self._asked_at = 0
        self._begin(setup)
        self.draw_in(screen, lab, ended)

    def draw_in(self, screen: Screen, lab: Element, ended: Ended) -> None:
        """Gives the game its page. After a change of language, it waits there, paused, as it stood."""
        self._scope, self._lab, self._ended = screen.scope.child(), lab, ended
        self._header = screen.header
        retry, move_on = words.buttons(setup := self._game.setup)
        self.buttons = (retry if setup.skirmish else "", move_on, tr("BACK TO THE LAB"))
        if before := self._battle:
            battle = self._battle = self._open_screen()
            battle.load(self._game, self, before.taking_orders)
            battle.waiting = before.waiting
            battle.restore(PLAYER, before.gestures[PLAYER].pending)
            battle.set_paused(not self._game.finished)

    def pause(self) -> None:
        if self._battle and self._battle.live:
            self._battle.set_paused(True)

    def bots(self, state: State) -> list[ScheduledBot]:
        return other_seats(state)

    def message(self, state: State) -> words.Message:
        return words.Message(tr("Your bot commands the enemy.") if state.setup.skirmish else goal(state.map))

    def show(self, game: Game) -> None:
        if self._battle and has_turn(game.tick) and game.tick != self._asked_at and not game.finished:
            self._asked_at, self._battle.waiting = game.tick, True
            self._client.turn(game.state, self._answered, self._leave)

    def _begin(self, setup: Setup) -> None:
        self._game: Game = Session(RULES, setup)
        self._log: list[LogEntry] = []
        self._asked_at = 0
        if self._battle:
            self._battle.load(self._game, self, taking_orders=False)
        self._client.enter(self._source, self._game.state, self._bot_loaded, self._leave)

    def _bot_loaded(self, turn: TurnReport) -> None:
        self._log += turn.log
        if turn.failure:
            self._leave(turn.failure)
            return
        battle = self._battle = self._battle or self._open_screen()
        battle.load(self._game, self, taking_orders=True)
        battle.set_paused(False)
        battle.view.focus_strongest(PLAYER)
        notices.announce(words.how_to_start())

    def _answered(self, turn: TurnReport) -> None:
        assert self._battle
        self._log += turn.log
        self._battle.go_on(map(RULES.unpack_action, turn.actions))
        if turn.failure:
            self._leave(turn.failure)

    def _open_screen(self) -> Battle:
        scope, bench = self._scope, self._lab.find(".lab-bench")
        root = self._lab.add_copy(self._lab.find(".lab-duel"))
        # The new address makes the browser's Back button lead to the lab.
        address.show("#/lab/by-hand", push=self._battle is None)
        self._header.show(tr("You vs your bot"), (tr("Bot Lab"), "#/lab"))
        bench.show(False)
        root.find(".balls-top").reveal()  # The lab may have been scrolled far down.
        scope.on_close(bench.show)
        scope.on_close(root.remove)
        progress = data.stored(scope, PROGRESS)
        battle: Battle = Battle(scope, root, {PLAYER: root}, progress, lambda: self._finished(battle))
        Controls(scope, battle, PLAYER)
        scope.actions(
            root,
            {
                "restart": lambda _: self._begin(self._game.setup),
                "retry": lambda _: self._next_map(),
                "next": lambda _: self._next_map(),
                "menu": lambda _: self._leave(None),
                "share": lambda _: self._share(),
            },
        )
        return battle

    def _next_map(self) -> None:
        setup = self._game.setup
        self._begin(replace(setup, seed=(setup.seed + 1) % SEEDS))

    def _share(self) -> None:
        from game.shell.sharing import open_share_dialog

        self.pause()
        open_share_dialog(self._scope, self._game, SaveInfo(), False, lambda: None)

    def _finished(self, battle: Battle) -> None:
        battle.panel.buttons["menu"].focus()
        if banner := words.banner(self._game.state):
            notices.announce(banner.title)

    def _leave(self, failure: BotFailure | None) -> None:
        self._client.stop()
        self._scope.close()
        address.show("#/lab")
        self._header.reset("lab")
        self._ended(self._game, tuple(self._log), failure)
