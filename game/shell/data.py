"""This tab's store and library, and the notice that appears when a stored value cannot be read."""

import os
from collections.abc import Callable, Iterable
from time import time
from typing import TypeVar

from game.browser import device
from game.browser.scope import Scope
from game.browser.storage import Answer, IndexedDatabase, TabDatabase, WebStorage
from game.core import catalogue
from game.core.incoming import Incoming
from game.core.library import Library, SaveId
from game.core.store import Change, Store, Trouble, Unreadable, Values
from game.core.stored import Format, Stored
from game.core.text import tr
from game.shell import dialogs, notices

T = TypeVar("T")


class _WatchedDatabase(IndexedDatabase):
    def __init__(self) -> None:
        super().__init__()
        self.on_written: Callable[[list[Change]], object] = lambda _: None
        """Called with the changes that have reached the disk."""

    def write(self, changes: list[Change], done: Answer) -> None:
        def answered(answer: Values | Trouble) -> None:
            done(answer)
            if answer == {}:
                self.on_written(changes)

        super().write(changes, answered)


DATABASE = _WatchedDatabase()
STORE = Store(DATABASE)
TAB = Store(TabDatabase())
"""Values that survive a reload, and go when the tab closes."""
LIBRARY = Library(STORE, lambda: int(time()), lambda: os.urandom(4).hex())
INCOMING = Incoming(LIBRARY, WebStorage(), os.urandom(4).hex())


on_clear: list[Callable[[], object]] = []
"""Called when this tab has cleared some or all of the data, for whatever also holds some of it in memory."""
on_change_of_person: list[Callable[[], object]] = []
"""Called when someone else starts playing, for whatever holds the last person's work in memory."""


def kept_in_tab() -> list[tuple[Store, str]]:
    """Returns the keys of work that is kept for this tab only, such as a shared computer's gradebook."""
    return [(TAB, key) for section in catalogue.sections() for key in TAB.names(f"{section.route}.")]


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


def stored(
    scope: Scope, form: Format[T], changed: Callable[[], object] = lambda: None, store: Store = STORE
) -> Stored[T]:
    """Returns the value that belongs to who is playing. It follows other tabs, and then calls `changed`."""
    value = Stored(store, form.of(LIBRARY.pupil))

    def reload(keys: list[str]) -> None:
        if any(key.partition("~")[0] == value.form.name for key in keys):
            value.reload()
            changed()

    follow(scope, reload)
    for item in value.unreadable:
        # Translators: {reason} is a whole sentence.
        text = tr(
            "Your settings or progress could not be opened. {reason} "
            "Nothing was deleted, and you can still play.",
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
        dialogs.confirm(shown, tr("Delete it?"), tr("You cannot undo this."), tr("Delete"), delete)

    def download() -> None:
        device.download(f"{item.key}.json", item.text, "application/json")

    # Translators: “It”, here and in “Delete it”, is stored data that cannot be opened.
    shown = notices.notice(scope, text, {tr("Download it"): download, tr("Delete it"): ask_to_delete})
