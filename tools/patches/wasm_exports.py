"""The patch "wasm-exports".

Pyodide's WebAssembly exports 8,500 names for compiled packages to link to. On every start Pyodide wraps each
one and enters it in three tables. The site loads no such package, so this keeps only the names that
Pyodide's JavaScript mentions. "Glue" is Emscripten's word for the script that starts the WebAssembly.
"""

import re
from collections.abc import Collection, Iterator

from tools.patches import enabled, replace, stop

_USED_BY_THE_SOAK_TEST = "hiwire_num_refs"
USED_BY_THE_BOT_WORKER = {
    *("PyBytes_FromStringAndSize", "PyBytes_AsString", "PyBytes_Size", "PyObject_CallOneArg", "Py_DecRef"),
    *("dump_traceback", "sbrk", "emscripten_stack_get_current", "_emscripten_stack_restore"),
}
_EXPORT_SECTION = 7
_BINDING = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;')
_GLUE_EDITS = {
    # These two calls only give a linked package the addresses of functions.
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    # Pyodide would compile a small module to link each OpenGL function.
    "if(entry.value==-1){var value=": "if(/^emscripten_(web)?gl/.test(symName))entry.value=0;else "
    "if(entry.value==-1){var value=",
}


def patched(loader: str, glue: str, wasm: bytes) -> tuple[str, bytes]:
    """Returns the glue and the WebAssembly."""
    if enabled("eager-compile"):
        glue = replace(
            "eager-compile",
            glue,
            "async function _createPyodideModule(",
            "const _createPyodideModule=(async function(",
        )
        glue = replace(
            "eager-compile",
            glue,
            "}export default _createPyodideModule",
            "});export default _createPyodideModule",
        )
    if not enabled("wasm-exports"):
        return glue, wasm
    for old, new in _GLUE_EDITS.items():
        glue = replace("wasm-exports", glue, old, new)
    glue = _without_unused_bindings(glue, loader)
    return glue, _exporting_only(wasm, _words(glue + loader))


def _words(script: str) -> set[str]:
    return {*re.findall(r"[\w$]+", script)}


def _without_unused_bindings(glue: str, loader: str) -> str:
    """Removes each unused export's variable from the glue: its name in one long `var`, and its assignment."""
    if not (exports := dict(_BINDING.findall(glue))):
        stop("wasm-exports", "Pyodide's script assigns its exports in a new way.")
    declaration = max(re.findall(r"var [\w$,]+;", glue), key=len)
    rest = _BINDING.sub("", glue.replace(declaration, ""))
    words = _words(rest + loader) | {_USED_BY_THE_SOAK_TEST, *USED_BY_THE_BOT_WORKER}
    unused = {name for name, export in exports.items() if name not in words and export not in words}
    kept = (name for name in declaration[4:-1].split(",") if name not in unused)
    glue = glue.replace(declaration, f"var {','.join(kept)};")
    return _BINDING.sub(lambda found: "" if found[1] in unused else found[0], glue)


def _exporting_only(wasm: bytes, names: Collection[str]) -> bytes:
    """Rewrites the export section. After a header of 8 bytes, a section starts with its kind and length."""
    start = 8
    while True:
        length, body = _read_number(wasm, start + 1)
        if wasm[start] == _EXPORT_SECTION:
            break
        start = body + length
    kept = [entry for name, entry in _exports(wasm, body) if name in names]
    section = _encode_number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _encode_number(len(section)) + section + wasm[body + length :]


def _exports(wasm: bytes, at: int) -> Iterator[tuple[str, bytes]]:
    """Yields each export's name and its whole entry, which holds the name, a kind byte and an index."""
    count, at = _read_number(wasm, at)
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)
        yield wasm[name : name + length].decode(), wasm[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Reads a number in LEB128 (seven bits a byte, lowest first). Returns it and the position after it."""
    if data[at] < 128:
        return data[at], at + 1
    higher, end = _read_number(data, at + 1)
    return data[at] - 128 + (higher << 7), end


def _encode_number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _encode_number(number >> 7)
