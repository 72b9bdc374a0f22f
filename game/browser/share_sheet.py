"""The system's own dialog for sending something to another app."""

from asyncio import ensure_future
from collections.abc import Callable

from game.browser.bridge import options, window
from game.browser.scope import Scope


def offer(scope: Scope, text: str, link: str, instead: Callable[[], object]) -> None:
    """Opens the system's share dialog. Calls `instead` if it cannot open, but not if it is canceled."""
    if not hasattr(window.navigator, "share"):
        instead()
        return
    sending = ensure_future(window.navigator.share(options(text=text, url=link)))

    def failed() -> None:
        # InvalidStateError follows a double click, when the first click's dialog is already open.
        if getattr(sending.exception(), "name", "") not in ("AbortError", "InvalidStateError"):
            instead()

    scope.when(sending, lambda _: None, failed)
