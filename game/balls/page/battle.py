"""One game on screen: its clock, the player's orders, and the sounds and effects that follow."""

from collections.abc import Callable, Iterable
from typing import Protocol

from game.balls.bots import opponents
from game.balls.bots.seats import advance
from game.balls.page.field import Field
from game.balls.page.panel import Panel
from game.balls.rules import Game
from game.balls.rules.actions import Action, AirStrike, Blitzkrieg, Bombed, Event, Send
from game.balls.rules.state import PLAYER, SECOND, TICK_MS, State
from game.balls.view.effects import CONFETTI_LASTS, LASTS, Effects, draw_victory
from game.balls.view.gestures import Gestures, Intent, Pending, can_strike
from game.balls.view.hud import draw_first_drag
from game.balls.view.scene import BattleFrame, BattleScene
from game.balls.view.sounds import sound_of
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.balls.view.words.news import news, refusal
from game.browser import device
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core.notation import sentences
from game.shell import notices
from game.ui.input import Pointer
from game.ui.sound import Sound

REMARK_TICKS = 3 * SECOND


class Host(Protocol):
    """As much of the shell's `Host` as a battle needs. The Bot Lab has its own."""

    scope: Scope
    root: Element

    def changed(self) -> None: ...


class Flow(Protocol):
    """Likewise of `flows.Flow`."""

    theme: BoardTheme

    def teaches_dragging(self) -> bool: ...
    def message(self, state: State) -> words.Message: ...
    def show(self, game: Game) -> None: ...


class Battle:
    def __init__(
        self, host: Host, game: Game, flow: Flow, play: Callable[[Sound], None], ended: Callable[[], None]
    ) -> None:
        scope, root = host.scope, host.root
        self._host, self._play, self._ended = host, play, ended
        self.loop = Loop(scope, self._draw, self._step, TICK_MS)
        self.field = Field(scope, root, self.loop.redraw)
        self.panel = Panel(root)
        self.load(game, flow, taking_orders=False)

    def load(self, game: Game, flow: Flow, taking_orders: bool) -> None:
        """Shows it standing still. A replay, or the picture behind the menu, takes no orders."""
        self.game, self._flow, self.taking_orders = game, flow, taking_orders
        self.paused = False
        self.detail = ""
        """A line under the result."""
        self.seats = opponents(game.state)
        self.waiting = False
        """Whether the clock stands for a bot that thinks elsewhere."""
        self._effects = Effects(device.reduced_motion())
        self._replaying, self._replay_blend = False, 0.0
        self._ended_at: float | None = None
        self._remark, self._remark_ends = words.Message(), 0
        self.gestures = Gestures()
        self._pending = self.gestures.pending
        self.panel.name_buttons(words.buttons(game.setup))
        self.loop.run(False)
        self.refresh()

    @property
    def live(self) -> bool:
        return self.taking_orders and not self.paused and not self.game.finished

    @property
    def scene(self) -> BattleScene:
        return self.field.scene(self.game.state, self._flow.theme)

    def take_up(self, pending: Pending) -> None:
        self.gestures.take_up(self.game.state, pending)
        self._pending = self.gestures.pending

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.gestures.let_go()
        self.loop.run(self.live)
        self.refresh()

    def follow(self, events: list[Event], blend: float) -> None:
        """A replay has moved on."""
        self._replaying, self._replay_blend = True, blend
        self._notice(events, self.game.state.tick)
        self.refresh()

    def point(self, event: Pointer) -> None:
        if self.live:
            intent = self.gestures.point(self.game.state, self.scene.layout, event)
            if event.phase == "up":
                self.attempt(intent)

    def tap(self, ball: int, adding: bool = False) -> None:
        if self.live:
            self.attempt(self.gestures.tap(self.game.state, ball, adding))

    def toggle_air_strike(self) -> None:
        state, gestures = self.game.state, self.gestures
        if not self.live:
            return
        if not can_strike(state):
            self.attempt(AirStrike(0))  # To hear why not.
            return
        gestures.aiming, gestures.selected = not gestures.aiming, []
        notices.announce(words.aiming(gestures.aiming))
        self.refresh()

    def attempt(self, intent: Intent) -> None:
        """Carries out an order, or says why not."""
        if not self.live:
            return
        if isinstance(intent, words.Misclick):
            self._say(words.Message(words.slip(intent), "remark"))
        elif intent and (reason := self.game.refusal(intent)):
            self._say(words.Message(refusal(reason), "remark"))
        elif intent:
            if self._remark.tone == "remark":
                self._remark_ends = 0
            self.gestures.aiming &= not isinstance(intent, AirStrike)
            self._notice(self.game.act(intent), self._tick)
            if isinstance(intent, Send):
                notices.announce(words.sent(intent.target))
        self.refresh()

    def go_on(self, orders: Iterable[Action]) -> None:
        """With the orders of the bot that it waited for, as far as the rules still allow them."""
        self.waiting = False
        for order in orders:
            if not self.game.refusal(order):
                self._notice(self.game.act(order), self._tick)
        self.refresh()

    def focus_home(self) -> None:
        state = self.game.state
        self.field.focus(max(state.balls_of(PLAYER), key=state.troops, default=0))

    def refresh(self) -> None:
        """Brings the HTML up to date, and asks for a frame."""
        state = self.game.state
        if self._pending != self.gestures.pending:
            self._pending = self.gestures.pending
            self._host.changed()
        self.field.label(state, self._flow.theme, self.gestures)
        self.field.enable(self.live)
        self.panel.update(state, self.gestures, self.paused, self._message())
        self.panel.show_overlay(words.banner(state) or (words.paused() if self.paused else None), self.detail)
        self._flow.show(self.game)
        self.loop.redraw()

    def _say(self, remark: words.Message) -> None:
        self._remark, self._remark_ends = remark, self.game.state.tick + REMARK_TICKS

    def _message(self) -> words.Message:
        state = self.game.state
        if state.tick < self._remark_ends and not state.result:
            return self._remark
        message = self._flow.message(state)
        return message if self.live or message.tone == "note" else words.Message()

    def _step(self) -> None:
        state = self.game.state
        if self.waiting:
            return
        if events := advance(self.game, self.seats):
            self._notice(events, state.tick)
            self.gestures.forget_lost(state)
        for ready in words.powers_ready(state):
            notices.announce(ready)
        if state.result:
            self.loop.run(False)
            self.gestures.cancel()
            self._ended()
        self.refresh()

    def _notice(self, events: list[Event], tick: float) -> None:
        state, said = self.game.state, []
        for event in events:
            self._effects.notice(event, tick / SECOND)
            if isinstance(event, Blitzkrieg | Bombed) and event.side is not PLAYER:
                self._say(words.Message(news(state, event) or "", "alarm"))
            elif self.taking_orders and (text := news(state, event)):
                said.append(text)
        if self.taking_orders:
            for sound in dict.fromkeys(filter(None, map(sound_of, events))):
                self._play(sound)
        if said:
            notices.announce(sentences(said))

    @property
    def _tick(self) -> float:
        state = self.game.state
        blend = self._replay_blend if self._replaying else self.loop.blend
        return state.tick if state.result else state.tick + blend

    def _draw(self, frame_ms: float) -> bool:
        state, painter, effects = self.game.state, self.field.canvas.begin(), self._effects
        scene, tick, since_end = self.scene, self._tick, 0.0
        if state.result:  # The game has stopped, but its last blow plays out.
            self._ended_at = self._ended_at or frame_ms
            since_end = (frame_ms - self._ended_at) / 1000
        hud = self.taking_orders or self._replaying
        moment = BattleFrame(state, self.gestures, effects, tick, since_end, hud, self._replaying)
        scene.draw(painter, moment)
        if not state.orders and self.live and self._flow.teaches_dragging() and not self.gestures.sources:
            draw_first_drag(painter, state, scene.layout, moment.now, effects.still)
        if state.result == "victory":
            draw_victory(painter, CONFETTI_LASTS if effects.still else since_end)
        cheering = state.result == "victory" and not effects.still
        return state.result is not None and since_end < (CONFETTI_LASTS if cheering else LASTS)
