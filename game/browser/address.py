"""The browser tab: its address, history and title, and the events that come before it closes."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser import language
from game.browser.bridge import document, options, window
from game.browser.scope import Scope
from game.core.store import PREFIX


class HistoryOwner(NamedTuple):
    """Whose an entry of the tab's history is."""

    person: str = ""
    assignment: str = ""
    """The address of the assignment for which they had signed in, if any."""


_owner = HistoryOwner()
_last_shown = ""


def fragment() -> str:
    return str(window.location.hash)


def show(fragment: str, push: bool = False) -> None:
    """Changes the address without opening anything. With `push`, Back returns to the one before."""
    global _last_shown
    state = options(**_owner._asdict(), came_from=_last_shown if push else came_from())
    (window.history.pushState if push else window.history.replaceState)(state, "", fragment)
    _last_shown = fragment or "#/"


def came_from() -> str:
    """Returns the address from which this entry of the history was opened, if the same person did that."""
    known = owner()
    return (
        str(getattr(window.history.state, "came_from", "")) if known and known.person == _owner.person else ""
    )


def stamp_with(owner: HistoryOwner) -> None:
    """Sets the owner that `show` and `stamp` record from now on."""
    global _owner
    _owner = owner


def stamp() -> None:
    """Records its owner, and where it was opened from, in an entry that a link or a typed address made."""
    global _last_shown
    if (known := owner()) != _owner:
        before = came_from() if known else _last_shown
        window.history.replaceState(options(**_owner._asdict(), came_from=before), "")
    _last_shown = fragment() or "#/"


def owner() -> HistoryOwner | None:
    state = window.history.state
    return HistoryOwner(state.person, state.assignment) if hasattr(state, "person") else None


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


def reload_on_return(scope: Scope, is_stale: Callable[[], bool]) -> None:
    """Reloads a page that the browser has kept in memory for Back or Forward, if it is stale by then."""
    scope.listen(
        window, "pageshow", lambda event: window.location.reload() if event.persisted and is_stale() else None
    )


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
