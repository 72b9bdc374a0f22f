"""The two Python archives: game/, and as much of the standard library as is imported."""

import ast
import hashlib
import io
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from tools.site import CACHE, PYODIDE, PYSCRIPT, ROOT, compiler

HEADLESS = {"__main__", "arguments", "commands", "gtp", "measure"}
"""Modules and packages that only the command line uses."""

# The library imports some modules only when it first needs them, so use what the page uses.
_TRACE = """
import dataclasses, importlib, sys, traceback, typing, warnings
for name in {names!r}:
    importlib.import_module(name)
@dataclasses.dataclass(frozen=True, slots=True)
class Sample:
    field: "list[int]"
typing.get_type_hints(Sample)
for mistake in ("sys.pth", "[][1] + 1", "é"):
    try:
        eval(mistake)
    except Exception as error:
        traceback.format_exception(error)
warnings.formatwarning("", Warning, "", 1)
for module in list(sys.modules.values()):
    print(str(getattr(getattr(module, "__spec__", None), "origin", "")).partition(".zip/")[2])
"""
_OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")
"""Imported at start-up if they are there, and never used."""
_UNUSED_ASYNCIO = "base_events graph protocols streams subprocess taskgroups threads transports"
"""asyncio imports all its parts. Pyodide has its own loop and a page has no sockets, so these ship empty."""
_NO_UNIX_LOOP = b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy; __all__ = ()"
_NEVER_IMPORTED = {"fs", "media", "web"}
_USED_BY_RUNTIME = {"encodings.cp437", "encodings.ascii", "pyodide.ffi", "pyodide.code", "zipimport"}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Without dates, so that the same files give the same hash."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def game_sources() -> dict[str, bytes]:
    paths = (path.relative_to(ROOT) for path in (ROOT / "game").rglob("*.py"))
    return {p.as_posix(): (ROOT / p).read_bytes() for p in paths if not HEADLESS & {*p.with_suffix("").parts}}


def compiled(sources: Mapping[str, bytes]) -> bytes:
    return zipped(unzipped(compiler.compile_archive(zipped(sources))))


def standard_library(sources: Iterable[bytes]) -> bytes:
    """With PyScript's own package, which would otherwise be compiled on every start."""
    extra = {"sitecustomize.py": Path(__file__).with_name("startup.py").read_bytes()}
    extra |= {f"asyncio/{part}.py": b"__all__ = ()" for part in _UNUSED_ASYNCIO.split()}
    extra["asyncio/unix_events.py"] = _NO_UNIX_LOOP
    for path in sorted((PYSCRIPT / "src/stdlib/pyscript").glob("*.py")):
        if path.stem not in _NEVER_IMPORTED:
            extra[f"pyscript/{path.name}"] = path.read_bytes()
    names = sorted(_standard_imports([*sources, *extra.values()]) | _USED_BY_RUNTIME)
    trace = _TRACE.format(names=names)
    whole = (PYODIDE / "python_stdlib.zip").read_bytes()
    recipe = f"{trace} {extra} {_OPTIONAL} {compiler.available()} {compiler.SETTINGS}"
    key = hashlib.sha256(recipe.encode() + whole).hexdigest()[:16]
    cached = CACHE / f"stdlib-{key}.zip"
    if not cached.exists():
        runner = Path(__file__).with_name("run-pyodide.mjs")
        used = set(subprocess.check_output(["node", runner], input=trace, encoding="utf-8").split())
        kept = {name: data for name, data in unzipped(whole).items() if name in used}
        archive = compiled(
            {name: data for name, data in kept.items() if not name.startswith(_OPTIONAL)} | extra
        )
        CACHE.mkdir(exist_ok=True)
        cached.write_bytes(archive)
    return cached.read_bytes()


def _standard_imports(sources: Iterable[bytes]) -> set[str]:
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}
