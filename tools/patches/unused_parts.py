"""The patches "asyncio" and "package-loader", which remove slow imports that the page has no use for."""

from collections.abc import Mapping

from tools.patches import enabled, replace, stop

# Pyodide has its own event loop, and a page has no sockets, threads or subprocesses.
_EMPTIED = "base_events graph protocols streams subprocess taskgroups threads transports"
_UNIX_EVENTS = b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n__all__ = ()"
_ASYNCIO_EDITS = (
    # The module, the old text, the new text, and how many times the old text occurs.
    ("events", "import signal\nimport socket\nimport subprocess\n", "", 1),
    ("events", "socket.AF_UNSPEC", "0", 1),
    ("events", "socket.AI_PASSIVE", "1", 1),
    ("events", "subprocess.PIPE", "-1", 6),
    ("futures", "import concurrent.futures\n", "", 1),
    ("futures", "import logging\n", "", 1),
    ("futures", "logging.DEBUG", "10", 1),
    ("runners", "import signal\n", "", 1),
    ("tasks", "import concurrent.futures\n", "", 1),
    ("tasks", "concurrent.futures.FIRST_COMPLETED", "'FIRST_COMPLETED'", 1),
    ("tasks", "concurrent.futures.FIRST_EXCEPTION", "'FIRST_EXCEPTION'", 1),
    ("tasks", "concurrent.futures.ALL_COMPLETED", "'ALL_COMPLETED'", 1),
)
# The site installs no packages. Pyodide uses only these names while it starts.
_PACKAGE_LOADER = b"""\
class Folder:
    def __str__(self): return '/lib'
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
"""


def library_files(stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files that these patches change in the standard library."""
    files: dict[str, bytes] = {}

    def stub(patch: str, name: str, source: bytes, *expected: bytes) -> None:
        if name not in stock or not all(text in stock[name] for text in expected):
            stop(patch, f"{name} has changed.")
        files[name] = source

    if enabled("asyncio"):
        for module in _EMPTIED.split():
            stub("asyncio", f"asyncio/{module}.py", b"__all__ = ()", b"__all__ = ")
        stub("asyncio", "asyncio/unix_events.py", _UNIX_EVENTS, b"\n_DefaultEventLoopPolicy = ")
        for module, old, new, times in _ASYNCIO_EDITS:
            name = f"asyncio/{module}.py"
            files[name] = replace("asyncio", files.get(name, stock[name]).decode(), old, new, times).encode()
    if enabled("package-loader"):
        expected = (b"\nSITE_PACKAGES = ", b" DSO_DIR = ", b"\ndef init_loaded_packages(")
        stub("package-loader", "pyodide/_package_loader.py", _PACKAGE_LOADER, *expected)
    return files
