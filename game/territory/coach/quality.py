"""Grades a move: at a glance, and again with a short search if the glance would cost the learner points.

`measure/marks.py` compares these marks with a much deeper search.
"""

from typing import NamedTuple

from game.core.work import Work
from game.territory.bots.evaluation import POINT, Evaluation, candidate_moves, evaluate, evaluate_2
from game.territory.bots.search_2 import Lookahead
from game.territory.rules import board
from game.territory.rules.model import MOVES, Position

NEAR_ENOUGH = 15
"""A move this close to the best, in hundredths of a point, counts as equally good."""
SOUND = 60
"""A move with at least this many marks out of 100 counts as sound."""
NO_POINTS, FULL_POINTS = 20, 80
"""The mean marks that earn none of the points for good moves, and all of them."""

_SECOND_LOOKS: tuple[tuple[Evaluation, int], ...] = (
    (evaluate_2, 0),
    (evaluate, 2),
    (evaluate_2, 2),
)
"""Each is an evaluation, and how many further moves it looks ahead."""
_RIVALS, _WIDTH = 3, 2
_PURPOSE = 30
"""A second look credits a move only if it is worth this much more than an idle stone."""
_BESIDE_CORNERS = 0x4281000000008142


class MoveGrade(NamedTuple):
    marks: int
    """From 0, for a move that gains only its own stone, to 100 for the best move."""
    loss: int
    best: int


_recent: dict[tuple[Position, int], MoveGrade] = {}
"""The latest game's grades, since its report and its review ask again for those given in play."""


def worths(position: Position, cells: int) -> dict[int, int]:
    """Returns what a move on each of these cells is worth. Illegal moves are left out."""
    mine, theirs, played = position
    afters = ((cell, board.place(mine, theirs, cell)) for cell in board.each(cells & ~position.stones))
    return {cell: -evaluate(after[1], after[0], MOVES - played - 1) for cell, after in afters if after}


def at_a_glance(position: Position, cells: int) -> dict[int, MoveGrade]:
    """Grades each of these legal moves against the best of the candidate moves, without looking ahead."""
    return _against(_rivals(position), position, cells)


def grade(position: Position, cell: int) -> Work[MoveGrade]:
    """If any look finds the move sound, it gets that look's marks: a doubt goes in the learner's favour."""
    if (graded := _recent.get((position, cell))) is None:
        graded = _recent[position, cell] = yield from _grade(position, cell)
        if len(_recent) > MOVES:
            del _recent[next(iter(_recent))]
    return graded


def _grade(position: Position, cell: int) -> Work[MoveGrade]:
    rivals = _rivals(position)
    graded = _against(rivals, position, 1 << cell)[cell]
    # An idle stone far from the fight is not searched, which keeps a class's report quick.
    if graded.marks < NO_POINTS and cell not in rivals and not board.NEIGHBOURS[cell] & position.theirs:
        return graded
    strongest = sorted(rivals, key=rivals.__getitem__, reverse=True)[:_RIVALS]
    searches = {evaluation: Lookahead(evaluation, _WIDTH) for evaluation, _ in _SECOND_LOOKS}
    for evaluation, depth in _SECOND_LOOKS:
        if graded.marks >= FULL_POINTS:
            break
        needed = max(SOUND, graded.marks)
        marks, loss = yield from _look(position, cell, strongest, searches[evaluation], depth, needed)
        if marks >= needed:
            graded = MoveGrade(marks, min(loss, graded.loss), graded.best)
    return graded


def _rivals(position: Position) -> dict[int, int]:
    return worths(position, candidate_moves(position.mine, position.theirs) | _BESIDE_CORNERS)


def _against(rivals: dict[int, int], position: Position, cells: int) -> dict[int, MoveGrade]:
    idle = POINT - evaluate(position.theirs, position.mine, MOVES - position.played - 1)
    top = max(rivals, key=rivals.__getitem__, default=None)
    return {
        cell: MoveGrade(100, 0, cell)
        if top is None or rivals[top] <= worth
        else MoveGrade(_marks(worth, rivals[top], idle), rivals[top] - worth, top)
        for cell, worth in worths(position, cells).items()
    }


def _look(
    position: Position, cell: int, rivals: list[int], search: Lookahead, depth: int, needed: int
) -> Work[tuple[int, int]]:
    """Returns the move's marks and its loss, when it and its rivals are searched alike.

    A further rival can only lower the marks, so it stops once they are below those `needed`.
    """
    left = MOVES - position.played - 1

    def worth_above(floor: int, move: int) -> Work[int]:
        after = position.after(move)
        return -(yield from search.value(after.theirs, after.mine, left, depth, high=-floor))

    idle = POINT - (yield from search.value(position.theirs, position.mine, left, depth))
    top = worth = yield from worth_above(idle + _PURPOSE, cell)
    if worth <= idle + _PURPOSE:
        return 0, 0
    for rival in rivals:
        top = max(top, (yield from worth_above(top, rival)))
        if _marks(worth, top, idle) < needed:
            break
    return _marks(worth, top, idle), top - worth


def _marks(worth: int, top: int, idle: int) -> int:
    loss = top - worth
    at_stake = max(top - idle, loss)
    return 100 if loss <= NEAR_ENOUGH else 100 * (at_stake - loss) // (at_stake - NEAR_ENOUGH)
