"""An alpha-beta search over the few most promising moves.

It is limited by depth and width and never by time, so its answer is the same on any machine.
"""

from game.core.work import Work
from game.territory.bots.evaluation import candidate_moves, evaluate
from game.territory.rules.board import each, legal, place

WIDTH = 4
UNBOUNDED = 1_000_000


def value(
    mine: int, theirs: int, left: int, depth: int, low: int = -UNBOUNDED, high: int = UNBOUNDED
) -> Work[int]:
    """Returns the position's worth to me, the mover, `depth` moves on. It is exact between low and high."""
    if not depth or not left:
        return evaluate(mine, theirs, left)
    last = depth == 1 or left == 1
    cells = legal(mine, theirs) if left == 1 else candidate_moves(mine, theirs)
    replies = []
    for cell in each(cells):
        if after := place(mine, theirs, cell):
            worth = -evaluate(after[1], after[0], left - 1)
            if last and worth >= high:
                return worth
            replies.append((worth, after))
    yield
    if not replies:
        return evaluate(mine, theirs, left)
    replies.sort(reverse=True)
    if last:
        return replies[0][0]
    best = -UNBOUNDED
    for _, (mine, theirs) in replies[:WIDTH]:
        best = max(best, -(yield from value(theirs, mine, left - 1, depth - 1, -high, -max(low, best))))
        if best >= high:
            break
    return best
