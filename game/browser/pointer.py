"""Follows each mouse, pen or finger over a board."""

from collections.abc import Callable
from contextlib import suppress

from game.browser.bridge import Event, JsException, optional, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.ui.input import Phase, Pointer
from game.ui.multi_touch import MultiTouch, SharedTouch

_CLICK_FOLLOWS_MS = 500


class PointerTracker:
    """Reports presses, drags and hovers on `board`, the element around a canvas and its buttons.

    Act on "up": any press may still end in "cancel". The click that follows a press is swallowed,
    so the buttons' `data-do` handlers hear only keyboards and screen readers. Anything inside a
    `data-no-drag` element is left alone.
    """

    def __init__(
        self,
        scope: Scope,
        board: Element,
        handler: Callable[[Pointer], object],
        whose: Callable[[Pointer], Callable[[Pointer], object]] | None = None,
    ) -> None:
        """On a board that people share, `whose` picks each press's handler, and `handler` gets hovers."""
        self._node = node = board._node
        self._handler = handler
        self._fingers = SharedTouch(whose) if whose else MultiTouch(handler)
        self._released_at = float("-inf")
        board.style("touch-action", "none")
        board.set("data-tracked", "")
        scope.listen(node, "pointerdown", self._down)
        scope.listen(node, "pointermove", self._move)
        scope.listen(node, "pointerup", self._up)
        scope.listen(node, "pointercancel", lambda event: self._fingers.cancel(event.pointerId))
        scope.listen(node, "pointerleave", self._leave)
        scope.listen(node, "click", self._click, capture=True)
        # A long press must not open the context menu. Chrome also treats a quick drag as a fling,
        # whatever touch-action says, and would swallow the next tap.
        for event in ("contextmenu", "touchmove"):
            scope.listen(node, event, self._keep_for_drag)
        scope.listen(window, "blur", lambda _: self._fingers.cancel_all())

    def _read(self, phase: Phase, event: Event) -> Pointer:
        box = self._node.getBoundingClientRect()
        x = event.clientX - box.left - self._node.clientLeft
        y = event.clientY - box.top - self._node.clientTop
        return Pointer(phase, x, y, event.pointerType == "touch", event.shiftKey)

    def _down(self, event: Event) -> None:
        if event.button != 0 or _is_exempt(event):
            return
        with suppress(JsException):  # The pointer may be gone already.
            self._node.setPointerCapture(event.pointerId)
        self._fingers.press(event.pointerId, self._read("down", event), event.timeStamp)

    def _move(self, event: Event) -> None:
        # While another mouse button is held, the main one's press and release arrive as moves.
        if event.button == 0 and event.isTrusted and event.buttons > 1:
            (self._down if event.buttons & 1 else self._up)(event)
        elif (pointer := event.pointerId) in self._fingers:
            self._fingers.move(pointer, self._read("move", event), event.timeStamp)
        elif not self._fingers:
            self._handler(self._read("leave" if _is_exempt(event) else "hover", event))

    def _up(self, event: Event) -> None:
        if event.pointerId in self._fingers:
            self._released_at = event.timeStamp
            self._fingers.lift(event.pointerId, self._read("up", event), event.timeStamp)

    def _leave(self, event: Event) -> None:
        if not self._fingers:
            self._handler(self._read("leave", event))

    def _click(self, event: Event) -> None:
        follows_press = event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS
        if event.detail and follows_press and not _is_exempt(event):
            event.stopPropagation()

    def _keep_for_drag(self, event: Event) -> None:
        if self._fingers and event.cancelable:
            event.preventDefault()


def _is_exempt(event: Event) -> bool:
    return optional(event.target.closest("[data-no-drag]")) is not None
