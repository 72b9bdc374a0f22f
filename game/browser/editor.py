"""The code editor of www/lab-editor.js."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from game.browser.bridge import document, window
from game.browser.content import path_of
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.ui.input import key_name

if TYPE_CHECKING:
    from js import Editor, Event

SCRIPT = "lab/editor.js"


def is_loaded() -> bool:
    return hasattr(window, "threeFrontsEditor")


def load(scope: Scope, loaded: Callable[[], object], failed: Callable[[], object]) -> None:
    """Runs the editor's script. Download it first, since a `<script>` element reports no progress."""
    script = PAGE.find("head").add("script")
    scope.on_close(script.remove)
    scope.on(script, "load", loaded)
    scope.on(script, "error", failed)
    script.set("src", path_of(SCRIPT))


def on_save_key(scope: Scope, save: Callable[[], object]) -> None:
    """Handles Ctrl+S and ⌘+S in place of the browser's Save Page."""

    def handle(raw: Event) -> None:
        is_held = getattr(raw, "ctrlKey", False) or getattr(raw, "metaKey", False)  # Autofill sends no keys.
        if is_held and not (raw.altKey or raw.shiftKey) and key_name(raw.key, raw.code) == "s":
            raw.preventDefault()
            save()

    scope.listen(document.documentElement, "keydown", handle)


class CodeEditor:
    def __init__(
        self,
        scope: Scope,
        box: Element,
        settings: Mapping[str, object],
        changed: Callable[[], object],
        run: Callable[[], object],
        too_long: Callable[[], object],
    ) -> None:
        handlers = map(scope.proxy, (changed, run, too_long))
        self._raw: Editor = window.threeFrontsEditor(box._node, json.dumps(settings), *handlers)
        scope.on_close(lambda: self._raw.destroy())

    def read(self) -> str:
        return self._raw.read()

    def open(self, text: str) -> None:
        """Replaces the text, and starts a new undo history."""
        self._raw.open(text)

    def replace(self, text: str) -> None:
        """Replaces the text, as an edit that can be undone."""
        self._raw.replace(text)

    def mark(self, lines: Mapping[int, str], spans: Sequence[tuple[int, int]]) -> None:
        """Marks lines and spans of characters until the next edit. `lines` has each one's kind of mark."""
        self._raw.mark(json.dumps([[*lines.items()], spans]))

    def focus(self) -> None:
        self._raw.focus()

    def show(self, line: int, focus: bool) -> None:
        self._raw.show(line, focus)
