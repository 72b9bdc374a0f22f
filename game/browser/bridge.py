"""JavaScript's globals and Pyodide's helpers, for this package only. Their types are in tools/stubs."""

from typing import TYPE_CHECKING, TypeVar, cast

from js import document, window
from pyodide.ffi import JsException, create_once_callable, create_proxy, jsnull, to_js

if TYPE_CHECKING:
    from js import Event, Node
    from pyodide.ffi import JsNull, JsProxy
else:
    Event = Node = JsProxy = object  # They are used only in annotations.

__all__ = ["FRAMED", "JsException", "create_proxy", "document", "optional", "options", "to_js", "window"]
__all__ += ["Event", "JsProxy", "Node", "create_once_callable"]

T = TypeVar("T")


def _is_framed() -> bool:
    try:
        return window.parent != window
    except JsException:  # Comparing with a parent page of another origin raises an error.
        return True


FRAMED = _is_framed()
"""Whether the site is inside another page's iframe."""


def optional(value: "T | JsNull") -> T | None:
    """Turns JavaScript's null, which arrives as `jsnull`, into None."""
    return None if value is jsnull else cast("T", value)


def options(**values: object) -> JsProxy:
    return to_js(values, dict_converter=window.Object.fromEntries)
