"""Messages that need no answer: a notice above the screen, a toast, or an announcement to screen readers."""

from collections import deque
from collections.abc import Callable, Mapping

from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core.text import tr
from game.shell import language

Choices = Mapping[str, Callable[[], object]]
"""Each button's name, and what it does."""

_SPOKEN_KEPT = 4
_TOAST_MS = 4000

_spoken = PAGE.find("#spoken")
_notices = PAGE.find("#notices")
_said: deque[Element] = deque()
_app: Scope
_toast: Scope


def install(app: Scope) -> None:
    global _app, _toast
    _app, _toast = app, app.child()


def toast(text: str) -> None:
    """Shows and announces a line for a few seconds, across screens. It moves nothing, and takes no press."""
    global _toast
    _toast.close()
    line = PAGE.find("#shell").add("p", "shell-toast", text)
    line.set("aria-hidden", "true")
    _toast = _app.after(_TOAST_MS, lambda: None)
    _toast.on_close(line.remove)
    announce(text)


def announce(text: str) -> None:
    """Has screen readers say the text. Nothing appears on screen."""
    _said.append(_spoken.add("p", text=text))
    if len(_said) > _SPOKEN_KEPT:
        _said.popleft().remove()


def forget_said() -> None:
    _toast.close()
    while _said:
        _said.pop().remove()


language.on_change.append(forget_said)


def lasting_notice(app: Scope, words: Callable[[], tuple[str, Choices]]) -> Scope:
    """Shows a notice that stays across screens. `words` is called again when the language changes."""
    lasting = app.child()
    line = notice(lasting, *words())

    def word_again() -> None:
        nonlocal line
        if not line.closed:
            line.close()
            line = notice(lasting, *words())

    language.on_change.append(word_again)
    lasting.on_close(lambda: language.on_change.remove(word_again))
    return lasting


def notice(scope: Scope, text: str, choices: Choices | None = None) -> Scope:
    """Shows a line above the screen, which stays usable. Close the returned scope to remove the line."""
    shown = scope.child()
    line = _notices.add("div", "notice")
    shown.on_close(line.remove)
    line.add("p", text=text)
    for name, action in (choices or {}).items():
        shown.on(line.add("button", "shell-button", name), "click", action)
    dismiss = line.add("button", "shell-button dismiss", "×")
    # Translators: Closes a notice.
    dismiss.set("aria-label", tr("Dismiss"))
    shown.on(dismiss, "click", shown.close)
    return shown
