"""How much the browser will store for this site, and for how long."""

from collections.abc import Callable

from game.browser.bridge import FRAMED, window
from game.browser.scope import Scope


def deletes_data_by_itself() -> bool:
    """Safari and every browser on iOS delete a site's data after seven days without a visit.

    They delete an iframe's data when they quit. Only a site that is installed as an app is spared.
    """
    agent = window.navigator.userAgent
    is_webkit = "AppleWebKit/" in agent and "Chrome/" not in agent  # On iOS, Chrome calls itself CriOS.
    return is_webkit and (FRAMED or not window.matchMedia("(display-mode: standalone)").matches)


def deletes_data_on_quitting() -> bool:
    return FRAMED and deletes_data_by_itself()


def ask_to_keep_data(scope: Scope) -> None:
    """Asks the browser not to delete the site's data when the disk fills up. Firefox asks the player."""
    if hasattr(window.navigator, "storage"):  # Plain http has none.
        scope.when(window.navigator.storage.persist(), lambda _: None, lambda: None)


def measure(scope: Scope, done: Callable[[int, int], object]) -> None:
    """Calls `done` with the bytes that the site uses and the bytes that it may use, if the browser tells.

    Recent versions of Chrome make up the second figure, so that it always leaves gigabytes free.
    """
    if hasattr(window.navigator, "storage") and hasattr(window.navigator.storage, "estimate"):
        scope.when(window.navigator.storage.estimate(), lambda now: done(now.usage, now.quota), lambda: None)
