"""licences.txt: everything that the site ships, with its licence."""

import json
import re
from collections.abc import Iterator

from tools.site import NODE_MODULES, PYSCRIPT, ROOT, WWW

_SHIPPED = ("@pyscript/core", "flag-icons", "workbox-core")
_INSIDE_PYODIDE = """\
Pyodide's interpreter also links these libraries: zlib (Zlib), bzip2 (bzip2-1.0.6), XZ Utils' liblzma
(0BSD), Zstandard (BSD-3-Clause), SQLite (public domain), libffi (MIT), Expat (MIT), mpdecimal
(BSD-2-Clause) and HACL* (MIT)."""


def text() -> str:
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in _sections())


def _sections() -> Iterator[tuple[str, str]]:
    def kept(name: str) -> str:
        return (WWW / "licences" / name).read_text("utf-8")

    yield "Three Fronts (MIT)", (ROOT / "LICENSE").read_text("utf-8")
    source = "Its source is at https://github.com/pyodide/pyodide"
    yield "Pyodide (MPL-2.0)", f"{source}\n\n{_INSIDE_PYODIDE}\n\n{kept('pyodide.txt')}"
    yield "CPython and its standard library (PSF-2.0)", kept("python.txt")
    yield "Emscripten's runtime, with musl (MIT)", kept("emscripten.txt")
    for name in (*_SHIPPED, *_bundled_in_pyscript()):
        folder = NODE_MODULES / name
        package = json.loads((folder / "package.json").read_bytes())
        texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[SC]E*"))]
        yield f"{name} ({package['license']})", "\n".join(texts) or f"By {package['author']}."


def _bundled_in_pyscript() -> list[str]:
    sources = "\n".join(json.loads(next((PYSCRIPT / "dist").glob("core-*.js.map")).read_bytes())["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)/", sources)))
