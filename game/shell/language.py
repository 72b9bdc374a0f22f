"""A change of language opens the screen again. `carry` and `keep` hand over what is in no address or save."""

import gettext
from collections.abc import Callable
from typing import Any, TypeVar

from game.browser import language
from game.browser.scope import Scope
from game.core import notation, text
from game.core.translations import Translations

T = TypeVar("T")

on_change: list[Callable[[], object]] = []
"""Called on a change of language, for text that is outside the screen."""

_states: dict[str, Callable[[], Any]] = {}
_carried: dict[str, Any] = {}
_kept: dict[str, tuple[Any, Scope, Scope]] = {}
"""Each kept object, with its own scope and that of the screen which uses it."""
_app: Scope
_settling = False
_from_menu = False


def install(app: Scope, reopen: Callable[[], object], pause: Callable[[], object]) -> None:
    global _app
    _app = app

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
    text.use(Translations(compiled) if compiled else gettext.NullTranslations())
    notation.use(language.IntlNotation() if compiled else notation.Notation())


def carry(scope: Scope, name: str, state: Callable[[], T]) -> T | None:
    """Returns what `state()` was on this screen just before a change of language, or else None."""
    _states[name] = state
    scope.on_close(lambda: _states.get(name) is state and _states.pop(name))
    carried: T | None = _carried.pop(name, None)
    return carried


def keep(scope: Scope, name: str, make: Callable[[Scope], T]) -> T:
    """Returns the screen's state object, which is the same one after a change of language.

    `make` gets a scope for work that must go on through the change. It closes when the screen is left.
    """
    state: T
    if name in _kept:
        state, life, _ = _kept[name]
    else:
        state = make(life := _app.child())
    _kept[name] = state, life, scope
    scope.on_close(_release)
    return state


def _release() -> None:
    for name, (_, life, user) in [*_kept.items()]:
        if user.closed and not _settling:
            del _kept[name]
            life.close()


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
        _release()
        language.restore_fields(listening=True)
        if from_menu:
            language.focus_menu()


def forget() -> None:
    """Drops what was carried over, because another address is opening."""
    global _settling, _from_menu
    _settling = _from_menu = False
    _carried.clear()
    _release()
