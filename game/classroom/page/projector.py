"""Shows a mistake on its board, large enough for the back of a room. It names no pupil."""

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.page.downloads import with_games
from game.classroom.page.state import STATE
from game.core.game_marker import BoardPicture
from game.core.marks import MarkedMistake
from game.core.routes import Route
from game.core.text import tr
from game.core.work import Work
from game.shell.dialogs import Dialog


class Projector:
    def __init__(self, scope: Scope, root: Element) -> None:
        box = root.find(".class-projector")
        self._scope, self._dialog, self._job = scope, Dialog(scope, box), scope.child()
        self._title, self._words, self._turn = box.find("h2"), box.find("p"), box.find("[data-do=turn-board]")
        self._board = box.find("canvas")
        self._canvas = Canvas(scope, self._board, self._draw)
        self._pictures: list[BoardPicture] = []
        self._at = 0
        scope.actions(box, {"turn-board": lambda _: self._show(1 - self._at)})

    def open(self, route: Route, seat: int, mistake: MarkedMistake) -> None:
        """`route` is the link of a result in which the player in that seat made the mistake."""

        def project() -> Work[None]:
            marker = STATE.marker.games[route.screen]
            self._pictures = yield from marker.project(route, seat, mistake.kind)
            self._board.toggle("square", marker.has_square_board)
            self._title.text(mistake.name)
            self._turn.show(len(self._pictures) > 1)
            self._dialog.open()
            self._show(0)

        self._job.close()
        self._job = job = self._scope.child()
        with_games(job, [route.screen], lambda: job.work(project(), lambda _: None), job.close)

    def _show(self, at: int) -> None:
        self._at = at
        self._words.text(self._pictures[at].words)
        self._turn.text(tr("Show the mistake") if at else tr("Show what to do"))
        self._draw()

    def _draw(self) -> None:
        if self._pictures and self._canvas.width:
            self._pictures[self._at].draw(self._canvas.begin())
