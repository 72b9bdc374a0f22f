"""A control that shows one field of a stored value, and stores what the player sets it to."""

from collections.abc import Callable
from typing import Any

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.stored import Stored
from game.shell import data


def follow(scope: Scope, stored: Stored[Any], changed: Callable[[], object]) -> None:
    """Calls `changed` when another tab has changed a value that `data.stored` returned earlier."""
    data.follow(scope, lambda keys: stored.form.name in keys and changed())


class Setting:
    """The control is a checkbox, a slider, or a button with `aria-pressed`."""

    def __init__(
        self,
        scope: Scope,
        control: Element,
        stored: Stored[Any],
        field: str,
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        self._control, self._stored, self._field, self._changed = control, stored, field, changed
        self._kind = control.get("type")
        self._show()
        follow(scope, stored, self._show)
        if self._kind == "checkbox":
            scope.on(control, "change", lambda: self._store(control.checked))
        elif self._kind == "range":
            scope.on(control, "input", lambda: self._store(int(control.value)))
        else:
            scope.on(control, "click", self.toggle)

    def toggle(self) -> None:
        self._store(not getattr(self._stored.value, self._field))

    def _store(self, value: int) -> None:
        self._stored.update(lambda settings: setattr(settings, self._field, value))
        self._show()
        self._changed()

    def _show(self) -> None:
        value = getattr(self._stored.value, self._field)
        if self._kind == "checkbox":
            self._control.checked = value
        elif self._kind == "range":
            self._control.value = str(value)
        else:
            self._control.set("aria-pressed", value)
