"""Searches a puzzle against every legal defence. It skips only moves that `attacks` shows cannot matter."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.work import Work
from game.territory.puzzles.attacks import Attack, CaptureAttack, EncloseAttack, captures
from game.territory.puzzles.model import MOST_MOVES, Book, Puzzle, Step
from game.territory.rules.board import ALL, around, each, place

BUDGET = 60_000
"""How many positions one solver may look at before it raises NotSettled."""
_SLICE = 16
"""The search yields to the page after this many positions."""


class NotSettled(Exception):
    """The solver used up its budget of positions before it found the answer."""


@lru_cache(maxsize=8)
def _aim(marks_stones: bool, targets: int) -> Attack:
    return CaptureAttack(targets) if marks_stones else EncloseAttack(targets)


def decided(puzzle: Puzzle) -> bool:
    """Returns whether the attack has already succeeded."""
    mine, theirs = puzzle.stones if puzzle.goal.attacks else puzzle.stones[::-1]
    return _aim(puzzle.goal.marks_stones, puzzle.targets).reached(mine, theirs)


class Solver:
    """Answers questions about one puzzle, and about the positions that follow from it for either side."""

    def __init__(self, puzzle: Puzzle, budget: int = BUDGET) -> None:
        self.aim = _aim(puzzle.goal.marks_stones, puzzle.targets)
        self.positions = 0
        self._budget = budget
        self._known: dict[tuple[int, int, int], bool] = {}

    def works(self, puzzle: Puzzle, cell: int) -> Work[bool]:
        """Returns whether this legal move reaches the goal against any play."""
        mine, theirs = puzzle.stones
        if puzzle.goal.attacks:
            return (yield from self._wins_with(mine, theirs, puzzle.moves, cell))
        return (yield from self._holds_with(theirs, mine, puzzle.moves, cell))

    def answers(self, puzzle: Puzzle) -> Work[int]:
        """Returns every first move that works."""
        cells = 0
        for cell in each(puzzle.legal()):
            cells |= (yield from self.works(puzzle, cell)) << cell
        return cells

    def solvable(self, puzzle: Puzzle) -> Work[bool]:
        mine, theirs = puzzle.stones
        if puzzle.goal.attacks:
            return (yield from self._wins(mine, theirs, puzzle.moves))
        return (yield from self._holds(theirs, mine, puzzle.moves))

    def strongest(self, puzzle: Puzzle) -> Work[int | None]:
        """Returns the attacker's quickest win, or the defence that holds longest, or else None."""
        cells = [*self._natural(puzzle)]
        counts = range(1, puzzle.moves + 1)
        for moves in counts if puzzle.goal.attacks else reversed(counts):
            for cell in cells:
                if (yield from self.works(puzzle.within(moves), cell)):
                    return cell
        return cells[0] if cells and not puzzle.goal.attacks else None

    def reply(self, after: Puzzle) -> Work[int | None]:
        """Returns the opponent's strongest reply to a right move, or None if the puzzle is solved."""
        if not after.goal.attacks:
            return None if decided(after) else (yield from self.strongest(after.within(after.moves - 1)))
        if after.moves == 1:
            return None
        # Among the attacks that must be answered, choose the one that leaves the fewest answers.
        best, fewest = None, ALL.bit_count()
        for cell in each(after.legal() & around(self.aim.urgent(*after.stones))):
            left = after.after(cell)
            if (yield from self._wins(*left.stones[::-1], left.moves)):
                count = (yield from self.answers(left)).bit_count()
                if 0 < count < fewest:
                    best, fewest = cell, count
        return best

    def refutation(self, after: Puzzle) -> Work[list[int]]:
        """Returns the moves that show why a move was wrong: the opponent's whole attack, or its escape."""
        if not after.goal.attacks:
            return (yield from self._escape(after))
        line = []
        while not decided(after) and (cell := (yield from self.strongest(after))) is not None:
            line.append(cell)
            after = after.after(cell)
        return line

    def _escape(self, after: Puzzle) -> Work[list[int]]:
        """Returns the defence, and the longest series of threats that the attacker could still try."""
        # For a capture, look two moves further than the puzzle needs, so that the escape shown is real.
        further = 2 if after.goal.marks_stones else 0
        longer = after.within(max(after.moves, min(after.moves + further, MOST_MOVES - 1)))
        cell = yield from self.strongest(longer)
        # A defence that captures is the easiest to understand, so it is preferred.
        for taking in each(captures(*after.stones) & around(around(self.aim.urgent(*after.stones[::-1])))):
            if (yield from self.works(longer, taking)):
                cell = taking
        if cell is None:
            return []
        left = after.after(cell)
        longest: list[int] = []
        if left.moves and left.stones[0] == after.stones[1]:
            for chase in each(self.aim.urgent(*left.stones) & left.legal()):
                chased = left.after(chase)
                if self.aim.threat(*chased.stones[::-1]):
                    longest = max(longest, [chase, *(yield from self._escape(chased))], key=len)
        return [cell, *longest]

    def book(self, puzzle: Puzzle) -> Work[Book]:
        """Returns every right move at every turn, against the strongest replies."""
        book = {}
        for cell in each((yield from self.answers(puzzle))):
            after = puzzle.after(cell)
            reply = yield from self.reply(after)
            book[cell] = Step(reply, {} if reply is None else (yield from self.book(after.after(reply))))
        return book

    def _natural(self, puzzle: Puzzle) -> Iterator[int]:
        """Yields the legal moves, starting with those that a person would think of first."""
        mine, theirs = puzzle.stones if puzzle.goal.attacks else puzzle.stones[::-1]
        urgent = self.aim.urgent(mine, theirs)
        taking = captures(*puzzle.stones) & around(around(urgent | puzzle.targets))
        near = around(urgent | puzzle.targets)
        return _in_order(puzzle.legal(), self.aim.threat(mine, theirs) & urgent, taking, urgent, near)

    # Below, `mine` is the attacker's stones and `moves` is how many the attacker has left.

    def _wins(self, mine: int, theirs: int, moves: int) -> Work[bool]:
        """Returns whether the attack succeeds, with the attacker to move."""
        if self.aim.threat(mine, theirs):
            return True
        if moves == 1 or not (possible := self.aim.possible(mine, theirs, moves)):
            return False
        key = (mine, theirs, moves)
        if key not in self._known:
            urgent, wins = self.aim.urgent(mine, theirs), False
            for cell in _in_order(possible, urgent, around(urgent)):
                if wins := (yield from self._wins_with(mine, theirs, moves, cell)):
                    break
            self._known[key] = wins
        return self._known[key]

    def _wins_with(self, mine: int, theirs: int, moves: int, cell: int) -> Work[bool]:
        if not (after := place(mine, theirs, cell)):
            return False
        if self._count():
            yield
        return self.aim.reached(*after) or (moves > 1 and not (yield from self._holds(*after, moves - 1)))

    def _holds(self, mine: int, theirs: int, moves: int) -> Work[bool]:
        """Returns whether the defence holds, with the defender to move."""
        empty = ALL ^ mine ^ theirs
        urgent = self.aim.threat(mine, theirs)
        cells = urgent | captures(theirs, mine) if urgent else empty
        likely = self.aim.urgent(mine, theirs)
        for cell in _in_order(cells & empty, likely, around(likely)):
            if (yield from self._holds_with(mine, theirs, moves, cell)):
                return True
        # A side with no legal move ends the game, with the targets as they are.
        return not any(place(theirs, mine, cell) for cell in each(empty))

    def _holds_with(self, mine: int, theirs: int, moves: int, cell: int) -> Work[bool]:
        if not (after := place(theirs, mine, cell)):
            return False
        if self._count():
            yield
        return not (yield from self._wins(after[1], after[0], moves))

    def _count(self) -> bool:
        """Counts a position, and says whether it is time to pause."""
        self.positions += 1
        if self.positions > self._budget:
            raise NotSettled
        return not self.positions % _SLICE


def settled_answers(puzzle: Puzzle) -> Work[int | None]:
    """Returns every first move that works, or None if the budget runs out first."""
    try:
        return (yield from Solver(puzzle).answers(puzzle))
    except NotSettled:
        return None


class LadderSolver(Solver):
    """A solver for ladders. The attacker may only give atari, so even a long ladder is solved quickly."""

    def _wins_with(self, mine: int, theirs: int, moves: int, cell: int) -> Work[bool]:
        after = self.aim.urgent(mine, theirs) >> cell & 1 and place(mine, theirs, cell)
        if after and (self.aim.reached(*after) or self.aim.threat(*after)):
            return (yield from super()._wins_with(mine, theirs, moves, cell))
        return False


def _in_order(cells: int, *sooner: int) -> Iterator[int]:
    for some in (*sooner, ALL):
        yield from each(cells & some)
        cells &= ~some
