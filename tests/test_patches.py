"""Each patch to the runtime stops the build when its target has changed."""

import pytest

from tools import patches
from tools.patches import (
    bot_limits,
    bytecode,
    dataclass_methods,
    node,
    pyscript,
    startup,
    unused_parts,
    wasm_exports,
)
from tools.site import PYODIDE, PYSCRIPT
from tools.site.zips import unzipped


@pytest.fixture(autouse=True)
def all_patches(monkeypatch):
    monkeypatch.delenv("PATCHES", raising=False)


@pytest.fixture(scope="module")
def stock():
    return unzipped(node.STOCK_LIBRARY.read_bytes())


def stops(patch):
    return pytest.raises(SystemExit, match=f"'{patch}' no longer fits(?s:.*)PATCHES=-{patch}")


@pytest.mark.parametrize(
    ("patch", "module", "file", "text"),
    [
        ("asyncio", unused_parts, "asyncio/events.py", b"socket.AI_PASSIVE"),
        ("dataclasses", dataclass_methods, "dataclasses.py", b"exec(txt"),
        ("zipimport", startup, "zipimport.py", b"file_offset, time, date"),
    ],
)
def test_a_changed_standard_module_stops_the_build(stock, patch, module, file, text):
    assert module.library_files(stock)
    with stops(patch):
        module.library_files(stock | {file: stock[file].replace(text, b"changed")})


@pytest.mark.parametrize(
    ("patch", "text"), [("pyscript-cache", "{indexURL:"), ("pyscript-package", "as _os")]
)
def test_a_changed_pyscript_stops_the_build(patch, text):
    script = next((PYSCRIPT / "dist").glob("core-*.js")).read_text("utf-8")
    with stops(patch):
        pyscript.patched(script.replace(text, "changed"))


def test_a_changed_pyodide_stops_the_build(monkeypatch):
    glue = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    with stops("wasm-exports"):
        wasm_exports.patched("", glue.replace("updateGOT(origExports)", "changed"), b"")
    with stops("bot-limits"):
        bot_limits.script(glue.replace("__PyErr_CheckSignals", "changed"))
    monkeypatch.setattr(bot_limits, "TP_ITERNEXT", bot_limits.TP_ITERNEXT - 4)
    with stops("bot-limits"):
        bot_limits.script(glue)


def test_bytecode_in_another_format_stops_the_build(monkeypatch):
    if not bytecode.compiler_ready("bytecode"):
        pytest.skip("There is no compiler on this machine.")
    monkeypatch.setattr(node, "run", lambda script: [0, 0, 13, 10])
    with stops("bytecode"):
        bytecode.compiler_ready("bytecode")


def test_a_mistyped_setting_lists_the_patches(monkeypatch):
    monkeypatch.setenv("PATCHES", "-bytcode")
    with pytest.raises(SystemExit, match="bytecode, library"):
        patches.enabled("bytecode")
