"""The patch "bot-limits": checks the internals that shipped/bot-limits.js relies on."""

from pathlib import Path

from tools.patches import enabled, node, stop

TP_ITERNEXT = 112
"""The offset in bytes of an iterator's `next` function within CPython's PyTypeObject."""

_USED_IN_PYODIDE = [
    f'Module["{name}"]=' for name in ("__PyErr_CheckSignals", "addFunction", "wasmTable", "HEAPU32")
]
# 63 is Py_tp_iternext, which is part of CPython's stable interface.
_CHECK_OFFSET = """
import itertools, json
from pyodide_js import _module
kinds = map(id, (itertools.count, itertools.cycle, type(iter(range(1)))))
same = (_module.HEAPU32[(kind + {offset}) // 4] == _module._PyType_GetSlot(kind, 63) != 0 for kind in kinds)
print(json.dumps(all(same)))
"""


def script(glue: str) -> str:
    """Returns the JavaScript that defines `applyBotLimits`. `glue` is pyodide.asm.js as it ships."""
    if not enabled("bot-limits"):
        return "function applyBotLimits() {}\n"
    for name in _USED_IN_PYODIDE:
        if name not in glue:
            stop("bot-limits", f"Pyodide's script no longer has {name}")
    if not node.run(_CHECK_OFFSET.format(offset=TP_ITERNEXT)):
        stop("bot-limits", f"tp_iternext is no longer at byte {TP_ITERNEXT} of a type.")
    source = (Path(__file__).parent / "shipped/bot-limits.js").read_text("utf-8")
    return source.replace("TP_ITERNEXT", str(TP_ITERNEXT))
