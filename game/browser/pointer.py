"""Mouse, pen and touch over a board, one pointer at a time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.browser.bridge import JsException, optional, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.ui.input import Phase, Pointer

_CLICK_FOLLOWS_MS = 500


class PointerTracker:
    """Reports presses, drags and hovers on `board`, the element around a canvas and its buttons.

    The click that follows a press is swallowed, so the buttons' `data-do` handlers hear only
    keyboards and screen readers. Anything inside a `data-no-drag` element is left alone.
    """

    def __init__(self, scope: Scope, board: Element, handler: Callable[[Pointer], object]) -> None:
        self._node = node = board.node
        self._handler = handler
        self._held: int | None = None
        self._released_at = float("-inf")
        board.style("touch-action", "none")
        scope.listen(node, "pointerdown", self._down)
        scope.listen(node, "pointermove", self._move)
        scope.listen(node, "pointerup", lambda event: self._end("up", event))
        scope.listen(node, "pointercancel", lambda event: self._end("cancel", event))
        scope.listen(node, "pointerleave", self._leave)
        scope.listen(node, "click", self._click, capture=True)
        # Mid-press, a long hold must open no menu. And Chrome takes a quick drag for a fling,
        # whatever touch-action says, and would swallow the next tap.
        for event in ("contextmenu", "touchmove"):
            scope.listen(node, event, self._keep_for_drag)
        scope.listen(window, "blur", lambda _: self._cancel())

    def _report(self, phase: Phase, event: Any) -> None:
        box = self._node.getBoundingClientRect()
        x = event.clientX - box.left - self._node.clientLeft
        y = event.clientY - box.top - self._node.clientTop
        self._handler(Pointer(phase, x, y, event.pointerType == "touch", event.shiftKey))

    def _down(self, event: Any) -> None:
        if event.button != 0 or not event.isPrimary or _is_exempt(event):
            return
        self._cancel()
        self._held = event.pointerId
        with suppress(JsException):  # The pointer may be gone already.
            self._node.setPointerCapture(self._held)
        self._report("down", event)

    def _move(self, event: Any) -> None:
        if self._held is None:
            self._report("leave" if _is_exempt(event) else "hover", event)
        elif event.pointerId == self._held:
            self._report("move", event)

    def _end(self, phase: Phase, event: Any) -> None:
        if event.pointerId == self._held:
            self._held = None
            self._released_at = event.timeStamp
            self._report(phase, event)

    def _cancel(self) -> None:
        if self._held is not None:
            self._held = None
            self._handler(Pointer("cancel", 0, 0))

    def _leave(self, event: Any) -> None:
        if self._held is None:
            self._report("leave", event)

    def _click(self, event: Any) -> None:
        follows_press = event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS
        if event.detail and follows_press and not _is_exempt(event):
            event.stopPropagation()

    def _keep_for_drag(self, event: Any) -> None:
        if self._held is not None and event.cancelable:
            event.preventDefault()


def _is_exempt(event: Any) -> bool:
    return optional(event.target.closest("[data-no-drag]")) is not None
