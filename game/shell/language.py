"""A change of language opens the screen again. `carry` keeps what its address and saves do not hold."""

import gettext
from collections.abc import Callable
from io import BytesIO
from typing import Any, TypeVar

from game.browser import language
from game.browser.scope import Scope
from game.core import notation, text

T = TypeVar("T")

on_change: list[Callable[[], object]] = []
"""Called on a change of language, for text that is outside the screen."""

_states: dict[str, Callable[[], Any]] = {}
_carried: dict[str, Any] = {}
_settling = False
_from_menu = False


def install(app: Scope, reopen: Callable[[], object], pause: Callable[[], object]) -> None:
    def changed() -> None:
        global _settling, _from_menu
        # If the last change has not settled yet, what it carries is still wanted.
        _carried.update({name: state() for name, state in _states.items()})
        _settling, _from_menu = True, _from_menu or language.menu_has_focus()
        _use_chosen()
        for follow in on_change:
            follow()
        reopen()

    _use_chosen()
    language.on_change(app, changed)
    language.on_menu_opened(app, pause)


def _use_chosen() -> None:
    compiled = language.take_catalogue()
    text.use(gettext.GNUTranslations(BytesIO(compiled)) if compiled else gettext.NullTranslations())
    notation.use(language.IntlNotation() if compiled else notation.Notation())


def carry(scope: Scope, name: str, state: Callable[[], T]) -> T | None:
    """Returns what `state()` was on this screen just before a change of language, or else None."""
    _states[name] = state
    scope.on_close(lambda: _states.get(name) is state and _states.pop(name))
    carried: T | None = _carried.pop(name, None)
    return carried


def is_changing() -> bool:
    return _settling


def mounted() -> None:
    if _settling:
        language.restore_fields(listening=False)


def settle() -> None:
    """Finishes a change of language, once the reopened screen takes input."""
    global _settling, _from_menu
    if _settling:
        from_menu, _settling, _from_menu = _from_menu, False, False
        language.restore_fields(listening=True)
        if from_menu:
            language.focus_menu()


def forget() -> None:
    """Drops what was carried over, because another address is opening."""
    global _settling, _from_menu
    _settling = _from_menu = False
    _carried.clear()
