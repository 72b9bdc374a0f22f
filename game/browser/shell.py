"""What surrounds every screen: notices, questions and the screen reader's announcements."""

from collections.abc import Callable, Mapping
from typing import Any

from game.browser.bridge import document
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope

Choices = Mapping[str, Callable[[], object]]
"""Each button's name, and what it does."""

_SPOKEN_KEPT = 4
_PRECEDING, _FOLLOWING = 2, 4
_FOCUSABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled)"

_spoken = PAGE.find("#spoken")
_notices = PAGE.find("#notices")
_shell = PAGE.find("#shell")


def announce(text: str) -> None:
    """Says it to screen readers only."""
    _spoken.add("p", text=text)
    if _spoken.node.childElementCount > _SPOKEN_KEPT:
        _spoken.node.firstElementChild.remove()


def notice(scope: Scope, text: str, choices: Choices | None = None) -> Scope:
    """A line above the screen that blocks nothing. Close the returned scope to take it away."""
    shown = scope.child()
    line = _notices.add("div", "notice")
    shown.on_close(line.remove)
    line.add("p", text=text)
    for name, action in (choices or {}).items():
        shown.on(line.add("button", "shell-button", name), "click", action)
    dismiss = line.add("button", "shell-button dismiss", "×")
    dismiss.set("aria-label", "Dismiss")
    shown.on(dismiss, "click", shown.close)
    return shown


def dialog(scope: Scope, template: str) -> tuple[Scope, Element]:
    """Opens a copy of a `<dialog>` template as a modal. Closing either of the two closes both."""
    shown = scope.child()
    box = _shell.add_copy(PAGE.find(template))
    shown.on_close(box.remove)
    shown.on_close(box.close)
    shown.on(box, "close", shown.close)
    box.open()
    return shown, box


def ask(scope: Scope, title: str, text: str, choices: Choices, detail: str = "") -> None:
    """A modal question. Put the harmless choice first: it has focus, and Escape chooses it."""
    shown, box = dialog(scope, "#question")
    box.find("h2").text(title)
    box.find("p").text(text)
    box.find("details").show(bool(detail))
    box.find("pre").text(detail)

    def choose(action: Callable[[], object]) -> Callable[[], None]:
        def chosen() -> None:
            shown.close()
            action()

        return chosen

    row = box.find(".shell-choices")
    for name, action in choices.items():
        shown.on(row.add("button", "shell-button", name), "click", choose(action))
    shown.on(box, "cancel", choose(next(iter(choices.values()))), prevent=True)
    row.find("button").focus()


def confirm(scope: Scope, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
    ask(scope, title, text, {"Cancel": lambda: None, yes: action})


def wrap_focus_in_dialogs(scope: Scope) -> None:
    """Tab goes round a modal dialog; left to the browser, it visits the address bar on the way."""

    def wrap(event: Any) -> None:
        if getattr(event, "key", "") != "Tab" or not (box := event.target.closest("dialog:modal")):
            return
        nodes = box.querySelectorAll(_FOCUSABLE)
        stops = [node for node in nodes if node.tabIndex >= 0 and node.getClientRects().length]
        if not stops:
            return
        edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
        focused = document.activeElement
        same_group = getattr(edge, "type", "") == "radio" and edge.name == getattr(focused, "name", "")
        # A heading that was given focus may stand outside the stops.
        beyond = _PRECEDING if event.shiftKey else _FOLLOWING
        if focused == edge or same_group or edge.compareDocumentPosition(focused) & beyond:
            event.preventDefault()
            other.focus()

    scope.listen(document, "keydown", wrap)
