"""Recognises a puzzle that is a turned, mirrored or shifted copy of another."""

from collections.abc import Hashable, Iterable
from itertools import product

from game.territory.puzzles.model import Puzzle
from game.territory.rules.board import SIZE, each

_Spot = tuple[int, int, str]


def _smallest(spots: Iterable[_Spot]) -> tuple[_Spot, ...]:
    """Returns the same value for all eight ways to turn or mirror the spots, wherever they lie."""
    spots, forms = list(spots), []
    for swap, across, down in product((False, True), (1, -1), (1, -1)):
        turned = [(y * across, x * down, it) if swap else (x * across, y * down, it) for x, y, it in spots]
        left, top = min(x for x, _, _ in turned), min(y for _, y, _ in turned)
        forms.append(tuple(sorted((x - left, y - top, it) for x, y, it in turned)))
    return min(forms)


def _holds(puzzle: Puzzle, x: int, y: int) -> str:
    if not (0 <= x < SIZE and 0 <= y < SIZE):
        return "edge"
    cell = y * SIZE + x
    return "".join(str(part >> cell & 1) for part in (*puzzle.stones, puzzle.targets))


def shape(puzzle: Puzzle, cells: int) -> Hashable:
    """Returns a key made of the goal and of what stands on and around these cells."""
    near = {
        (cell % SIZE + across, cell // SIZE + down)
        for cell in each(cells)
        for across, down in product((-1, 0, 1), repeat=2)
    }
    return puzzle.goal, _smallest((x, y, _holds(puzzle, x, y)) for x, y in near)


def whole_board(puzzle: Puzzle) -> Hashable:
    """Returns a key made of the stones alone, which is the same if the colours are swapped."""
    return min(
        _smallest((at % SIZE, at // SIZE, f"{one >> at & 1}{other >> at & 1}") for at in range(SIZE * SIZE))
        for one, other in (puzzle.stones, puzzle.stones[::-1])
    )
