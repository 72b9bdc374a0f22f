"""Turns one person's buttons, pointer and keys into orders for one side of a battle."""

from collections.abc import Callable

from game.balls.battle.play import Battle
from game.balls.rules.actions import SHARES, AirStrike, Blitzkrieg
from game.balls.rules.state import Side
from game.balls.view.gestures import Gestures
from game.balls.view.words import battle as words
from game.browser.pointer import PointerTracker
from game.browser.scope import Scope
from game.shell import notices
from game.ui.input import ARROWS, Key, Pointer


class Controls:
    def __init__(
        self, scope: Scope, battle: Battle, side: Side, pointer: bool = True, keyboard: bool = True
    ) -> None:
        """The side's own buttons always work. Give the pointer, and the keyboard, to one side at most."""
        self._battle, self._side = battle, side
        self._blitzkrieg_button = battle.sides[side].find("[data-do=blitzkrieg]")
        self._shortcuts: dict[str, Callable[[], None]] = {
            "b": self._blitzkrieg,
            "s": self._toggle_air_strike,
            "p": self._toggle_pause,
            "a": self._select_all,
            "Escape": self._cancel,
        }
        scope.actions(
            battle.sides[side],
            {
                "blitzkrieg": lambda _: self._blitzkrieg(),
                "air-strike": lambda _: self._toggle_air_strike(),
                "pause": lambda _: self._toggle_pause(),
                "portion": lambda share: self._set_share(int(share)),
                "select-all": lambda _: self._select_all(),
            },
        )
        if pointer:
            PointerTracker(scope, battle.view.element, self.point)
        if keyboard:
            scope.keys(self._key)
            scope.actions(battle.view.element, {"ball": lambda ball: self._tap(int(ball))})
            scope.actions(battle.view.element, {"ball": self._focused}, "focusin")

    @property
    def _gestures(self) -> Gestures:
        return self._battle.gestures[self._side]

    def point(self, event: Pointer) -> None:
        battle = self._battle
        if battle.live:
            if event.phase == "down":
                battle.pressed()
            intent = self._gestures.point(battle.game.state, battle.view.scene().layout, event)
            if event.phase == "up":
                battle.attempt(self._side, intent)

    def _tap(self, ball: int, adding: bool = False) -> None:
        if self._battle.live:
            self._battle.attempt(self._side, self._gestures.tap(self._battle.game.state, ball, adding))

    def _key(self, key: Key) -> bool:
        battle = self._battle
        ball = int(key.arg) if key.do == "ball" and key.arg else None
        if key.name == "m":
            battle.speaker.mute.toggle()
        elif not battle.taking_orders or battle.game.finished:
            return False
        elif key.name in ARROWS and ball is None:
            battle.view.focus_strongest(self._side)
        elif key.name in ARROWS and ball is not None:
            battle.view.focus(battle.view.scene().layout.beside(ball, ARROWS[key.name]))
        elif key.name in ("Enter", " ") and ball is not None:
            self._tap(ball, adding=key.shift)
        elif key.name in self._shortcuts:
            self._shortcuts[key.name]()
        elif key.name in ("1", "2", "3", "4"):
            self._set_share(SHARES[int(key.name) - 1])
        else:
            return False
        return True

    def _focused(self, ball: str) -> None:
        """Gives the keyboard the same preview of an order as a hovering mouse."""
        if self._gestures.pressed_at is None:
            self._gestures.over = int(ball)

    def _blitzkrieg(self) -> None:
        if self._blitzkrieg_button.has_focus:  # The button is about to be disabled, which would drop focus.
            self._battle.view.focus_strongest(self._side)
        self._battle.attempt(self._side, Blitzkrieg(self._side))

    def _toggle_air_strike(self) -> None:
        battle, gestures = self._battle, self._gestures
        if not gestures.can_strike(battle.game.state):
            battle.attempt(self._side, AirStrike(0, self._side))  # The rules refuse this, and say why.
        elif battle.live:
            battle.pressed()
            gestures.aiming, gestures.selected = not gestures.aiming, []
            notices.announce(words.aiming(gestures.aiming))
            battle.refresh()

    def _toggle_pause(self) -> None:
        self._battle.set_paused(not self._battle.paused)

    def _cancel(self) -> None:
        self._gestures.cancel()
        self._battle.refresh()

    def _select_all(self) -> None:
        if self._battle.live and self._battle.game.setup.free_orders:
            self._battle.pressed()
            self._gestures.select_all(self._battle.game.state)
            self._battle.refresh()

    def _set_share(self, share: int) -> None:
        if self._battle.game.setup.free_orders:
            self._gestures.share = share
            self._battle.refresh()
