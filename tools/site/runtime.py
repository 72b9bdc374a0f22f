"""The files of Pyodide and PyScript as the site ships them, with the patches applied."""

import re
from pathlib import Path

from tools.patches import pyscript as pyscript_patches
from tools.patches import wasm_exports
from tools.site import PYODIDE, PYSCRIPT

WASM = "pyodide.asm.wasm"


def pyodide() -> dict[str, bytes]:
    loader, glue = (_script(PYODIDE / name) for name in ("pyodide.mjs", "pyodide.asm.mjs"))
    glue, wasm = wasm_exports.patched(loader, glue, (PYODIDE / WASM).read_bytes())
    # The scripts are renamed to .js, because some servers send .mjs with a type that browsers refuse.
    return {"pyodide.js": loader.encode(), "pyodide.asm.js": glue.encode(), WASM: wasm}


def pyscript() -> dict[str, bytes]:
    """Returns the scripts, each before those that import it. The error plugin is imported even when off."""
    (main,) = (PYSCRIPT / "dist").glob("core-*.js")
    others = (PYSCRIPT / "dist/core.js", *(PYSCRIPT / "dist").glob("error-*.js"))
    scripts = {main.name: pyscript_patches.patched(_script(main))} | {p.name: _script(p) for p in others}
    return {name: text.encode() for name, text in scripts.items()}


def _script(path: Path) -> str:
    """Returns a script without the link to its source map, which the site does not ship."""
    return re.sub(r"\n//# sourceMappingURL=\S+\s*$", "\n", path.read_text("utf-8"))
