"""How much the browser will store for this site, and for how long."""

from asyncio import ensure_future
from collections.abc import Callable

from game.browser.bridge import FRAMED, JsException, window
from game.browser.scope import Scope

RESERVE_BYTES = 2_000_000
_RESERVE = "three-fronts:reserve"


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

    Recent versions of Chrome make up the second figure, so there only the reserve shows that room is short.
    """
    if hasattr(window.navigator, "storage") and hasattr(window.navigator.storage, "estimate"):
        scope.when(window.navigator.storage.estimate(), lambda now: done(now.usage, now.quota), lambda: None)


def hold_reserve(scope: Scope, done: Callable[[bool], object]) -> None:
    """Sets some room aside if none is yet, and tells `done` whether storage is too full for it."""

    async def does_not_fit() -> bool:
        try:
            cache = await window.caches.open(_RESERVE)
            # Reading the entry itself would keep its room taken after it is deleted.
            if len(await cache.keys()) == 0:
                await cache.put("reserve", window.Response.new(window.ArrayBuffer.new(RESERVE_BYTES)))
        except JsException as error:
            return error.name == "QuotaExceededError"
        return False

    scope.when(ensure_future(does_not_fit()), done, lambda: None)


def release_reserve(scope: Scope, done: Callable[[], object]) -> None:
    """Gives the room back, so that saving can go on while the person makes more."""

    async def release() -> None:
        await (await window.caches.open(_RESERVE)).delete("reserve")

    scope.when(ensure_future(release()), lambda _: done(), done)
