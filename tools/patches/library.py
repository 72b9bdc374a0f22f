"""The page's standard library, and the patch "library", which keeps only the modules that are imported.

The build finds those by importing them in Pyodide. So shipped code must name each standard module that it
needs in an `import` statement, even one that another standard module would import on first use.
"""

import ast
import sys
from collections.abc import Iterable, Mapping

from tools.patches import dataclass_methods, enabled, node, pyscript, startup, stop, unused_parts
from tools.site import cache
from tools.site.zips import unzipped

Files = dict[str, bytes]

# This script lists the files that the imports load. It also makes a dataclass, a traceback and a warning,
# as the page does, because the standard library imports some modules only when they are first needed.
_TRACE = """
import dataclasses, importlib, json, sys, traceback, typing, warnings
def files_after(names):
    for name in names:
        importlib.import_module(name)
    origins = (getattr(getattr(module, "__spec__", None), "origin", "") for module in [*sys.modules.values()])
    return [str(origin).partition(".zip/")[2] for origin in origins]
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
shared, parts, loaded = files_after({shared!r}), {{}}, set(sys.modules)
for part, names in {parts!r}.items():
    parts[part] = files_after(names)
    for name in set(sys.modules) - loaded:
        del sys.modules[name]
print(json.dumps([shared, parts]))
"""
_OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")
"""The standard library imports these if they exist, but the site never uses them."""
_USED_BY_RUNTIME = {"encodings.cp437", "encodings.ascii", "pyodide.ffi", "pyodide.code", "zipimport"}


def imports(sources: Iterable[bytes]) -> set[str]:
    """Returns every name that the sources import. `from a import b` gives both "a" and "a.b"."""
    names: set[str] = set()
    for source in sources:
        if not (found := cache.place("imports", source)).exists():
            cache.put(found, " ".join(_imported(source)).encode())
        names.update(found.read_text().split())
    return names


def _imported(source: bytes) -> Iterable[str]:
    for statement in ast.walk(ast.parse(source)):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def split(shared: set[str], parts: Mapping[str, set[str]]) -> tuple[Files, dict[str, Files]]:
    """Divides the standard library, given the names that the shared code and each part import.

    Returns the files that every start needs, and for each part the further files that it needs.
    """
    stock = unzipped(node.STOCK_LIBRARY.read_bytes())
    whole = stock | unused_parts.library_files(stock) | dataclass_methods.library_files(stock)
    added = {name: whole[name] for name in whole.keys() - stock.keys()} | startup.library_files(stock)
    # Without the patch "pyscript-package", PyScript imports its own package, and so what that imports.
    at_start = added | ({} if enabled("pyscript-package") else pyscript.package())
    if not enabled("library"):
        return whole | added, {part: {} for part in parts}

    def standard(names: set[str]) -> list[str]:
        paths = {
            name: name.replace(".", "/") for name in names if name.split(".")[0] in sys.stdlib_module_names
        }
        return sorted(
            name for name, path in paths.items() if {f"{path}.py", f"{path}/__init__.py"} & whole.keys()
        )

    trace = _TRACE.format(
        shared=standard(shared | imports(at_start.values())) + sorted(_USED_BY_RUNTIME),
        parts={part: standard(names) for part, names in parts.items()},
    )
    first, later = node.run(trace, whole)
    if "dataclasses.py" not in first:
        stop("library", "the trace of imports no longer sees which files Pyodide loads.")
    # Python looks for all of a package's modules in one archive, so a package must not be divided.
    packages = {name.split("/")[0] for name in first}
    first += [name for names in later.values() for name in names if name.split("/")[0] in packages]

    def files(names: Iterable[str]) -> Files:
        return {name: whole[name] for name in names if name in whole and not name.startswith(_OPTIONAL)}

    return files(first) | added, {part: files({*names} - {*first}) for part, names in later.items()}
