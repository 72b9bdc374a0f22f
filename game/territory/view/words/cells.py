"""What a screen reader says of a cell.

Translators: Names a cell of the board for a screen reader. {cell} is its place, such as D4.
"""

from game.core.text import tr
from game.territory.rules import board
from game.territory.view.scene import BoardScene


def label(scene: BoardScene, cell: int) -> str:
    name = board.name(cell)
    blue, red, blue_s, red_s = (cells >> cell & 1 for cells in scene.stones + scene.territory)
    if blue:
        # Translators: It holds a blue stone.
        return tr("{cell}, blue", cell=name)
    if red:
        # Translators: It holds a red stone.
        return tr("{cell}, red", cell=name)
    if blue_s:
        return tr("{cell}, empty, blue territory", cell=name)
    if red_s:
        return tr("{cell}, empty, red territory", cell=name)
    return tr("{cell}, empty", cell=name)
