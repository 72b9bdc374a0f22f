"""The patch "zipimport". It ships as `sitecustomize`, which Python imports before Pyodide's own modules."""

import ast
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from tools.patches import enabled, stop

_SHIPPED = Path(__file__).parent / "shipped"
_ZIPIMPORT_HASH = "18d6e479fc8d"
"""The hash of the two functions that shipped/fast_zipimport.py replaces, as they were when it was written."""


def library_files(stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files that this patch adds to the standard library."""
    if not enabled("zipimport"):
        return {}
    if (found := _hash_of(stock["zipimport.py"], "_get_data", "_get_module_code")) != _ZIPIMPORT_HASH:
        stop("zipimport", f"the functions that it replaces have changed. Their hash is now {found}.")
    return {"sitecustomize.py": (_SHIPPED / "fast_zipimport.py").read_bytes()}


def _hash_of(module: bytes, *functions: str) -> str:
    source = module.decode()
    found = (one for one in ast.parse(source).body if getattr(one, "name", "") in functions)
    text = "".join(ast.get_source_segment(source, one) or "" for one in found)
    return sha256(text.encode()).hexdigest()[:12]
