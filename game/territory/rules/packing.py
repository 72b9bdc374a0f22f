"""Packs a move into one number, for links. A move with no answers is just its cell."""

from math import comb

from game.core import digits
from game.territory.rules.board import CELLS
from game.territory.rules.model import ALTERNATIVES, Move, Prediction, Reason


def _sets_smaller_than(size: int) -> int:
    return sum(comb(CELLS, smaller) for smaller in range(size))


_MOVE = (CELLS, len(Reason) + 1, len(Prediction) + 1, _sets_smaller_than(ALTERNATIVES + 1))


def pack_move(move: Move) -> int:
    return digits.join((move.cell, move.reason or 0, move.prediction or 0, _rank(move.previewed)), _MOVE)


def unpack_move(number: int) -> Move:
    cell, reason, prediction, rank = digits.split(number, _MOVE)
    return Move(
        cell,
        Reason(reason) if reason else None,
        Prediction(prediction) if prediction else None,
        _unrank(rank),
    )


def _rank(cells: tuple[int, ...]) -> int:
    """Numbers a set of cells, with smaller sets first, by the combinatorial number system."""
    return _sets_smaller_than(len(cells)) + sum(comb(cell, place) for place, cell in enumerate(cells, 1))


def _unrank(rank: int) -> tuple[int, ...]:
    size = 0
    while rank >= comb(CELLS, size):
        rank -= comb(CELLS, size)
        size += 1
    cells = []
    cell = CELLS
    for place in range(size, 0, -1):
        while comb(cell, place) > rank:
            cell -= 1
        cells.append(cell)
        rank -= comb(cell, place)
    return tuple(reversed(cells))
