"""The browser tab: its address, history and title, and the events that come before it closes."""

from collections.abc import Callable

from game.browser import language
from game.browser.bridge import document, options, window
from game.browser.scope import Scope
from game.core.store import PREFIX


def fragment() -> str:
    return str(window.location.hash)


def show(fragment: str, push: bool = False) -> None:
    """Changes the address without opening anything. With `push`, Back returns to the one before."""
    (window.history.pushState if push else window.history.replaceState)(None, "", fragment)


def visit(fragment: str) -> None:
    window.location.hash = fragment


def back() -> None:
    window.history.back()


def on_change(scope: Scope, changed: Callable[[], object]) -> None:
    scope.listen(window, "hashchange", lambda _: changed())


def on_hide(scope: Scope, save: Callable[[], object]) -> None:
    """Calls `save` when the tab is hidden or left. iOS has no `beforeunload`, and may kill a hidden tab."""
    scope.listen(window, "pagehide", lambda _: save())
    scope.listen(document, "visibilitychange", lambda _: save())


def ask_before_leaving(scope: Scope, is_wanted: Callable[[], bool]) -> None:
    scope.listen(window, "beforeunload", lambda event: event.preventDefault() if is_wanted() else None)


def on_stored_elsewhere(scope: Scope, key: str, changed: Callable[[], object]) -> None:
    """Calls `changed` when another tab has written or removed this key."""
    scope.listen(window, "storage", lambda event: event.key == PREFIX + key and changed())


def set_title(title: str) -> None:
    document.title = title


def report_error(report: str) -> None:
    window.console.error(report)


def dismiss_loader() -> None:
    window.dispatchEvent(window.Event.new("three-fronts:started"))


def local_time(seconds: int) -> str:
    """Writes a Unix time as a date and a time of day, in the page's language."""
    style = options(dateStyle="medium", timeStyle="short")
    return str(window.Date.new(seconds * 1000).toLocaleString(language.locale(), style))
