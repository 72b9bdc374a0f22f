"""An alpha-beta search that remembers positions and good replies. Version 2 of the opponent depends on it."""

from itertools import chain

from game.core.work import Work
from game.territory.bots.evaluation import Evaluation, candidate_moves
from game.territory.bots.search import UNBOUNDED
from game.territory.rules.board import ALL, each, place


class Lookahead:
    """Searches the lines from one position. It follows the `width` most promising moves of each turn."""

    def __init__(self, evaluate: Evaluation, width: int) -> None:
        self._evaluate, self._width = evaluate, width
        self._worths: dict[tuple[int, int, int], int] = {}
        self._best_here: dict[tuple[int, int, int], int] = {}
        self._best_lately: dict[int, int] = {}
        """The latest good move, by the number of moves left. It is often good in a similar position too."""

    @property
    def positions(self) -> int:
        """How many different positions it has evaluated."""
        return len(self._worths)

    def glance(self, mine: int, theirs: int, left: int) -> int:
        key = mine, theirs, left
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = self._evaluate(mine, theirs, left)
        return worth

    def value(
        self, mine: int, theirs: int, left: int, depth: int, low: int = -UNBOUNDED, high: int = UNBOUNDED
    ) -> Work[int]:
        """Returns the position's worth to the mover, `depth` moves on. It is exact between low and high."""
        if not depth or not left:
            return self.glance(mine, theirs, left)
        cells = ALL ^ mine ^ theirs if left == 1 else candidate_moves(mine, theirs)
        likely = self._best_here.get((mine, theirs, left)) or self._best_lately.get(left, 0) & cells
        best, chosen = -UNBOUNDED, 0
        if likely and (after := place(mine, theirs, likely.bit_length() - 1)):
            best = -(yield from self.value(after[1], after[0], left - 1, depth - 1, -high, -low))
            chosen = likely
            if best >= high:
                return best
        last, replies = depth == 1 or left == 1, []
        for cell in each(cells & ~likely):
            if after := place(mine, theirs, cell):
                worth = -self.glance(after[1], after[0], left - 1)
                if not last:
                    replies.append((worth, after, cell))
                elif worth > best:
                    best, chosen = worth, 1 << cell
                    if best >= high:
                        break
        yield
        for _, after, cell in sorted(replies, reverse=True)[: self._width]:
            worth = -(yield from self.value(after[1], after[0], left - 1, depth - 1, -high, -max(low, best)))
            if worth > best:
                best, chosen = worth, 1 << cell
                if best >= high:
                    break
        if not chosen:
            return self.glance(mine, theirs, left)
        if best > low:
            self._best_here[mine, theirs, left] = self._best_lately[left] = chosen
        return best

    def exact(self, mine: int, theirs: int, left: int, low: int, high: int) -> Work[int]:
        """Like `value`, but tries every legal move until the game ends."""
        if not left:
            return self.glance(mine, theirs, 0)
        empty = ALL ^ mine ^ theirs
        likely = self._best_lately.get(left, 0) & empty
        urgent = candidate_moves(mine, theirs) & ~likely
        best = -UNBOUNDED
        yield
        for cell in chain(each(likely), each(urgent), each(empty ^ likely ^ urgent)):
            if after := place(mine, theirs, cell):
                worth = -(yield from self.exact(after[1], after[0], left - 1, -high, -max(low, best)))
                best = max(best, worth)
                if best >= high:
                    self._best_lately[left] = 1 << cell
                    break
        return self.glance(mine, theirs, 0) if best == -UNBOUNDED else best
