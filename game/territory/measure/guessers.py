"""Players who do not read ahead: one measures a puzzle's difficulty, and the others try lazy recipes."""

from collections.abc import Callable
from fractions import Fraction

from game.territory.puzzles.attacks import captures
from game.territory.puzzles.model import Book, Puzzle
from game.territory.rules.board import around, beside, each, groups, liberties

_OBVIOUS, _NEAR, _FAR = 64, 8, 1
"""The weights with which the guesser picks each kind of cell."""


def difficulty(puzzle: Puzzle, book: Book) -> int:
    """Returns ten times the mean number of moves that a guesser must read to finish.

    At each turn it tries the legal moves in a random order, obvious ones sooner, until one is right. Each try
    costs as many moves as the puzzle still allows.
    """
    return round(10 * _reading(puzzle, book))


def _reading(puzzle: Puzzle, book: Book) -> Fraction:
    obvious = beside(puzzle.targets) | captures(*puzzle.stones)
    near = around(beside(puzzle.targets))
    pull = {
        cell: _OBVIOUS if obvious >> cell & 1 else _NEAR if near >> cell & 1 else _FAR
        for cell in each(puzzle.legal())
    }
    right = sum(pull[cell] for cell in book)
    wrong_tries = sum(Fraction(weight, weight + right) for cell, weight in pull.items() if cell not in book)
    later = sum(
        Fraction(pull[cell], right) * _reading(puzzle.after(cell).after(reply), then)
        for cell, (reply, then) in book.items()
        if reply is not None
    )
    return Fraction(puzzle.moves) * (1 + wrong_tries) + later


def _touching_most_marks(puzzle: Puzzle) -> int:
    touched = {
        cell: len([*groups(puzzle.targets, beside(1 << cell))])
        for cell in each(puzzle.legal() & ~puzzle.targets)
    }
    most = max(touched.values(), default=0)
    return sum(1 << cell for cell, count in touched.items() if count == most)


def _always_atari(puzzle: Puzzle) -> int:
    """Captures or gives atari, on a marked group if it can."""
    mine, theirs = puzzle.stones
    for among in (puzzle.targets, theirs):
        for count in (1, 2):
            each_group = (liberties(group, mine | theirs) for group in groups(theirs, among))
            if cells := sum(
                {1 << cell for some in each_group if some.bit_count() == count for cell in each(some)}
            ):
                return cells
    return 0


RECIPES: dict[str, Callable[[Puzzle], int]] = {
    "Any cell": Puzzle.legal,
    "Beside a mark": lambda puzzle: beside(puzzle.targets) & ~puzzle.targets,
    "Beside most marks": _touching_most_marks,
    "Always atari": _always_atari,
}


def chance(recipe: Callable[[Puzzle], int], puzzle: Puzzle, book: Book) -> float:
    """Returns the chance that the recipe finishes with no wrong move, picking at random from its cells."""
    cells = recipe(puzzle) & puzzle.legal() or puzzle.legal()
    wins = sum(
        1 if reply is None else chance(recipe, puzzle.after(cell).after(reply), then)
        for cell, (reply, then) in book.items()
        if cells >> cell & 1
    )
    return wins / cells.bit_count()
