"""The board: a canvas, under a grid of labelled buttons."""

from collections.abc import Callable

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.territory.rules.board import SIZE, each
from game.territory.view.drawing import draw_board
from game.territory.view.scene import BoardScene
from game.territory.view.words.cells import label
from game.ui.input import ARROWS, Key


class BoardCanvas:
    """A canvas that starts as the empty board, and draws again only when its scene or size changes."""

    def __init__(self, scope: Scope, canvas: Element) -> None:
        self.scene = BoardScene()
        self._loop = Loop(scope, self._draw)
        self._canvas = Canvas(scope, canvas, self._loop.redraw)

    def show(self, scene: BoardScene) -> None:
        if scene != self.scene:
            self.scene = scene
            self._loop.redraw()

    def _draw(self, _now: float) -> bool:
        draw_board(self._canvas.begin(), self.scene)
        return False


class BoardWidget:
    """A board that takes taps and keys. It is one tab stop, and the arrow keys move within it."""

    def __init__(self, scope: Scope, element: Element, chosen: Callable[[int], None]) -> None:
        self._element = element
        self._picture = BoardCanvas(scope, element.find("canvas"))
        self._chosen = chosen
        self._buttons = _add_cells(element.find("[role=grid]"))
        self._cursor = 0
        scope.actions(element, {"cell": self._on_cell})
        scope.keys(self._on_key)

    def show(self, scene: BoardScene, playable: bool = False) -> None:
        before = self._picture.scene
        self._picture.show(scene)
        self._element.set("data-mover", scene.mover.colour if playable else None)
        for cell in each(scene.relabelled(before)):
            self._buttons[cell].set("aria-label", label(scene, cell))
        for cell in each(sum(scene.stones) ^ sum(before.stones)):
            self._buttons[cell].toggle("taken", bool(sum(scene.stones) >> cell & 1))
        for cell in each(scene.last ^ before.last):
            self._buttons[cell].set("aria-current", "true" if scene.last >> cell & 1 else None)

    def focus(self, cell: int | None = None, scroll: bool = False) -> None:
        if cell is not None and cell != self._cursor:
            self._buttons[self._cursor].set("tabindex", "-1")
            self._buttons[cell].set("tabindex", "0")
            self._cursor = cell
        self._buttons[self._cursor].focus(scroll)

    def _on_cell(self, cell: str) -> None:
        self.focus(int(cell))
        self._chosen(int(cell))

    def _on_key(self, key: Key) -> bool:
        steps = {**ARROWS, "Home": (-SIZE, 0), "End": (SIZE, 0), "PageUp": (0, -SIZE), "PageDown": (0, SIZE)}
        if key.do != "cell" or key.arg is None or key.name not in steps:
            return False
        row, column = divmod(int(key.arg), SIZE)
        across, down = steps[key.name]
        row, column = (min(max(line, 0), SIZE - 1) for line in (row + down, column + across))
        self.focus(row * SIZE + column, scroll=True)
        return True


def _add_cells(grid: Element) -> list[Element]:
    template = grid.find("template")
    for _ in range(SIZE):
        grid.add_copy(template)
    buttons = grid.all("button")
    for cell, button in enumerate(buttons):
        button.set("data-arg", str(cell))
        button.set("aria-label", label(BoardScene(), cell))
    buttons[0].set("tabindex", "0")
    return buttons
