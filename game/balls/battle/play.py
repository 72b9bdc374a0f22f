"""Plays a battle in www/balls/battle.html: runs the clock and the bots and carries out people's orders."""

from collections.abc import Callable, Iterable, Mapping

from game.balls.battle.panels import SideButtons, StatusPanel
from game.balls.battle.speaker import Speaker
from game.balls.battle.speed import SpeedButtons
from game.balls.battle.view import BattleView
from game.balls.bots import opponents
from game.balls.bots.turns import ScheduledBot, Turns
from game.balls.progress.levels import LevelProgress
from game.balls.rules import Game
from game.balls.rules.actions import Action, AirStrike, Blitzkrieg, Bombed, Event, Send, SlowDown
from game.balls.rules.state import SECOND, Side, State
from game.balls.view import sounds
from game.balls.view.gestures import Gestures, Intent, Pending
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.balls.view.words.news import news, refusal
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.notation import sentences
from game.core.speeds import FULL_SPEED
from game.core.stored import Stored
from game.shell import notices

REMARK_TICKS = 3 * SECOND


class BattleMode:
    """What one way to play adds to a battle. A subclass overrides the parts that it needs."""

    theme = BoardTheme()
    teaches_dragging = False
    moves_on_after_defeat = False
    """Whether the next button is offered after a defeat too."""
    exits_in_bar = True
    """Whether the restart, retry and menu buttons stay in view. If not, they are in the overlay."""
    same_as_next = ""
    """The `data-do` of a button that does what the next button does, and so is hidden after a victory."""
    buttons: tuple[str, ...] = ()
    """Labels for the retry, next and menu buttons, if not the usual ones. An empty label means no button."""

    def bots(self, state: State) -> list[ScheduledBot]:
        return opponents(state)

    def message(self, state: State) -> words.Message:
        """Returns what the line beside the board says while there is no news."""
        return words.Message()

    def pause_banner(self, state: State) -> words.Banner:
        return words.paused()

    def show(self, game: Game) -> None:
        """Is called after every tick and order, so that the mode can update its own HTML."""


class Battle:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        sides: Mapping[Side, Element],
        progress: Stored[LevelProgress],
        ended: Callable[[], None],
        selection_changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.speaker = Speaker(scope, root, progress)
        self._speed = SpeedButtons(scope, root, progress, self.refresh)
        self._ended, self._selection_changed = ended, selection_changed
        self.view = BattleView(scope, root, BattleMode.theme, self._step, lambda: self._turns.think_ahead())
        self.panel = StatusPanel(root)
        self.seat(sides)
        scope.actions(root, {"resume": lambda _: self.set_paused(False)})

    def seat(self, sides: Mapping[Side, Element]) -> None:
        """Takes each side that a person commands, with the element that holds its buttons. `load` follows."""
        self.sides = sides
        self._buttons = {side: SideButtons(element) for side, element in sides.items()}

    def load(self, game: Game, mode: BattleMode, taking_orders: bool, hud: bool = True) -> None:
        """Shows the game with its clock stopped. A replay, and the board behind the menu, take no orders."""
        self.game, self._mode, self.taking_orders = game, mode, taking_orders
        self.paused, self.result_detail = False, ""
        self.waiting = False
        """Set this to hold the clock while a bot thinks elsewhere, until `go_on` brings its orders."""
        self._waits_for_press = False
        self._turns = Turns(game, [seat for seat in mode.bots(game.state) if seat.side not in self.sides])
        self._remarks = dict.fromkeys(self.sides, (words.Message(), 0))
        """What each person was last told, and the tick on which that goes away."""
        self.gestures = self.view.gestures = {side: Gestures(side) for side in self.sides}
        self._pending = [each.pending for each in self.gestures.values()]
        self.view.load(game.state, next(iter(self.sides)) if hud else None)
        self.panel.arrange(mode.buttons or words.buttons(game.setup), mode.exits_in_bar, mode.same_as_next)
        self.view.loop.run(False)
        self.refresh()

    @property
    def live(self) -> bool:
        return self.taking_orders and not self.paused and not self.game.finished

    def restore(self, side: Side, pending: Pending) -> None:
        """Brings back the selection that was saved with the game."""
        self.gestures[side].restore(self.game.state, pending)
        self._pending = [each.pending for each in self.gestures.values()]

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        for gestures in self.gestures.values():
            gestures.let_go()
        self.view.loop.run(self.live and not self._waits_for_press)
        self.refresh()

    def wait_for_press(self) -> None:
        """Takes orders with the clock stopped, and points out the first side's balls, until `pressed`."""
        self._waits_for_press = True
        self.set_paused(False)

    def pressed(self) -> None:
        """Starts a clock that waits for the first press. That press then does what it always does."""
        if self._waits_for_press and self.live:
            self._waits_for_press = False
            self.view.loop.run()
            self.refresh()

    def follow(self, events: list[Event], blend: float) -> None:
        """Shows the events that a replay has just passed."""
        self.view.replay_blend = blend
        self._report(events, self.game.state.tick)
        self.refresh()

    def attempt(self, side: Side, intent: Intent) -> None:
        """Carries out a person's order, or says why it is refused."""
        if not self.live:
            return
        self.pressed()
        if isinstance(intent, words.Misclick):
            self._say(words.Message(words.misclick(intent, self.game.setup), "remark"), side)
        elif intent and (reason := self.game.refusal(intent)):
            self._say(words.Message(refusal(reason), "remark"), side)
        elif intent:
            if self._remarks[side][0].tone == "remark":
                self._remarks[side] = words.Message(), 0
            self.gestures[side].aiming &= not isinstance(intent, AirStrike)
            self._report(self.game.act(intent), self.view.tick)
            if isinstance(intent, Send):
                notices.announce(words.sent(intent.target))
        self.refresh()

    def go_on(self, orders: Iterable[Action]) -> None:
        """Ends the wait for a bot, and carries out those of its orders that the rules still allow."""
        self.waiting = False
        for order in orders:
            if not self.game.refusal(order):
                self._report(self.game.act(order), self.view.tick)
        self.refresh()

    def refresh(self) -> None:
        """Brings the HTML up to date, and asks for a frame."""
        state, view, message = self.game.state, self.view, self.message(next(iter(self.sides)))
        if self._pending != (pending := [each.pending for each in self.gestures.values()]):
            self._pending = pending
            self._selection_changed()
        view.theme = self._mode.theme
        view.shows_first_drag = self._mode.teaches_dragging and self.live and not state.orders
        view.refresh(playable=self.live)
        view.point_out(next(iter(self.sides)) if self._waits_for_press and self.live else None)
        for side, buttons in self._buttons.items():
            buttons.update(state, self.gestures[side], self.paused, message.control)
        moves_on = state.celebrated or (self.game.finished and self._mode.moves_on_after_defeat)
        banner = self._mode.pause_banner(state) if self.paused else None
        self.panel.update(state, banner, message, self.result_detail, moves_on)
        self._speed.update(offered=self.taking_orders and not state.celebrated)
        view.loop.speed = self._speed.chosen / FULL_SPEED
        self._mode.show(self.game)

    def _say(self, remark: words.Message, *sides: Side) -> None:
        self._remarks |= dict.fromkeys(sides, (remark, self.game.state.tick + REMARK_TICKS))

    def message(self, side: Side) -> words.Message:
        """Returns what this person is being told."""
        state, (remark, ends) = self.game.state, self._remarks[side]
        if state.tick < ends and not state.result:
            return remark
        message = self._mode.message(state)
        if self._waits_for_press:
            note = [message.text] if message.text and message.tone == "note" else []
            return words.Message("\n".join([*note, words.waiting_for_press()]), "lesson")
        return message if self.live or message.tone == "note" else words.Message()

    def _step(self) -> None:
        state = self.game.state
        if self.waiting:
            return
        if self._speed.chosen < state.speed:
            self.game.act(SlowDown(self._speed.chosen))
        if events := self._turns.advance():
            self._report(events, state.tick)
        for side, gestures in self.gestures.items():
            gestures.forget_lost(state)
            for ready in words.powers_ready(state, side):
                notices.announce(ready)
            if state.result:
                gestures.cancel()
        if state.result:
            self.view.loop.run(False)
            self.speaker.play(sounds.VICTORY if state.celebrated else sounds.DEFEAT)
            self._ended()
        self.refresh()

    def _report(self, events: list[Event], tick: float) -> None:
        """Starts each event's effect and sound, and tells screen readers the news."""
        state, said = self.game.state, []
        for event in events:
            self.view.effects.notice(event, tick / SECOND)
            if isinstance(event, Blitzkrieg | Bombed) and event.side not in self.sides:
                self._say(words.Message(news(state, event) or "", "alarm"), *self.sides)
            elif self.taking_orders and (text := news(state, event)):
                said.append(text)
        if self.taking_orders:
            for sound in dict.fromkeys(filter(None, (sounds.sound_of(one, self.sides) for one in events))):
                self.speaker.play(sound)
        if said:
            notices.announce(sentences(said))
