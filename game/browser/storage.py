"""The browser's three kinds of storage: IndexedDB, localStorage and sessionStorage."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.browser.bridge import JsException, create_once_callable, create_proxy, optional, window
from game.core.store import PREFIX, Action, Change, Trouble, Values, is_large, stamp

if TYPE_CHECKING:
    from js import Storage

Answer = Callable[[Values | Trouble], object]


class IndexedDatabase:
    """The Database that holds everything a person makes. www/database.js does the work."""

    def __init__(self) -> None:
        self._soon: dict[Action, None] = {}
        self._run_soon = create_proxy(self._run)

    def open(self, changed: Callable[[dict[str, bool]], object]) -> tuple[dict[str, str], list[str]]:
        listener = create_proxy(lambda news: changed(json.loads(news)))
        small, large = json.loads(window.threeFrontsDatabase.open(listener).to_bytes())
        return small, large

    def read(self, keys: list[str], done: Answer) -> None:
        self._ask(False, [(key, is_large(key)) for key in keys], done)

    def write(self, changes: list[Change], done: Answer) -> None:
        self._ask(True, [(key, is_large(key), text, stamp(text), old) for key, text, old in changes], done)

    def soon(self, action: Action) -> None:
        if not self._soon:
            window.setTimeout(self._run_soon, 0)
        self._soon[action] = None

    def _run(self) -> None:
        while self._soon:
            self._soon.popitem()[0]()

    def _ask(self, is_write: bool, rows: object, done: Answer) -> None:
        def answered(text: str) -> None:
            answer = json.loads(text)
            done(Trouble(answer) if isinstance(answer, str) else answer)

        window.threeFrontsDatabase.ask(json.dumps([is_write, rows]), create_once_callable(answered))


class WebStorage:
    """localStorage, or sessionStorage for this tab only, under our prefix."""

    def __init__(self, this_tab_only: bool = False) -> None:
        self._this_tab_only = this_tab_only

    @property
    def _area(self) -> Storage:
        """Merely touching it throws where it is blocked."""
        return window.sessionStorage if self._this_tab_only else window.localStorage

    def get(self, key: str) -> str | None:
        try:
            text: str | None = optional(self._area.getItem(PREFIX + key))
        except (JsException, AttributeError):
            return None
        return text

    def put(self, key: str, text: str) -> Trouble | None:
        try:
            self._area.setItem(PREFIX + key, text)
        except (JsException, AttributeError) as error:
            return Trouble.FULL if getattr(error, "name", "") == "QuotaExceededError" else Trouble.BLOCKED
        return None

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._area.removeItem(PREFIX + key)

    def names(self) -> list[str]:
        stored: list[str] = []
        with suppress(JsException, AttributeError):
            stored = window.Object.keys(self._area).to_py()
        return [key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX)]


class TabDatabase:
    """The Database of what outlives a reload or a crash of this tab, and goes when the tab is closed."""

    def __init__(self) -> None:
        self._storage = WebStorage(this_tab_only=True)

    def open(self, changed: Callable[[dict[str, bool]], object]) -> tuple[dict[str, str], list[str]]:
        return {key: self._storage.get(key) or "" for key in self._storage.names()}, []

    def read(self, keys: list[str], done: Answer) -> None:
        done({key: self._storage.get(key) for key in keys})

    def write(self, changes: list[Change], done: Answer) -> None:
        """Writes all that fits, so that a gradebook that is too large cannot keep out a pupil's sign-in."""
        trouble = None
        for key, text, _ in changes:
            if text is None:
                self._storage.remove(key)
            else:
                trouble = self._storage.put(key, text) or trouble
        done(trouble or {})

    def soon(self, action: Action) -> None:
        action()
