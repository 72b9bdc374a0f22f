"""The patch "bytecode". It compiles with pyodide-build, which needs the same Python version as the page."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from tools.patches import enabled, node, stop
from tools.site import CACHE
from tools.site.cache import place, put
from tools.site.zips import unzipped, zipped

PYTHON = "3.14"
REQUIREMENTS = Path(__file__).with_name("compiler-requirements.txt")
COMPILER = CACHE / "compiler"
"""The virtual environment that holds pyodide-build."""
SETTINGS = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
"""These leave out docstrings and the column numbers of tracebacks, which makes the download smaller."""

_PRINT_FORMAT = "import importlib.util; print(list(importlib.util.MAGIC_NUMBER))"


def compile_all(archives: Mapping[str, Mapping[str, bytes]]) -> dict[str, dict[str, bytes]]:
    """Returns each archive's files as bytecode, or as source if there is no compiler."""
    if not (enabled("bytecode") and compiler_ready("bytecode")):
        return {archive: dict(files) for archive, files in archives.items()}
    recipe = str(SETTINGS).encode() + REQUIREMENTS.read_bytes()
    sources = {name: data for files in archives.values() for name, data in files.items()}
    places = {name: place("bytecode", recipe, name.encode(), data) for name, data in sources.items()}
    if new := {name: data for name, data in sources.items() if not places[name].exists()}:
        for name, bytecode in _compile(new).items():
            put(places[name.removesuffix("c")], bytecode)
    return {
        archive: {f"{name}c": places[name].read_bytes() for name in files}
        for archive, files in archives.items()
    }


def compiler_ready(patch: str) -> bool:
    """Returns whether there is a compiler. Stops the build if Pyodide cannot read its bytecode."""
    if not _install_compiler():
        return False
    ours = subprocess.check_output([COMPILER / "bin/python", "-c", _PRINT_FORMAT], text=True)
    if ours.strip() != str(node.run(_PRINT_FORMAT)):
        stop(patch, f"Pyodide does not use the bytecode format of the Python in {COMPILER}.")
    return True


def _compile(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sources.zip"
        path.write_bytes(zipped(sources))
        command = [str(COMPILER / "bin/pyodide"), "py-compile", "--silent", str(path)]
        subprocess.run(command, check=True, env={**os.environ, **SETTINGS})
        return unzipped(path.read_bytes())


@cache
def _install_compiler() -> bool:
    """Installs pyodide-build unless it is there already, and returns whether that worked."""
    installed = COMPILER / REQUIREMENTS.name
    if installed.exists() and installed.read_bytes() == REQUIREMENTS.read_bytes():
        return True
    for python in _interpreters():
        if _succeeds(python, "-m", "venv", "--clear", COMPILER) and _succeeds(
            COMPILER / "bin/python", "-m", "pip", "install", "--requirement", REQUIREMENTS
        ):
            shutil.copy(REQUIREMENTS, installed)
            return True
    print(f"Python {PYTHON} with pyodide-build could not be installed. The site will start more slowly.")
    return False


def _interpreters() -> Iterator[str | Path]:
    """Yields each Python of the right version: from PATH, then from micromamba, then from uv."""
    if found := shutil.which(f"python{PYTHON}"):
        yield found
    prefix = CACHE / "python"
    if _succeeds(
        "micromamba", "create", "--yes", "--prefix", prefix, "-c", "conda-forge", f"python={PYTHON}"
    ):
        yield prefix / "bin/python"
    if _succeeds(
        sys.executable, "-m", "uv", "python", "install", "--no-bin", "--install-dir", prefix, PYTHON
    ):
        yield from prefix.glob(f"*/bin/python{PYTHON}")


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=600).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False
