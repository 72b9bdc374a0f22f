"""The system's own dialog for sending something to another app."""

from asyncio import ensure_future
from collections.abc import Callable

from game.browser.bridge import options, window
from game.browser.scope import Scope


def exists() -> bool:
    return hasattr(window.navigator, "share")


def offer(scope: Scope, text: str, link: str, done: Callable[[bool], object]) -> None:
    """Opens the system's share dialog. `done` is told whether it worked, but is not called after Cancel."""
    sending = ensure_future(window.navigator.share(options(text=text, url=link)))

    def failed() -> None:
        # InvalidStateError follows a double click, when the first click's dialog is already open.
        if getattr(sending.exception(), "name", "") not in ("AbortError", "InvalidStateError"):
            done(False)

    scope.when(sending, lambda _: done(True), failed)
