"""The patch "lazy-traceback". Pyodide imports these two modules as it starts, but seldom uses them."""

import sys
from typing import Any


def _import_on_first_use(name: str) -> None:
    placeholder = type(sys)(name)

    def attribute(wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
        return getattr(__import__(name), wanted)

    vars(placeholder)["__getattr__"] = attribute
    sys.modules[name] = placeholder


_import_on_first_use("_colorize")
_import_on_first_use("traceback")
