"""The patches that run from `sitecustomize`, which Python imports before any of Pyodide's own modules."""

import ast
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from tools.patches import enabled, stop

_SHIPPED = Path(__file__).parent / "shipped"
_ZIPIMPORT_HASH = "18d6e479fc8d"
"""The hash of the two functions that shipped/fast_zipimport.py replaces, as they were when it was written."""


def library_files(stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files that these patches add to the standard library."""
    modules = []
    if enabled("zipimport"):
        if (found := _hash_of(stock["zipimport.py"], "_get_data", "_get_module_code")) != _ZIPIMPORT_HASH:
            stop("zipimport", f"the functions that it replaces have changed. Their hash is now {found}.")
        modules.append("fast_zipimport")
    if enabled("lazy-traceback"):
        if b"\nimport _colorize\n" not in stock["traceback.py"]:
            stop("lazy-traceback", "traceback.py no longer imports _colorize.")
        modules.append("lazy_traceback")
    # Starting makes little garbage. game/main.py turns the collector on again.
    lines = ["import gc; gc.disable()"] * enabled("gc") + [f"import {module}" for module in modules]
    files = {f"{module}.py": (_SHIPPED / f"{module}.py").read_bytes() for module in modules}
    return files | ({"sitecustomize.py": "\n".join(lines).encode()} if lines else {})


def _hash_of(module: bytes, *functions: str) -> str:
    source = module.decode()
    found = (one for one in ast.parse(source).body if getattr(one, "name", "") in functions)
    text = "".join(ast.get_source_segment(source, one) or "" for one in found)
    return sha256(text.encode()).hexdigest()[:12]
