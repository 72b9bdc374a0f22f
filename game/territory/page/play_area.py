"""The board and its side panels, which a live game, a replay and the review all use."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.session import Session
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.territory.page.board import BoardWidget
from game.territory.page.hud import Hud
from game.territory.page.parts import SoundPlayer
from game.territory.progress import PROGRESS
from game.territory.rules.model import Game, Move, Played, Setup

GameSession = Session[Setup, Game, Move, Played]


class BoardArea:
    """The board with its two panels, which is all that the review needs."""

    def __init__(self, host: Host, sound: SoundPlayer) -> None:
        self.host = host
        self.root = host.root
        self.sound = sound
        self.on_cell: Callable[[int], None] = lambda cell: None
        """Called when a cell is chosen. The live game or the review sets it."""
        self.board = BoardWidget(host.scope, host.root.find(".board"), lambda cell: self.on_cell(cell))
        self._view = host.root.find(".table")
        self._panels = {name: host.root.find(f".{name}") for name in ("hud", "review")}
        self.panel = "hud"

    def show_panel(self, name: str) -> None:
        self.panel = name
        self._view.set("data-panel", name)
        for other, panel in self._panels.items():
            panel.show(other == name)


class PlayArea(BoardArea):
    def __init__(self, host: Host, sound: SoundPlayer) -> None:
        super().__init__(host, sound)
        self.hud = Hud(host.root)
        self.progress = host.stored(PROGRESS)

    def add_dialog(self, scope: Scope, template: str, state: str, closed: Callable[[], object]) -> Element:
        """Adds a closed dialog from a template. The root has the class `state` until `scope` closes."""
        box = self.root.add_copy(self.root.find(template))
        self.root.toggle(state, True)
        scope.on_close(lambda: self.root.toggle(state, False))
        scope.on_close(box.remove)
        return Dialog(scope, box, closed).box
