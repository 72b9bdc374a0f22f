"""Each person's buttons at their own edge of the board, and which fingers, mouse and keys are theirs."""

from collections.abc import Callable
from functools import partial

from game.balls.battle.controls import Controls
from game.balls.battle.play import Battle
from game.balls.rules.state import Side
from game.balls.together.touch import Touches, owner_of_press
from game.balls.view.palette import COLOURS
from game.balls.view.words import together as words
from game.balls.view.words.names import faction_name
from game.browser.dom import Element
from game.browser.pointer import PointerTracker
from game.browser.scope import Scope
from game.ui.input import Pointer


class Seats:
    """Sends each press to the right person's side. Call `give_keys` before the battle takes orders."""

    def __init__(self, scope: Scope, root: Element, battle: Battle, people: tuple[Side, ...]) -> None:
        self._scope, self._battle, self._touches = scope, battle, Touches()
        self._input = scope.child()
        self._seats = {
            side: root.find(".balls-battle").add_copy(root.find(".together-seat")) for side in people
        }
        for place, (side, seat) in zip(("first", "second"), self._seats.items(), strict=True):
            scope.on_close(seat.remove)
            seat.toggle(place, True)
            seat.set("aria-label", faction_name(side))
            seat.style("--side-color", COLOURS[side].bright)
            seat.find("b").text(faction_name(side))
        self._lines = {side: seat.find("[role=status]") for side, seat in self._seats.items()}
        self._fingers = {side: partial(self._touch, side) for side in (*people, None)}
        battle.seat(self._seats)
        PointerTracker(scope, battle.view.element, self._mouse, self._whose)
        # Focus is the cursor of the person at the keys, so the other's clicks must not move it.
        scope.on(root, "mousedown", lambda: None, prevent=True)

    def give_keys(self, keys: Side) -> None:
        """Gives the keyboard to this side, and the mouse to the other person."""
        self._input.close()
        self._input = self._scope.child()
        self._battle.view.element.style("--keys-color", COLOURS[keys].bright)
        for side, seat in self._seats.items():
            controls = Controls(self._input, self._battle, side, pointer=False, keyboard=side is keys)
            seat.toggle("has-keys", side is keys)
            seat.find(".seat-device").text(words.device(side is keys))
            if side is not keys:
                self._with_mouse = controls

    def update(self) -> None:
        state = self._battle.game.state
        for side, line in self._lines.items():
            out = side not in state.owners and not state.result
            line.text(words.is_out() if out else self._battle.message(side).text)

    def _whose(self, press: Pointer) -> Callable[[Pointer], object]:
        if not press.touch:
            return self._mouse
        return self._fingers[owner_of_press(self._battle.game.state, self._battle.view.scene().layout, press)]

    def _mouse(self, event: Pointer) -> None:
        if not event.touch:
            self._with_mouse.point(event)

    def _touch(self, side: Side | None, event: Pointer) -> None:
        battle = self._battle
        if battle.live:
            layout = battle.view.scene().layout
            asked = self._touches.point(battle.game.state, layout, battle.gestures, side, event)
            for person, intent in asked.items():
                battle.attempt(person, intent)
