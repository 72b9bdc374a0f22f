"""The patches "pyscript-package" and "pyscript-cache", which edit PyScript's minified script."""

import re

from tools.patches import enabled, replace
from tools.site import PYSCRIPT

_UNUSED_MODULES = {"fs", "media", "web"}


def patched(script: str) -> str:
    if enabled("pyscript-package"):
        # On every start PyScript runs generated code that writes its package to disk and imports it.
        # Emptying the lists that this code is made from leaves nothing to run.
        for old, new in (
            ('["import os as _os","from pathlib import Path as _Path","_path = None"]', "[]"),
            (re.compile(r'\{pyscript:\{"__init__\.py":.*?"\}\}(?=\),\w+\.push\("import pyscript)'), "{}"),
            ('.push("import pyscript as _pyscript")', ".push()"),
            ('["_Path","_path","_os","_pyscript"]', "[]"),
        ):
            script = replace("pyscript-package", script, old, new)
    if enabled("pyscript-cache"):
        # PyScript waits for this cache before it starts, and waits for ever if the browser blocks storage.
        # The site installs no packages, so an empty map can take its place.
        cache = re.compile(r'(?<=lastIndexOf\("/"\)\),l=)new \w+\(`\$\{\w+\}@\$\{\w+\}`\)(?=,p=\{indexURL)')
        script = replace("pyscript-cache", script, cache, "Object.assign(new Map,{sync(){},close(){}})")
        # Its list of mounted folders, which the site never uses, reports an error there too.
        folders = re.compile(r'(?<="storage permissions not granted",\w\w=)new \w+\(\w+\)')
        script = replace("pyscript-cache", script, folders, "new Map")
    return script


def package() -> dict[str, bytes]:
    """Returns the Python files that PyScript imports as it starts. The site itself uses none of them."""
    paths = sorted((PYSCRIPT / "src/stdlib/pyscript").glob("*.py"))
    return {f"pyscript/{path.name}": path.read_bytes() for path in paths if path.stem not in _UNUSED_MODULES}
