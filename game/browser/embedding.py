"""Keeps the site working in an iframe whose sandbox forbids forms, downloads, printing or new tabs."""

from collections.abc import Callable
from typing import Literal

from game.browser.bridge import FRAMED, Event, JsException, Node, document, optional, options, window
from game.browser.scope import Scope

Forbidden = Literal["download", "print", "tab"]

on_forbidden: Callable[[Forbidden, str], object]
"""Called with what the sandbox forbade, and with the file's text or the address to offer for copying."""

_COMPOSING = 229
_SUBMITS = "form button:not([type=button], [type=reset]), form [type=submit]"


def is_sandboxed() -> bool:
    """A frame cannot read its own sandbox flags, but setting `document.domain` fails only in a sandbox."""
    try:
        if FRAMED:
            document.domain = document.domain
    except JsException:
        return True
    return False


def install(app: Scope, explain: Callable[[Forbidden, str], object]) -> None:
    global on_forbidden
    on_forbidden = explain
    if is_sandboxed():
        app.listen(window, "click", _click)
        app.listen(window, "keydown", _enter)


def _click(event: Event) -> None:
    if event.defaultPrevented:
        return
    if button := optional(event.target.closest(_SUBMITS)):
        _submit(event, button)
    elif link := optional(event.target.closest("a[target=_blank]")):
        event.preventDefault()
        if tab := optional(window.open("")):
            tab.opener = None
            tab.location.href = link.href
        else:
            on_forbidden("tab", link.href)


def _enter(event: Event) -> None:
    """Submits a form that has no button. If it has one, the browser turns Enter into a click on it."""
    field = event.target
    # In an input method, Enter only accepts the composed word. Safari reports that only by the key code.
    entered = getattr(event, "key", "") == "Enter" and not event.isComposing and event.keyCode != _COMPOSING
    if field.matches("form input") and entered and not event.defaultPrevented:
        form = optional(field.closest("form"))
        if form and not optional(form.querySelector(_SUBMITS)):
            _submit(event, field)


def _submit(event: Event, control: Node) -> None:
    """Sends the `submit` event, which the browser never does in a sandbox without `allow-forms`."""
    event.preventDefault()
    form = optional(control.closest("form"))
    if form and (form.hasAttribute("novalidate") or form.reportValidity()):
        unhandled = form.dispatchEvent(window.Event.new("submit", options(bubbles=True, cancelable=True)))
        box = optional(form.closest("dialog"))
        if unhandled and box and form.getAttribute("method") == "dialog":
            box.close(control.value)
