"""Grades a move without looking ahead."""

from typing import NamedTuple

from game.territory.bots.evaluation import POINT, candidate_moves, evaluate
from game.territory.rules import board
from game.territory.rules.model import MOVES, Position

NEAR_ENOUGH = 15
"""A move this close to the best, in hundredths of a point, counts as equally good."""
SOUND = 60
"""A move with at least this many marks out of 100 counts as sound."""

_BESIDE_CORNERS = 0x4281000000008142


class MoveGrade(NamedTuple):
    marks: int
    """From 0, for a move that gains only its own stone, to 100 for the best move."""
    loss: int
    best: int


def worths(position: Position, cells: int) -> dict[int, int]:
    """Returns what a move on each of these cells is worth. Illegal moves are left out."""
    mine, theirs, played = position
    afters = ((cell, board.place(mine, theirs, cell)) for cell in board.each(cells & ~position.stones))
    return {cell: -evaluate(after[1], after[0], MOVES - played - 1) for cell, after in afters if after}


def grades(position: Position, cells: int) -> dict[int, MoveGrade]:
    """Grades each of these legal moves against the best of the candidate moves."""
    mine, theirs, played = position
    rivals = worths(position, candidate_moves(mine, theirs) | _BESIDE_CORNERS)
    idle = POINT - evaluate(theirs, mine, MOVES - played - 1)
    top = max(rivals, key=rivals.__getitem__, default=None)
    graded = {}
    for cell, worth in worths(position, cells).items():
        if top is None or rivals[top] <= worth:
            graded[cell] = MoveGrade(100, 0, cell)
            continue
        loss = rivals[top] - worth
        at_stake = max(rivals[top] - idle, loss)
        marks = 100 if loss <= NEAR_ENOUGH else 100 * (at_stake - loss) // (at_stake - NEAR_ENOUGH)
        graded[cell] = MoveGrade(marks, loss, top)
    return graded


def grade(position: Position, cell: int) -> MoveGrade:
    return grades(position, 1 << cell)[cell]
