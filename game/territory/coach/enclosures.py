"""Finds the cells that the side to move is close to enclosing."""

from game.territory.bots.evaluation import open_sides
from game.territory.rules import board
from game.territory.rules.model import MOVES, Position


def threats(position: Position) -> dict[int, int]:
    """Returns each move of mine that would enclose more cells, with those cells."""
    owned = position.enclosed()
    # A stone with none of mine at a side or a corner encloses nothing, unless it fills an eye and captures.
    eyes = ~board.beside(board.ALL ^ position.stones)
    cells = position.legal() & (board.around(position.mine) | eyes) & ~owned
    gains = ((cell, position.after(cell).enclosed() & ~owned) for cell in board.each(cells))
    return {cell: gained for cell, gained in gains if gained}


def short_by(stones: int, position: Position) -> int:
    """Returns the cells that I need exactly `stones` more stones to enclose, if I have the moves left."""
    if position.played + 2 * stones - 1 > MOVES:
        return 0
    empty = board.ALL ^ position.stones
    sides = open_sides(empty)
    claims = empty & board.beside(position.mine) & ~board.beside(position.theirs)
    # Before the opponent's first stone the whole board would count as enclosed.
    owned = position.enclosed() if position.theirs or position.played > 2 else 0
    return claims & ~owned & sides[stones - 1] & ~sides[stones]
