"""The patch "dataclasses".

For each class, `dataclasses` writes the source of `__init__` and other methods and compiles it, on every
start. The build compiles that source ahead. The page looks the code up by its source text, so a class that
the build missed still works.
"""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tools.patches import bytecode, enabled, node, replace, stop
from tools.site import ROOT, cache

_HERE = Path(__file__).parent


def library_files(stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files that this patch changes in the standard library, or adds to it."""
    if not enabled("dataclasses"):
        return {}
    source = stock["dataclasses.py"].decode()
    for old, new in (
        ("exec(txt, ", "exec(__import__('compiled_methods').find(txt), "),
        ("if not getattr(cls, '__doc__'):", "if False:"),  # The default docstring is slow to make.
    ):
        source = replace("dataclasses", source, old, new)
    lookup = (_HERE / "shipped/compiled_methods.py").read_bytes()
    return {"dataclasses.py": source.encode(), "compiled_methods.py": lookup}


def embed(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the sources, with each module's compiled methods inserted where it imports dataclasses."""
    if not (enabled("dataclasses") and bytecode.compiler_ready("dataclasses")):
        return dict(sources)
    names = {path: path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in sources}
    wanted = sorted(names[path] for path, source in sources.items() if b"@dataclass" in source)
    inputs = [path.read_bytes() for path in (_HERE / "compile_methods.py", node.STOCK_LIBRARY)]
    if not (found := cache.place("methods", *inputs, *(sources[path] for path in sorted(sources)))).exists():
        command = [str(bytecode.COMPILER / "bin/python"), "-B", "-m", "tools.patches.compile_methods"]
        env = {**os.environ, **bytecode.SETTINGS}
        cache.put(found, subprocess.check_output([*command, *wanted], cwd=ROOT, env=env))
    if not (methods := json.loads(found.read_bytes())):
        stop("dataclasses", "Pyodide's dataclasses module passed no source to `exec`.")

    def with_methods(source: bytes, code: str) -> bytes:
        # The call shares a line with the import, so that tracebacks keep their line numbers.
        call = f"__import__('compiled_methods').remember({bytes.fromhex(code)!r}); "
        return source.replace(b"\nfrom dataclasses ", f"\n{call}from dataclasses ".encode(), 1)

    return {
        path: with_methods(source, methods[names[path]]) if names[path] in methods else source
        for path, source in sources.items()
    }
