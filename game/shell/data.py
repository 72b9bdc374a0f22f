"""This tab's store and library, and the notices that appear when saving or reading fails."""

import os
from collections.abc import Callable, Iterable
from time import time
from typing import TypeVar

from game.browser import address, device
from game.browser.scope import Scope
from game.browser.storage import IndexedDatabase, TabDatabase, WebStorage
from game.core.incoming import Incoming
from game.core.library import Library, SaveId
from game.core.store import Store, Trouble, Unreadable
from game.core.stored import Format, Stored
from game.core.text import tr
from game.shell import dialogs, notices

T = TypeVar("T")

RETRY_MS = 2000
_CLEARED = "cleared"

STORE = Store(IndexedDatabase())
TAB = Store(TabDatabase())
"""Values that survive a reload, and go when the tab closes."""
LIBRARY = Library(STORE, lambda: int(time()), lambda: os.urandom(4).hex())
INCOMING = Incoming(LIBRARY, WebStorage(), os.urandom(4).hex())


on_clear: list[Callable[[], object]] = []
"""Called when the data is cleared, for whatever also holds some of it in memory."""
before_update: list[Callable[[], object]] = []
"""Called before the page reloads for a new release."""
at_risk: list[Callable[[], bool]] = []
"""Each says whether it holds work in memory alone, so that the browser should ask before the page goes."""


def clear() -> None:
    local = WebStorage()
    local.put(_CLEARED, "")  # Other tabs get a storage event for this key.
    for key in local.names():
        local.remove(key)
    for key in STORE.names():
        STORE.remove(key)
    _forget()


def _forget() -> None:
    TAB.remove(*TAB.names())
    for forget in [*on_clear]:
        forget()


def fetch(scope: Scope, keys: Iterable[str], done: Callable[[], object]) -> None:
    """Calls `done` once these large values can be read, unless the scope has closed by then."""
    STORE.fetch(keys, lambda: scope.run(done))


def when_saved(scope: Scope, done: Callable[[], object]) -> None:
    """Calls `done` once all that was stored so far is on the disk. Only then may a screen say "saved"."""
    STORE.when_saved(lambda: scope.run(done))


def follow(scope: Scope, changed: Callable[[list[str]], object]) -> None:
    """Calls `changed` with the keys that another tab writes or removes, until the scope closes."""

    def report(keys: list[str]) -> None:
        scope.run(changed, keys)

    STORE.on_change.append(report)
    scope.on_close(lambda: STORE.on_change.remove(report))


def stored(scope: Scope, form: Format[T], changed: Callable[[], object] = lambda: None) -> Stored[T]:
    """Returns the value that belongs to who is playing. It follows other tabs, and then calls `changed`."""
    value = Stored(STORE, form.of(LIBRARY.pupil))

    def reload(keys: list[str]) -> None:
        if any(key.partition("~")[0] == value.form.name for key in keys):
            value.reload()
            changed()

    follow(scope, reload)
    for item in value.unreadable:
        # Translators: {reason} is a whole sentence. “It” is the stored data.
        text = tr(
            "Your stored settings or progress could not be opened. {reason} "
            "It is kept as it was, and you can play on.",
            reason=item.reason,
        )
        offer_unreadable(scope, text, item)
    return value


def offer_unreadable(scope: Scope, text: str, item: Unreadable) -> None:
    def delete() -> None:
        if save_id := SaveId.at(item.key):
            LIBRARY.delete(save_id)
        STORE.remove(item.key)
        shown.close()

    def ask_to_delete() -> None:
        # Translators: In “Delete it?”, “it” is stored data that cannot be opened.
        dialogs.confirm(shown, tr("Delete it?"), tr("This is for good."), tr("Delete"), delete)

    def download() -> None:
        device.download(f"{item.key}.json", item.text, "application/json")

    # Translators: “It”, here and in “Delete it”, is stored data that cannot be opened.
    shown = notices.notice(scope, text, {tr("Download it"): download, tr("Delete it"): ask_to_delete})


class SavingWatch:
    """Shows one notice while saving is off, and keeps trying until it works."""

    def __init__(self, app: Scope) -> None:
        self._app = app
        self._spell: Scope | None = None
        STORE.on_trouble = self._report
        address.on_hide(app, STORE.retry)
        address.on_hide(app, INCOMING.leave_unsaved)
        address.ask_before_leaving(app, lambda: any(holds_work() for holds_work in at_risk))
        address.on_stored_elsewhere(app, _CLEARED, _forget)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble and self._spell is None:
            self._spell = self._app.child()
            notices.lasting_notice(self._spell, lambda: (_explain(trouble), {}))
            self._retry_later(self._spell)
        elif not trouble and self._spell:
            self._spell.close()
            self._spell = None

    def _retry_later(self, spell: Scope) -> None:
        def retry() -> None:
            STORE.retry()
            self._retry_later(spell)

        spell.after(RETRY_MS, retry)


def _explain(trouble: Trouble) -> str:
    if trouble is Trouble.FULL:
        return tr(
            "Saving is off: this browser's storage is full. You can play, and saving goes on as soon as "
            "there is room. Until then, export your data on the home page before you close this one."
        )
    return tr(
        "Saving is off: this browser blocks storage. You can play, but games are lost when this page closes."
    )
