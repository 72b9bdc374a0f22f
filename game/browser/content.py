"""Downloads on demand: a part's code, and the files under its `content/`. www/downloads.js fetches them."""

import json
import sys
from asyncio import ensure_future
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Literal
from zipimport import zipimporter

from game.browser import offline
from game.browser.bridge import optional, window
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue

if TYPE_CHECKING:
    from js import ArrayBuffer

Fault = Literal["", "stalled", "unreachable", "refused", "incomplete"]

_RELEASE = json.loads(PAGE.find("#release")._node.textContent)
RELEASE: str = _RELEASE["id"]


class Download:
    """One file's download, which stops when the scope closes. `fresh` bypasses the browser's cache."""

    def __init__(self, scope: Scope, name: str, fresh: bool, ended: Callable[[], object]) -> None:
        self.name = name
        self.size: int = _RELEASE["files"][name][1]
        self.on_first_use: bool = name in _RELEASE["onFirstUse"]
        """Whether it is kept for offline use only from now on."""
        self._raw = raw = window.threeFrontsDownloads.start(name, fresh)
        scope.on_close(lambda: raw.cancel())
        scope.when(ensure_future(raw.finished), lambda _: ended(), ended)

    @property
    def received(self) -> int:
        return min(self._raw.received, self.size)

    @property
    def fault(self) -> Fault:
        return self._raw.fault or ("stalled" if self._raw.stalled else "")

    @property
    def status(self) -> int:
        return self._raw.status

    @property
    def arrived(self) -> bool:
        return optional(self._raw.bytes) is not None

    def take(self) -> bytes:
        return self.buffer().to_bytes()

    def buffer(self) -> "ArrayBuffer":
        buffer = optional(self._raw.bytes)
        assert buffer is not None
        if self.on_first_use:
            offline.keep(self._raw.path)
        return buffer


def reload_page() -> None:
    window.location.reload()


def parts_of(screen: str, place: str) -> list[str]:
    screens = _RELEASE["screens"]
    return [name.partition(".")[0] for name in screens.get(f"{screen}/{place}") or screens.get(screen, [])]


def totals_of(game: str) -> dict[str, int]:
    """Returns the highest value of each figure on the game's card on the home page."""
    totals: dict[str, int] = _RELEASE["totals"].get(game, {})
    return totals


def path_of(name: str) -> str:
    return str(_RELEASE["files"][name][0])


def archive_of(part: str) -> str:
    return f"{part}.zip.gz"


def has_code(part: str) -> bool:
    return _path(part) in sys.path


def add_code(part: str, archive: bytes) -> None:
    """Makes the archive's modules importable, and adds its screens to the page."""
    if not has_code(part):
        with open(_path(part), "wb") as file:
            file.write(archive)
        sys.path.append(_path(part))
        catalogue.add_archive(_path(part))
        for package in _read(part, "packages.txt").split():  # Their other modules are in an earlier archive.
            import_module(package).__path__.append(f"{_path(part)}/{package.replace('.', '/')}")
        add_screens(part)


def modules_to_import(part: str) -> list[str]:
    """Returns those modules of the part's main screen that are not imported yet, in a workable order."""
    return [module for module in _read(part, "imports.txt").split() if module not in sys.modules]


def add_screens(part: str) -> None:
    """Adds the templates and style sheets in the part's archive to the page."""
    window.threeFrontsScreens.addPart(_read(part, "screens.json"))


def complete_first_screen(root: Element, template: Element) -> Element:
    """Adds the hidden parts to a screen that was shown before Python started, and returns it."""
    window.threeFrontsScreens.complete(root._node, template._node)
    return root


def _read(part: str, name: str) -> str:
    return zipimporter(_path(part)).get_data(name).decode()


def _path(part: str) -> str:
    return f"/lib/{part}.zip"
