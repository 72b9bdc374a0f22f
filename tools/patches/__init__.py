"""Every change that the build makes to Pyodide, CPython and PyScript.

Each patch checks its target first, and stops the build if an update has changed it. PATCHES, in the
environment, turns patches off: `make build PATCHES=none` builds with none, and `PATCHES=-bytecode` with all
but that one. docs/maintainers/performance.md gives what each one saves.
"""

import os
import re
from typing import NoReturn

FOR_SPEED = {
    "bytecode": "Python files are compiled to bytecode, without docstrings.",
    "library": "Standard modules that the site does not import are left out.",
    "asyncio": "asyncio loses its own event loop, sockets, threads and subprocesses.",
    "package-loader": "Pyodide's package loader is replaced by a stub.",
    "dataclasses": "dataclasses uses methods that the build has compiled, and writes no docstrings.",
    "wasm-exports": "The WebAssembly exports only the names that Pyodide's own JavaScript uses.",
    "pyscript-package": "PyScript does not write out and import its Python package.",
    "eager-compile": "Pyodide's script is marked for compiling while it downloads.",
    "zipimport": "zipimport reads each module once, and from memory.",
}
FOR_CORRECTNESS = {
    "pyscript-cache": "PyScript keeps no list of packages or folders in IndexedDB.",
    "bot-limits": "In the Bot Lab's worker, endless iterators check for signals.",
}
DESCRIPTIONS = FOR_SPEED | FOR_CORRECTNESS
"""What each patch changes, by its name. licences.txt prints these sentences."""


def enabled(patch: str) -> bool:
    """Returns whether this build applies the patch."""
    setting = os.environ.get("PATCHES") or "all"
    if setting not in ("all", "none", *(f"-{name}" for name in DESCRIPTIONS)):
        names = ", ".join(DESCRIPTIONS)
        raise SystemExit(f"PATCHES must be all, none, or a minus and one of {names}. It is {setting!r}.")
    assert patch in DESCRIPTIONS
    return setting not in ("none", f"-{patch}")


def stop(patch: str, reason: str) -> NoReturn:
    """Stops the build because the patch no longer fits its target."""
    raise SystemExit(
        f"The patch {patch!r} no longer fits: {reason}\n"
        f"Mend it in tools/patches/, or build without it: make build PATCHES=-{patch}"
    )


def replace(patch: str, text: str, old: str | re.Pattern[str], new: str, times: int = 1) -> str:
    """Returns `text` with `old` replaced. Stops the build unless `old` occurs exactly `times` times."""
    pattern = re.compile(re.escape(old)) if isinstance(old, str) else old
    patched, found = pattern.subn(lambda _: new, text)
    if found != times:
        stop(patch, f"{getattr(old, 'pattern', old)!r} occurs {found} times in its target, not {times}.")
    return patched
