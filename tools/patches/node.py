"""Runs Python in Pyodide under Node.js, so that a patch can examine the real interpreter."""

import json
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tools.site import PYODIDE, cache
from tools.site.zips import zipped

STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"


def run(script: str, library: Mapping[str, bytes] | None = None) -> Any:
    """Returns the JSON value that the script prints. `library` replaces Pyodide's standard library."""
    archive = zipped(library, zipfile.ZIP_STORED) if library else STOCK_LIBRARY.read_bytes()
    output = cache.place("traces", script.encode(), archive, (PYODIDE / "pyodide.asm.wasm").read_bytes())
    if not output.exists():
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "library.zip").write_bytes(archive)
            runner = Path(__file__).with_name("run-pyodide.mjs")
            cache.put(output, subprocess.check_output(["node", runner, path], input=script.encode()))
    return json.loads(output.read_bytes())
