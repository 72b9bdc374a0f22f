"""The crossing into JavaScript."""

from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, jsnull, to_js

__all__ = ["JsException", "create_proxy", "document", "optional", "options", "to_js", "window"]

window: Any = js
document: Any = js.document


def optional(value: Any) -> Any:
    """JavaScript's null arrives as `jsnull`, not None."""
    return None if value is jsnull else value


def options(**values: object) -> Any:
    return to_js(values, dict_converter=window.Object.fromEntries)
