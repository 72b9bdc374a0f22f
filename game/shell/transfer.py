"""Export and import, for a screen that has their buttons and a `.data-note` beside them."""

from collections.abc import Callable

from game import GAMES
from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import catalogue, limits, link_search
from game.shell import content, data, exporting, notices
from game.shell.screen import Screen

_ARCHIVE = "game-data"
"""Holds the modules `clearing` and `importing`: see tools/site/deferred.py."""

_on_import: list[Callable[[], object]] = []
"""An import may end on another screen than the one where it began."""


def with_all_formats(scope: Scope, then: Callable[[], object]) -> None:
    """Calls `then` once `catalogue.formats()`, importing and clearing can be used."""
    parts = [*GAMES, *(section.name for section in catalogue.sections() if not section.on_first_use)]
    content.with_code(scope, [*parts, _ARCHIVE], then)


class Transfer:
    def __init__(self, screen: Screen, root: Element, changed: Callable[[], object]) -> None:
        self._screen, self._root = screen, root
        self._scope = scope = screen.scope
        self._said = scope.child()
        self._notes = [exporting.show_note(scope, note) for note in root.all(".data-note")]
        _on_import.append(changed)
        scope.on_close(lambda: _on_import.remove(changed))
        scope.actions(root, {"export": lambda _: exporting.export(screen)})
        picker = root.find("[type=file]")
        device.on_files(scope, picker, root, self._open_file, self._refuse, limits.EXPORT_BYTES)

    def say(self, text: str, choices: notices.Choices | None = None) -> None:
        self._said.close()
        self._said = notices.notice(self._screen.scope, text, choices)
        for draw in self._notes:
            self._scope.run(draw)

    def offer_clearing(self, cleared: Callable[[], object]) -> None:
        """Makes the screen's `data-do="clear"` open the dialog of www/clear.html, which it must include."""
        screen, scope, root = self._screen, self._scope, self._root

        def ask() -> None:
            from game.shell.clearing import ClearDialog

            ClearDialog(screen, root.find(".clear-template"), self.say)

        scope.actions(root, {"clear": lambda _: with_all_formats(scope, ask)})
        data.on_clear.append(cleared)
        scope.on_close(lambda: data.on_clear.remove(cleared))

    def _open_file(self, name: str, file: bytes) -> None:
        def changed() -> None:
            for redraw in [*_on_import]:
                redraw()

        def take_in() -> None:
            from game.shell.importing import Import

            # The kinds of link that there are, like the stored formats, are known once all the code is here.
            if is_text and (found := link_search.first(file.decode(errors="replace"))):
                self._screen.go(found.route.fragment)
            else:
                Import(self._screen, name, file, self.say, changed)

        self._said.close()
        is_text = not file[:1000].decode(errors="replace").lstrip("\ufeff \t\r\n").startswith("{")
        if is_text and len(file) > limits.FILE_BYTES:
            self._refuse(name, device.too_large(limits.FILE_BYTES))
        else:
            with_all_formats(self._scope, take_in)

    def _refuse(self, name: str, reason: str) -> None:
        def say() -> None:
            from game.shell.importing import refusal

            self.say(refusal(name, reason))

        content.with_code(self._scope, [_ARCHIVE], say)
