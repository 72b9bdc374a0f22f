"""A game by hand against one's own bot, on a copy of Country Balls' own screen."""

from collections.abc import Callable
from dataclasses import replace

from game.balls.page.battle import Battle
from game.balls.page.controls import Controls
from game.balls.progress.levels import PROGRESS
from game.balls.rules import RULES, Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import State
from game.balls.view import sounds
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.balls.view.words.maps import goal
from game.browser import address, audio
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core.dice import SEEDS
from game.core.library import SaveInfo
from game.core.session import Session
from game.core.text import tr
from game.lab.matches import has_turn, other_seats
from game.lab.page.client import Client
from game.lab.page.theme import NumberedTheme
from game.lab.reports import BotFailure, LogEntry, TurnReport
from game.shell import data, notices
from game.shell.settings import Setting
from game.ui.sound import Sound

Ended = Callable[[Game, tuple[LogEntry, ...], BotFailure | None], object]


class Duel:
    """It is the battle's host and its flow. The screen changes only once the bot has loaded."""

    def __init__(
        self, scope: Scope, lab: Element, client: Client, source: str, setup: Setup, ended: Ended
    ) -> None:
        self.scope, self.root = scope.child(), lab
        self.theme: BoardTheme
        self._client, self._source, self._ended = client, source, ended
        self._settings = data.stored(self.scope, PROGRESS)
        self._battle: Battle | None = None
        self._asked_at = 0
        self._begin(setup)

    def changed(self) -> None:
        """It is not saved: only the worker holds what the bot remembers."""

    def teaches_dragging(self) -> bool:
        return False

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
        self.theme = NumberedTheme()
        if self._battle:
            self._battle.load(self._game, self, taking_orders=False)
        self._client.enter(self._source, self._game.state, self._seated, self._leave)

    def _seated(self, turn: TurnReport) -> None:
        self._log += turn.log
        if turn.failure:
            self._leave(turn.failure)
            return
        battle = self._battle = self._battle or self._open_screen()
        battle.load(self._game, self, taking_orders=True)
        battle.seats = other_seats(self._game.state)
        battle.set_paused(False)
        battle.focus_home()
        notices.announce(words.how_to_start())

    def _answered(self, turn: TurnReport) -> None:
        assert self._battle
        self._log += turn.log
        self._battle.go_on(map(RULES.unpack_action, turn.actions))
        if turn.failure:
            self._leave(turn.failure)

    def _open_screen(self) -> Battle:
        scope, bench, skirmish = self.scope, self.root.find(".lab-bench"), self._game.setup.skirmish
        root = self.root = self.root.add_copy(PAGE.find("#screen-balls"))
        address.show("#/lab/by-hand", push=True)  # So that Back leads to the lab.
        bench.show(False)
        scope.on_close(bench.show)
        scope.on_close(root.remove)
        root.toggle("choosing", False)
        root.set("data-mode", "skirmish")
        for part in root.all('.balls-menu, .language, a[href="#/games"]'):  # Each would end this game.
            part.show(False)
        root.find("[data-do=retry]").show(skirmish)
        root.find("[data-do=menu]").text(tr("BACK TO THE LAB"))
        for part in root.all("[inert]"):
            part.set("inert", None)
        battle = Battle(self, self._game, self, self._sound, self._finished)
        mute = Setting(scope, root.find(".balls-mute"), self._settings, "muted")
        Controls(scope, root, battle, mute.toggle)
        audio.unlock_on_gesture(scope)
        scope.actions(
            root,
            {
                "restart": lambda _: self._begin(self._game.setup),
                "retry": lambda _: self._next_map(),
                "next": lambda _: self._next_map(),
                "menu": lambda _: self._leave(None),
                "share": lambda _: self._share(battle),
            },
        )
        return battle

    def _next_map(self) -> None:
        setup = self._game.setup
        self._begin(replace(setup, seed=(setup.seed + 1) % SEEDS))

    def _share(self, battle: Battle) -> None:
        from game.shell.sharing import open_share_dialog

        if battle.live:
            battle.set_paused(True)
        open_share_dialog(self.scope, self._game, SaveInfo(), False, lambda: None)

    def _finished(self) -> None:
        won = self._game.state.result == "victory"
        self._sound(sounds.VICTORY if won else sounds.DEFEAT)
        self.root.find("[data-do=menu]").focus()
        if banner := words.banner(self._game.state):
            notices.announce(banner.title)

    def _sound(self, sound: Sound) -> None:
        if not self._settings.value.muted:
            audio.play(sound)

    def _leave(self, failure: BotFailure | None) -> None:
        self._client.stop()
        self.scope.close()
        address.show("#/lab")
        self._ended(self._game, tuple(self._log), failure)
