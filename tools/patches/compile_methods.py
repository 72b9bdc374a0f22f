"""A script that dataclass_methods.py runs in the page's version of Python.

It imports the modules named in its arguments, and records the methods that `dataclasses` compiles for them.
It prints JSON that maps each module's name to a marshalled dictionary from source text to code.
"""

import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any
from zipfile import ZipFile

from tools.site import PYODIDE


class FakeBrowser:
    """Accepts any attribute or call, so that a page's module can be imported outside a browser."""

    textContent = '{"id": ""}'

    def __getattr__(self, name: str) -> "FakeBrowser":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> "FakeBrowser":
        return self


def main() -> None:
    found: dict[str, dict[str, object]] = {}

    def record(text: str, names: dict[str, Any], made: dict[str, Any]) -> None:
        found.setdefault(names["__name__"], {})[text] = code = compile(text, "<string>", "exec")
        exec(code, names, made)

    # Use Pyodide's copy of dataclasses, because the source that it writes differs between Python releases.
    dataclasses = sys.modules["dataclasses"] = ModuleType("dataclasses")
    exec(ZipFile(PYODIDE / "python_stdlib.zip").read("dataclasses.py"), vars(dataclasses))
    vars(dataclasses)["exec"] = record
    browser: Any = FakeBrowser()
    sys.modules.update(dict.fromkeys(("js", "pyodide", "pyodide.ffi"), browser))
    for name in sys.argv[1:]:
        with suppress(Exception):  # If the import fails, the page compiles these methods as usual.
            import_module(name)
    # Later versions of marshal share objects, so their bytes would depend on what else was imported.
    json.dump({name: marshal.dumps(code, 2).hex() for name, code in found.items()}, sys.stdout)


if __name__ == "__main__":
    main()
