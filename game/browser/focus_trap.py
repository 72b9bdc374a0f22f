"""Keeps the Tab key inside a modal dialog."""

from game.browser.bridge import Event, document, optional
from game.browser.focus import FOCUSABLE
from game.browser.scope import Scope

_PRECEDING, _FOLLOWING = 2, 4


def wrap_focus_in_dialogs(scope: Scope) -> None:
    """Makes Tab go from a dialog's last control to its first. The browser would go to its address bar."""

    def wrap(event: Event) -> None:
        if getattr(event, "key", "") != "Tab" or not (box := optional(event.target.closest("dialog:modal"))):
            return
        nodes = box.querySelectorAll(FOCUSABLE)
        stops = [node for node in nodes if node.tabIndex >= 0 and node.getClientRects().length]
        if not stops:
            return
        edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
        focused = document.activeElement
        same_group = getattr(edge, "type", "") == "radio" and edge.name == getattr(focused, "name", "")
        # A heading can have focus too, and may come before the first tab stop or after the last.
        beyond = _PRECEDING if event.shiftKey else _FOLLOWING
        if focused == edge or same_group or edge.compareDocumentPosition(focused) & beyond:
            event.preventDefault()
            other.focus()

    scope.listen(document, "keydown", wrap)
