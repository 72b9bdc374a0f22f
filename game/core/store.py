"""Stored text by key, as this tab sees it: a copy of the database, and the writes on their way to it.

Reading and writing never wait. A write reaches the database a moment later, and only if no other tab has
changed that key in the meantime. docs/maintainers/storage.md describes the whole design.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, Protocol
from zlib import crc32

PREFIX = "three-fronts:"
"""Starts every name in the browser, because all of an owner's GitHub Pages sites share one origin."""

_LARGE = re.compile(r"[a-z]+\.(?:game|large)\.")
_LAST_CHARACTER = "\U0010ffff"

ANY_STAMP = "*"
"""Stands for the stamp of a large value that is removed without having been read."""

Values = dict[str, str | None]
"""Text by key, with None for a key that does not exist."""
Action = Callable[[], object]


class Trouble(Enum):
    FULL = "full"
    BLOCKED = "blocked"


class Change(NamedTuple):
    key: str
    text: str | None
    """None removes the key."""
    replaces: str
    """The stamp of the text that must be stored now for the change to go ahead."""


class Database(Protocol):
    """The browser's IndexedDB, or a stand-in. It answers in the order in which it was asked."""

    def open(self, changed: Callable[[dict[str, bool]], object]) -> tuple[dict[str, str], list[str]]:
        """Returns the small values, and the keys of the large ones.

        From then on it calls `changed` with the keys that another tab writes, and whether each still exists.
        """

    def read(self, keys: list[str], done: Callable[[Values | Trouble], object]) -> None: ...

    def write(self, changes: list[Change], done: Callable[[Values | Trouble], object]) -> None:
        """Makes all the changes or none. It answers with the values that were not as expected, if any."""

    def soon(self, action: Action) -> None:
        """Calls it once the code that is running now has finished, so that its writes go together."""


class Unreadable(NamedTuple):
    key: str
    text: str
    reason: str


def is_large(key: str) -> bool:
    """Large values, such as `balls.game.<id>`, are not read at start-up. `Store.fetch` reads them."""
    return bool(_LARGE.match(key))


def stamp(text: str | None) -> str:
    """Returns a short text that differs whenever the stored text does."""
    return "" if text is None else f"{len(text)}-{crc32(text.encode(errors='replace')):x}"


@dataclass
class _Write:
    """What this tab has put under a key, and the database does not have yet."""

    text: str | None = None
    redo: list[Action] = field(default_factory=list)
    rescue: Action | None = None
    after_writes: bool = False
    sent: dict[str, int] = field(default_factory=dict)
    """The stamps of this tab's own texts that may have been stored, and how many of `redo` each has."""
    saved: int = 0
    """How many of `redo` have reached the database."""

    def note_sent(self) -> None:
        self.sent[stamp(self.text)] = len(self.redo)


class Store:
    def __init__(self, database: Database) -> None:
        self.trouble: Trouble | None = None
        """Why saving is off, if it is."""
        self.on_trouble: Callable[[Trouble | None], object] = lambda _: None
        """Called with the reason when saving stops working, and with None when it works again."""
        self.on_change: list[Callable[[list[str]], object]] = []
        """Each is called with the keys that another tab has changed, once their new values can be read."""
        self._database = database
        self._writes: dict[str, _Write] = {}
        self._when_saved: list[Action] = []
        self._failed_reads: list[Action] = []
        self._is_writing = False
        self._stored, large = database.open(self._changed_elsewhere)
        self._not_fetched = set(large)
        self._sorted_keys = sorted([*self._stored, *large])
        """The keys in the database, so that `names` need not look at thousands of them."""

    def get(self, key: str) -> str | None:
        if write := self._writes.get(key):
            return write.text
        if key in self._not_fetched:
            raise LookupError(f"{key} is large, so it must be fetched before it is read")
        return self._stored.get(key)

    def has(self, key: str) -> bool:
        if write := self._writes.get(key):
            return write.text is not None
        return key in self._stored or key in self._not_fetched

    def names(self, prefix: str = "") -> list[str]:
        known = self._sorted_keys
        keys = known[bisect_left(known, prefix) : bisect_left(known, prefix + _LAST_CHARACTER)]
        if written := [key for key in self._writes if key.startswith(prefix)]:
            keys = [key for key in keys if key not in self._writes]
            keys = sorted(keys + [key for key in written if self._writes[key].text is not None])
        return keys

    def names_holding(self, prefix: str, part: str) -> list[str]:
        """Returns those of `names` whose value is at hand and contains `part`. It is quick with thousands."""
        texts = self._stored | {key: write.text or "" for key, write in self._writes.items()}
        return [key for key in self.names(prefix) if part in texts.get(key, "")]

    def is_fetched(self, keys: Iterable[str]) -> bool:
        return self._not_fetched.isdisjoint(keys)

    def fetch(self, keys: Iterable[str], done: Action) -> None:
        """Calls `done` once all these keys can be read, which may be at once."""
        if missing := [key for key in keys if key in self._not_fetched]:
            self._read(missing, done)
        else:
            done()

    def put(self, key: str, text: str, redo: Action | None = None, rescue: Action | None = None) -> None:
        """If another tab turns out to have written the key first, its value stays.

        This tab's work is then kept by calling the `redo` of each put that was lost, in order, or the
        `rescue` of the latest.
        """
        write = self._writes.setdefault(key, _Write())
        write.text, write.rescue, write.after_writes = text, rescue, False
        write.redo += [redo] if redo else []
        self._database.soon(self._send)

    def remove(self, *keys: str, after_writes: bool = False) -> None:
        """If another tab turns out to have changed one of the keys first, they all stay.

        With `after_writes`, they also stay for as long as storage refuses what has been put in their place.
        """

        def keep_all() -> None:
            for key in keys:
                if key in self._writes and self._writes[key].text is None:
                    del self._writes[key]

        for key in filter(self.has, keys):
            sent = dict.fromkeys(self._writes[key].sent if key in self._writes else (), 0)
            self._writes[key] = _Write(None, [], keep_all, after_writes, sent)
        self._database.soon(self._send)

    def when_saved(self, done: Action) -> None:
        """Calls it once everything that has been put or removed is on the disk, which may be at once."""
        self._when_saved.append(done)
        self._report_saved()

    def unsaved(self) -> list[tuple[str, str | None, list[str]]]:
        """Returns each unfinished write's key and text, and the stamps of the texts that it may replace."""
        found = []
        for key, write in self._writes.items():
            if not write.after_writes:
                write.note_sent()
                found.append((key, write.text, [self._replaced_stamp(key), *write.sent]))
        return found

    def retry(self) -> None:
        """Tries again whatever storage has refused."""
        reads, self._failed_reads = self._failed_reads, []
        for read in reads:
            read()
        self._send()

    def _send(self) -> None:
        if self._is_writing:
            return
        # On a full disk the removals go first, since they are how a person makes room.
        removals = [
            key for key, write in self._writes.items() if write.text is None and not write.after_writes
        ]
        self._write(removals if self.trouble and removals else [*self._writes])

    def _write(self, keys: list[str]) -> None:
        if not keys:
            self._report_saved()
            return
        changes = [Change(key, self._writes[key].text, self._replaced_stamp(key)) for key in keys]
        for key in keys:
            self._writes[key].note_sent()

        def written(answer: Values | Trouble) -> None:
            if isinstance(answer, Trouble):
                self._is_writing = False
                self._set_trouble(answer)
                return
            try:
                if answer:
                    self._take_in(answer)
                else:
                    for key, text, _ in changes:
                        self._note_stored(key, text)
            finally:  # An error in a `redo` must not stop all saving.
                self._is_writing = False
                self._send()

        self._is_writing = True
        self._database.write(changes, written)

    def _replaced_stamp(self, key: str) -> str:
        is_unread = key in self._not_fetched and self._writes[key].text is None
        return ANY_STAMP if is_unread else stamp(self._stored.get(key))

    def _report_saved(self) -> None:
        if not self._writes and not self._failed_reads:
            self._set_trouble(None)
        while self._when_saved and not self._writes:
            self._when_saved.pop(0)()

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.on_trouble(trouble)

    def _read(self, keys: list[str], done: Action) -> None:
        def arrived(answer: Values | Trouble) -> None:
            if isinstance(answer, Trouble):
                self._failed_reads.append(lambda: self._read(keys, done))
                self._set_trouble(answer)
            else:
                self._take_in(answer)
                done()
                self._report_saved()

        self._database.read(keys, arrived)

    def _changed_elsewhere(self, exists: dict[str, bool]) -> None:
        """Reads the keys together, so that a game never appears without its SaveInfo.

        A large value that this tab has not fetched stays that way for as long as it exists.
        """
        unfetched = [key for key in exists if key in self._not_fetched]
        keys = [key for key in exists if not (exists[key] and key in self._not_fetched)]
        self._read(keys, lambda: self._report_change(unfetched))

    def _take_in(self, values: Values) -> None:
        """Notes what the database holds, and keeps this tab's work where another tab has overtaken it."""
        changed, lost = [], []
        for key, text in values.items():
            write, is_first_read = self._writes.get(key), key in self._not_fetched
            if text == self._stored.get(key) and not is_first_read:
                continue
            is_own = write and (write.text == text or stamp(text) in write.sent)
            if write and not is_own and not (is_first_read and write.text is None):
                lost.append(self._writes.pop(key))
                changed.append(key)
            elif not write and not is_first_read:
                changed.append(key)
            self._note_stored(key, text)
        for write in lost:
            for action in [write.rescue] if write.rescue else write.redo[write.saved :]:
                action()
        self._report_change(changed)

    def _note_stored(self, key: str, text: str | None) -> None:
        at = bisect_left(self._sorted_keys, key)
        was_stored = key in self._stored or key in self._not_fetched
        self._sorted_keys[at : at + was_stored] = [] if text is None else [key]
        self._not_fetched.discard(key)
        if text is None:
            self._stored.pop(key, None)
        else:
            self._stored[key] = text
        if (write := self._writes.get(key)) and write.text == text:
            del self._writes[key]
        elif write:
            write.saved = max(write.saved, write.sent.pop(stamp(text), 0))

    def _report_change(self, keys: list[str]) -> None:
        for changed in [*self.on_change] if keys else []:
            changed(keys)
