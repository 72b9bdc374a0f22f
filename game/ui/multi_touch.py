"""Turns several fingers on one board into whole gestures, which a game gets one after another."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist

from game.ui.input import Pointer

TAP_PIXELS = 12
"""How far a finger may wander, in CSS pixels, and still be tapping or resting."""
LONGEST_TAP_MS = 1000
"""While another finger is down, a longer touch counts as a resting finger and not as a tap."""
_IDLE_MS = 150


@dataclass
class _Finger:
    start: Pointer
    began: float
    multi_touch: bool
    moved_at: float | None = None
    resting: bool = False


class MultiTouch:
    """The handler gets "down", any moves, and then "up" or "cancel". Two gestures are never mixed.

    When another finger takes over, the first is canceled, and is reported again from its start when it
    next acts. So a resting thumb blocks nothing, and two drags at once both arrive.
    """

    def __init__(self, handler: Callable[[Pointer], object]) -> None:
        self._handler = handler
        self._down: dict[int, _Finger] = {}
        self._active: _Finger | None = None

    def __contains__(self, pointer: int) -> bool:
        return pointer in self._down

    def __bool__(self) -> bool:
        return bool(self._down)

    def press(self, pointer: int, event: Pointer, now: float) -> None:
        self.cancel(pointer)
        for other in self._down.values():
            other.multi_touch = True
        finger = self._down[pointer] = _Finger(event, now, multi_touch=bool(self._down))
        if self._active is None or self._active.moved_at is None:
            self._activate(finger)

    def move(self, pointer: int, event: Pointer, now: float) -> None:
        finger, active = self._down[pointer], self._active
        if finger.moved_at is not None or _strayed(finger, event):
            finger.moved_at = now
            if active is None or active.moved_at is None or now - active.moved_at > _IDLE_MS:
                self._activate(finger)
        if finger is self._active:
            self._handler(event)

    def lift(self, pointer: int, event: Pointer, now: float) -> None:
        finger = self._down[pointer]
        dragged = finger.moved_at is not None or _strayed(finger, event)
        if not dragged and (finger.resting or (finger.multi_touch and now - finger.began > LONGEST_TAP_MS)):
            self.cancel(pointer)
            return
        del self._down[pointer]
        for other in self._down.values():
            other.resting |= other.began <= finger.began
        if finger is not self._active:
            self._activate(finger)
            if dragged:
                self._handler(event._replace(phase="move"))
        self._active = None
        self._handler(event)

    def cancel(self, pointer: int) -> None:
        if self._down.pop(pointer, None) is self._active:
            self._activate(None)

    def cancel_all(self) -> None:
        self._down.clear()
        self._activate(None)

    def _activate(self, finger: _Finger | None) -> None:
        active, self._active = self._active, finger
        if active is not finger:
            if active:
                self._handler(active.start._replace(phase="cancel"))
            if finger:
                self._handler(finger.start)


class SharedTouch:
    """Like MultiTouch, for several people. `whose` picks the handler of each press, and each has its own."""

    def __init__(self, whose: Callable[[Pointer], Callable[[Pointer], object]]) -> None:
        self._whose = whose
        self._hands: dict[object, MultiTouch] = {}

    def __contains__(self, pointer: int) -> bool:
        return any(pointer in hand for hand in self._hands.values())

    def __bool__(self) -> bool:
        return any(self._hands.values())

    def press(self, pointer: int, event: Pointer, now: float) -> None:
        self.cancel(pointer)
        handler = self._whose(event)
        self._hands.setdefault(handler, MultiTouch(handler)).press(pointer, event, now)

    def move(self, pointer: int, event: Pointer, now: float) -> None:
        self._hand_of(pointer).move(pointer, event, now)

    def lift(self, pointer: int, event: Pointer, now: float) -> None:
        self._hand_of(pointer).lift(pointer, event, now)

    def cancel(self, pointer: int) -> None:
        if pointer in self:
            self._hand_of(pointer).cancel(pointer)

    def cancel_all(self) -> None:
        for hand in self._hands.values():
            hand.cancel_all()

    def _hand_of(self, pointer: int) -> MultiTouch:
        return next(hand for hand in self._hands.values() if pointer in hand)


def _strayed(finger: _Finger, event: Pointer) -> bool:
    return dist((event.x, event.y), (finger.start.x, finger.start.y)) > TAP_PIXELS
