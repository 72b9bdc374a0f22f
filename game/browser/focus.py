"""Moving focus and scrolling, without disturbing a page that embeds the site."""

from typing import NamedTuple

from game.browser.bridge import FRAMED, Node, document, optional, options, window

FOCUSABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled)"
_PLAYER_EVENTS = ("click", "key", "pointer", "input", "change", "submit", "close", "cancel", "hashchange")


class UnexpectedFocus(NamedTuple):
    """A control or dialog that took focus without the player's doing, as when a battle ends, and when."""

    node: Node
    at: float


last_unexpected: UnexpectedFocus | None = None


def give(node: Node) -> None:
    if (not FRAMED or document.hasFocus()) and node != document.activeElement:
        node.focus(options(preventScroll=True))
        _note_if_unexpected(node)


def open_dialog(box: Node, modal: bool) -> None:
    # In a frame, opening a dialog would scroll the outer page to it. Opening it while inert prevents that.
    box.inert = FRAMED
    box.showModal() if modal else box.show()
    box.inert = False
    wanted = [*box.querySelectorAll("[data-autofocus]"), *(box.querySelectorAll(FOCUSABLE) if FRAMED else ())]
    if first := next((node for node in wanted if node.getClientRects().length), None):
        give(first)
    _note_if_unexpected(box)


def reveal(node: Node) -> None:
    if not FRAMED:
        node.scrollIntoView(options(block="nearest"))
        return
    # In a frame, scrollIntoView would also scroll the outer page, so each ancestor is scrolled here.
    inner = node
    while not inner.matches(":modal") and (parent := optional(inner.parentElement)):
        box, view = node.getBoundingClientRect(), parent.getBoundingClientRect()
        # The root's own box moves as it scrolls.
        top, left = (0, 0) if parent == document.documentElement else (view.top, view.left)
        parent.scrollTop += _least_shift(box.top - top, box.bottom - top - parent.clientHeight)
        parent.scrollLeft += _least_shift(box.left - left, box.right - left - parent.clientWidth)
        inner = parent


def _least_shift(start: float, end: float) -> float:
    """Returns how far to scroll, given how far each edge of the box lies past the same edge of the view."""
    return min(start, end, key=abs) if start * end > 0 else 0


def _note_if_unexpected(node: Node) -> None:
    global last_unexpected
    asked = window.event is not None and window.event.type.startswith(_PLAYER_EVENTS)
    if not asked and document.documentElement.hasAttribute("data-ready"):
        last_unexpected = UnexpectedFocus(node, window.performance.now())
