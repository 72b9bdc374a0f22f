"""The script of the Bot Lab's worker, and the standard modules that a bot may import."""

import json
import re
from collections.abc import Mapping

from game.lab.isolation import MEMORY_MB, MODULES, TURN_SECONDS
from tools.patches import bot_limits
from tools.site import WWW

SCRIPT = "lab/worker.js"
LIBRARY = "lab/library"
IMPORTS = {*MODULES, "pickle", "unicodedata", "weakref"}
"""The modules that a bot may import, and three that those import on first use."""


def script(pyodide: Mapping[str, bytes], lock: object) -> bytes:
    """Returns www/bot-worker.js with its settings filled in, given Pyodide's files as they ship."""
    # The page joins this script to Pyodide's loader, where `loadPyodide` has a minified name.
    (name,) = re.findall(r"([\w$]+) as loadPyodide", pyodide["pyodide.js"].decode())
    values = {"lock": lock, "memoryBytes": MEMORY_MB * 2**20, "turnMs": TURN_SECONDS * 1000}
    settings = f"{{ loadPyodide: {name}, ...{json.dumps(values)} }}"
    source = (WWW / "bot-worker.js").read_text("utf-8").replace("SETTINGS", settings, 1)
    return (bot_limits.script(pyodide["pyodide.asm.js"].decode()) + source).encode()
