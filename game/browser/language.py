"""The language that www/language.js has chosen and downloaded, and `Intl` in that language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.browser import device, focus, offline
from game.browser.bridge import document, optional, options, to_js, window
from game.browser.scope import Scope
from game.core.notation import Notation

if TYPE_CHECKING:
    from js import Formatter

_MENUS = ".language > select"
_chosen = window.threeFrontsLanguage


def locale() -> str:
    """Returns the locale for `Intl`: the chosen language with the browser's region, such as "es-MX"."""
    return _chosen.locale


def take_catalogue() -> bytes | None:
    """Returns the compiled translations, or None for English, and keeps their files for offline use."""
    if (buffer := optional(_chosen.code)) is None:
        return None
    for path in _chosen.paths:
        offline.keep(path)
    return buffer.to_bytes()


def back_to_fixed() -> None:
    """Returns to the language that an assignment set, if a pupil has since chosen another."""
    _chosen.backToFixed()


def on_change(scope: Scope, changed: Callable[[], object]) -> None:
    scope.listen(window, "three-fronts:language", lambda _: changed())


def on_menu_opened(scope: Scope, opened: Callable[[], object]) -> None:
    scope.listen(document, "mousedown", lambda event: event.target.matches(_MENUS) and opened())


def restore_fields(listening: bool) -> None:
    """Restores what was typed before the language changed. With `listening`, the fields also send events."""
    window.threeFrontsTemplates.restoreFields(listening)


def menu_has_focus() -> bool:
    return any(menu.contains(document.activeElement) for menu in document.querySelectorAll(_MENUS))


def focus_menu() -> None:
    """Focuses the Language menu. It tries each one, since a hidden or covered menu ignores the call."""
    for menu in document.querySelectorAll(_MENUS):
        focus.give(menu)


class IntlNotation(Notation):
    def __init__(self) -> None:
        self._locale = locale()
        self._numbers: dict[tuple[int, bool, bool], Formatter] = {}
        self._space = "" if self._locale.partition("-")[0] in ("ja", "zh") else " "

    def number(self, value: float, places: int, signed: bool, percent: bool) -> str:
        if (kind := (places, signed, percent)) not in self._numbers:
            style = options(
                style="percent" if percent else "decimal",
                minimumFractionDigits=places,
                maximumFractionDigits=places,
                signDisplay="exceptZero" if signed else "auto",
            )
            self._numbers[kind] = window.Intl.NumberFormat.new(self._locale, style)
        # Python does the rounding, so that halves round as they do in English. Adding 0.0 turns -0 into 0.
        rounded = round(float(value), places) + 0.0
        return self._numbers[kind].format(rounded / 100 if percent else rounded).replace("-", "−")

    def listed(self, items: list[str]) -> str:
        return self._comma.join(items)

    @cached_property
    def _comma(self) -> str:
        """The language's list separator. It is read between the first two items, as the last has an "and"."""
        return window.Intl.ListFormat.new(self._locale).format(to_js([*"123"])).partition("2")[0][1:]

    def sentences(self, parts: list[str]) -> str:
        return self._space.join(parts)

    def country(self, code: str, english: str) -> str:
        return device.country_name(code)
