"""HTML elements, updated in place. Text is always inserted as text, and never as HTML."""

from __future__ import annotations

from collections.abc import Callable

from game.browser import focus
from game.browser.bridge import Node, document, optional


class Element:
    """One HTML element. It skips a write that repeats its last one, so it is cheap to write on every frame.

    Each Element object remembers only its own writes, so always change a property through the same object.
    """

    __slots__ = ("_node", "_written")

    def __init__(self, node: Node) -> None:
        self._node = node
        self._written: dict[str, object] = {}

    def _is_new(self, slot: str, value: object) -> bool:
        if self._written.get(slot, self) == value:
            return False
        self._written[slot] = value
        return True

    def find(self, selector: str) -> Element:
        if (node := optional(self._node.querySelector(selector))) is None:
            raise LookupError(f"Nothing matches {selector}")
        return Element(node)

    def all(self, selector: str) -> list[Element]:
        return [Element(node) for node in self._node.querySelectorAll(selector)]

    def add(self, tag: str, classes: str = "", text: str = "") -> Element:
        """Appends a new child."""
        node = document.createElement(tag)
        if classes:
            node.className = classes
        if text:
            node.textContent = text
        self._node.append(node)
        return Element(node)

    def add_option(self, value: str, text: str) -> Element:
        """Appends a choice to a `<select>` or an `<optgroup>`."""
        option = self.add("option", text=text)
        option.set("value", value)
        return option

    def add_copy(self, template: Element) -> Element:
        """Appends a copy of the one element in a `<template>`."""
        node = document.importNode(template._node.content.firstElementChild, True)
        self._node.append(node)
        return Element(node)

    def put(self, child: Element, first: bool = False) -> None:
        """Moves an existing element here."""
        (self._node.prepend if first else self._node.append)(child._node)

    def clear(self) -> None:
        self._written.pop("text", None)
        self._node.replaceChildren()

    def remove(self) -> None:
        self._node.remove()

    def text(self, text: str) -> None:
        if self._is_new("text", text):
            self._node.textContent = text

    def get(self, attribute: str) -> str | None:
        return optional(self._node.getAttribute(attribute))

    def set(self, attribute: str, value: str | bool | None) -> None:
        """None removes the attribute. A bool is written as ARIA wants it: "true" or "false"."""
        if not self._is_new(attribute, value):
            return
        if value is None:
            self._node.removeAttribute(attribute)
        else:
            self._node.setAttribute(attribute, str(value).lower() if isinstance(value, bool) else value)

    def show(self, shown: bool = True) -> None:
        self.set("hidden", None if shown else "")

    def enable(self, enabled: bool = True) -> None:
        self.set("disabled", None if enabled else "")

    def toggle(self, name: str, on: bool) -> None:
        """Adds or removes a class."""
        if self._is_new("." + name, on):
            self._node.classList.toggle(name, on)

    def style(self, name: str, value: str) -> None:
        if self._is_new(":" + name, value):
            self._node.style.setProperty(name, value)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        for name, pixels in (("left", x), ("top", y), ("width", width), ("height", height)):
            self.style(name, f"{pixels:.1f}px")

    @property
    def size(self) -> tuple[float, float]:
        return self._node.clientWidth, self._node.clientHeight

    @property
    def value(self) -> str:
        return self._node.value

    @value.setter
    def value(self, value: str) -> None:
        self._node.value = value

    @property
    def checked(self) -> bool:
        return self._node.checked

    @checked.setter
    def checked(self, checked: bool) -> None:
        self._node.checked = checked

    @property
    def has_focus(self) -> bool:
        """Whether this element or one inside it has focus."""
        return self._node.contains(document.activeElement)

    def focus(self, scroll: bool = False) -> None:
        focus.give(self._node)
        if scroll:
            self.reveal()

    def reveal(self) -> None:
        """Scrolls just far enough to bring the element into view."""
        focus.reveal(self._node)

    def click(self) -> None:
        self._node.click()

    def scroll_to_top(self) -> None:
        self._node.scrollTop = 0

    def scroll_to_end(self) -> None:
        self._node.scrollTop = self._node.scrollHeight

    @property
    def is_open(self) -> bool:
        return self._node.open

    def open(self, modal: bool = True) -> None:
        """Opens a `<dialog>`. A modal one keeps focus inside, and gives it back on close.

        Focus starts on its `data-autofocus` element, or else on its first control.
        """
        if not self.is_open:
            focus.open_dialog(self._node, modal)

    def close(self) -> None:
        self._node.close()


class Rows:
    """Child elements that are reused from one update to the next, so that no tap or focus is lost."""

    def __init__(self, parent: Element, make: Callable[[Element], tuple[Element, ...]]) -> None:
        """`make` appends one row to the parent, and returns the row followed by any of its parts."""
        self._parent = parent
        self._make = make
        self._rows: list[tuple[Element, ...]] = []

    def resize(self, count: int) -> list[tuple[Element, ...]]:
        while len(self._rows) < count:
            self._rows.append(self._make(self._parent))
        while len(self._rows) > count:
            self._rows.pop()[0].remove()
        return self._rows


PAGE = Element(document.documentElement)
