"""Downloads code or content for a screen. It shows progress, can be cancelled, and explains a failure."""

import re
from collections.abc import Callable, Iterable

from game.browser import content
from game.browser.content import Download
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue
from game.core.text import tr
from game.core.work import Work, finish

_LOOK_EVERY_MS = 300
"""A download that ends within this time never shows its progress bar."""
_ADDED_AT_ONCE = 2
"""More archives than this are added in slices, since each brings style sheets that take a while to read."""
_NOT_FOUND = 404

Place = Callable[[Element], Element]
"""Puts a copy of the progress bar's template on screen, and returns it."""


def _among_notices(template: Element) -> Element:
    line = PAGE.find("#notices").add_copy(template)
    line.toggle("notice", True)
    return line


def fetch(scope: Scope, name: str, done: Callable[[bytes], object]) -> None:
    """`name` is "territory/puzzles.json" for `game/territory/content/puzzles.json`."""
    _Wait(scope, [name], lambda files: done(files[0].take()), _among_notices, lambda: None)


def hold(
    scope: Scope, names: list[str], done: Callable[[list[Download]], object], left: Callable[[], object]
) -> None:
    """Downloads files without copying them into Python, so that they can be passed on to a worker."""
    _Wait(scope, names, done, _among_notices, left)


def with_code(
    scope: Scope,
    parts: Iterable[str],
    then: Callable[[], object],
    place: Place = _among_notices,
    left: Callable[[], object] = lambda: None,
    quiet: bool = False,
) -> None:
    """Calls `then` once the parts' archives have arrived, which may be at once.

    A `quiet` download shows neither its progress nor its failure, for a screen that works without it.
    """
    missing = [part for part in parts if not content.has_code(part)]

    def add(archives: list[Download]) -> Work[None]:
        for part, archive in zip(missing, archives, strict=True):
            content.add_code(part, archive.take())
            yield

    def arrived(archives: list[Download]) -> None:
        if len(archives) > _ADDED_AT_ONCE:
            scope.work(add(archives), lambda _: then())
        else:
            finish(add(archives))
            then()

    _Wait(scope, [*map(content.archive_of, missing)], arrived, None if quiet else place, left)


class _Wait:
    def __init__(
        self,
        scope: Scope,
        names: list[str],
        done: Callable[[list[Download]], object],
        place: Place | None,
        left: Callable[[], object],
    ) -> None:
        self._scope = scope.child()
        self._done, self._place, self._left = done, place, left
        self._parts: list[Element] = []
        self._tries = {name: self._scope.child() for name in names}
        self._downloads = [Download(self._tries[name], name, False, self._settle) for name in names]
        self._scope.after(_LOOK_EVERY_MS, self._look)
        self._settle()

    def _settle(self) -> None:
        if all(download.arrived for download in self._downloads):
            self._scope.close()
            self._done(self._downloads)
        elif any(download.fault for download in self._downloads):
            self._show()

    def _look(self) -> None:
        self._show()
        if not all(download.arrived or download.fault not in ("", "stalled") for download in self._downloads):
            self._scope.after(_LOOK_EVERY_MS, self._look)

    def _show(self) -> None:
        if not self._place:
            return
        if not self._parts:
            box = self._place(PAGE.find("#download"))
            self._scope.on_close(box.remove)
            self._parts = [box, *box.all("p, progress, [data-do=retry], [data-do=reload]")]
            self._scope.actions(box, {"retry": self._retry, "reload": self._reload, "leave": self._leave})
        box, text, bar, retry, reload = self._parts
        downloads = self._downloads
        faulty = next((download for download in downloads if download.fault), None)
        text.text(_cause(faulty) if faulty else _what([one.name for one in downloads]))
        box.toggle("failed", bool(faulty))
        bar.show(not faulty)
        bar.set("value", f"{sum(one.received for one in downloads) / sum(one.size for one in downloads):.2f}")
        retry.show(bool(faulty))
        reload.show(bool(faulty and faulty.status == _NOT_FOUND))

    def _retry(self, _arg: str) -> None:
        for index, download in enumerate(self._downloads):
            if download.fault:
                self._tries[download.name].close()
                self._tries[download.name] = attempt = self._scope.child()
                self._downloads[index] = Download(attempt, download.name, True, self._settle)
        self._look()

    def _reload(self, _arg: str) -> None:
        content.reload_page()

    def _leave(self, _arg: str) -> None:
        self._scope.close()
        self._left()


def _what(names: list[str]) -> str:
    """Says what is being downloaded. A section that brings a game with it is named, and not the game."""
    parts = [re.split("[-./]", name)[0] for name in names]
    games = [game for game in catalogue.games() if game.name in parts]
    if len(games) > 1:
        return tr("Downloading the games…")
    if section := next((one for one in catalogue.sections() if one.name in parts), None):
        return section.downloading()
    if not games:
        return tr("Downloading the language…") if "locales" in parts else tr("Downloading…")
    if "/" in names[0] and games[0].downloading_content:
        return games[0].downloading_content()
    # Translators: {game} is a game's title, such as Territory.
    return tr("Downloading {game}…", game=games[0].title())


def _cause(download: Download) -> str:
    match download.fault:
        case "stalled":
            return tr("The download is stuck. Check your connection, then retry.")
        case "incomplete":
            return tr("Only part of the download arrived. Check your connection, then retry.")
        case "refused" if download.status == _NOT_FOUND:
            return tr("A file was not found (error 404). The site may have been updated, so try reloading.")
        case "refused":
            # Translators: {status} is a code, such as 503.
            return tr("The site had a problem (error {status}). Retry in a moment.", status=download.status)
    if download.on_first_use:
        return tr("This part works offline only after you have opened it once with a connection.")
    return tr("The site cannot be reached. Check your connection, then retry.")
