"""localStorage, under our prefix: all of an owner's GitHub Pages sites share one origin."""

from collections.abc import Callable
from contextlib import suppress

from game.browser.bridge import JsException, optional, window

PREFIX = "three-fronts:"


class BrowserShelf:
    """What storage refuses is held in memory, so that play goes on until the page closes."""

    def __init__(self) -> None:
        self.on_trouble: Callable[[str | None], object] = lambda _: None
        """Told why saving is off, and None when it works again."""
        self._unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            text: str | None = optional(window.localStorage.getItem(PREFIX + key))
        except (JsException, AttributeError):
            return None
        return text

    def put(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(PREFIX + key, text)
        except (JsException, AttributeError) as error:
            self._unsaved[key] = text
            full = getattr(error, "name", "") == "QuotaExceededError"
            self.on_trouble("this browser's storage is full" if full else "this browser blocks storage")
        else:
            self._unsaved.pop(key, None)
            if not self._unsaved:
                self.on_trouble(None)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(PREFIX + key)

    def names(self) -> list[str]:
        stored: list[str] = []
        with suppress(JsException, AttributeError):
            stored = window.Object.keys(window.localStorage).to_py()
        return sorted(
            {key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX)} | {*self._unsaved}
        )


SHELF = BrowserShelf()
