"""Says when saving is off or storage is nearly full, and asks the browser to keep the data."""

from collections.abc import Callable
from time import monotonic

from game.browser import address, persistence
from game.browser.scope import Scope
from game.core.library import SaveId, read_info
from game.core.store import Change, Trouble
from game.core.text import tr
from game.shell import data, notices
from game.shell.data import INCOMING, STORE
from game.shell.screen import Screen

RETRY_MS = 2000
MEASURE_MS = 3000
"""The room is measured this long after a save, so at most this often."""
PLENTY_BYTES = 50_000_000
"""Storage is nearly full when less than a tenth of it is free, and also less than this.

It is also nearly full when the reserve does not fit.
"""
LONG_VISIT_SECONDS = 60
LONG_VALUE_CHARACTERS = 5000


class SavingWatch:
    def __init__(self, app: Scope, screen: Screen) -> None:
        self._app, self._screen = app, screen
        self._is_nearly_full = self._has_asked_to_keep = False
        self._first_save: float | None = None
        self._explain: Callable[[], tuple[str, notices.Choices]] | None = None
        self._notice = app.child()
        self._retry: Scope | None = None
        self._measuring: Scope | None = None
        STORE.on_trouble = self._trouble_changed
        data.DATABASE.on_written = lambda changes: app.run(self._written, changes)
        data.follow(app, lambda _: self._measure_soon() if self._is_nearly_full else None)
        address.on_hide(app, STORE.retry)
        address.on_hide(app, INCOMING.leave_unsaved)

    def _written(self, changes: list[Change]) -> None:
        self._measure_soon()
        self._first_save = self._first_save or monotonic()
        if not self._has_asked_to_keep:
            is_long_visit = monotonic() - self._first_save > LONG_VISIT_SECONDS
            if any(text and (is_long_visit or _is_worth_keeping(key, text)) for key, text, _ in changes):
                self._has_asked_to_keep = True
                persistence.ask_to_keep_data(self._app)

    def _trouble_changed(self, trouble: Trouble | None) -> None:
        if trouble is Trouble.FULL:
            persistence.release_reserve(self._app, STORE.retry)
        self._report()

    def _measure_soon(self) -> None:
        def found(is_nearly_full: bool) -> None:
            self._is_nearly_full = is_nearly_full
            self._report()

        def measured(used: int, most: int) -> None:
            is_short = most - used < min(most // 10, PLENTY_BYTES)
            if self._has_asked_to_keep and not is_short and not STORE.trouble:
                persistence.hold_reserve(self._app, found)
            else:
                found(is_short)

        if not self._measuring or self._measuring.closed:
            self._measuring = self._app.after(MEASURE_MS, lambda: persistence.measure(self._app, measured))

    def _report(self) -> None:
        """Shows one notice at a time. One that was dismissed stays away until there is other news."""
        explain = self._nearly_full if self._is_nearly_full else None
        if STORE.trouble:
            explain = self._full if STORE.trouble is Trouble.FULL else self._blocked
            self._retry_soon()
        if explain != self._explain:
            self._explain = explain
            self._notice.close()
            if explain:
                self._notice = notices.lasting_notice(self._app, explain)

    def _retry_soon(self) -> None:
        def retry() -> None:
            STORE.retry()
            self._report()

        if not self._retry or self._retry.closed:
            self._retry = self._app.after(RETRY_MS, retry)

    def _nearly_full(self) -> tuple[str, notices.Choices]:
        text = tr("This browser’s storage is nearly full. Export your data, and then delete some games.")
        return text, self._ways_to_make_room()

    def _full(self) -> tuple[str, notices.Choices]:
        text = tr(
            "Saving is off: this browser’s storage is full. Saving starts again when there is room. "
            "Until then, export your data before you close this page."
        )
        return text, self._ways_to_make_room()

    def _blocked(self) -> tuple[str, notices.Choices]:
        text = tr(
            "Saving is off: this browser blocks storage. "
            "You can play, but games are lost when this page closes."
        )
        return text, {}

    def _ways_to_make_room(self) -> notices.Choices:
        def export() -> None:
            from game.shell import exporting

            exporting.export(self._screen)

        return {
            tr("Export now"): export,
            tr("Choose what to delete"): lambda: self._screen.go("#/games/delete"),
        }


def _is_worth_keeping(key: str, text: str) -> bool:
    """A finished game is, and so is a long value such as a gradebook. A game that has just begun is not."""
    if save_id := SaveId.of_part(key):
        return key == save_id.info_key and read_info(text).finished
    return len(text) > LONG_VALUE_CHARACTERS
