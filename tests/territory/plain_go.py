"""Territory's rules again, on sets of cell names, written to share no code with the game."""

from functools import cache, lru_cache
from typing import NamedTuple

NAMES = [f"{column}{row}" for row in range(1, 9) for column in "ABCDEFGH"]
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


@cache
def _steps(name, steps):
    return {f"{chr(ord(name[0]) + across)}{int(name[1]) + down}" for across, down in steps} & set(NAMES)


def beside(cells, steps=SIDES):
    return set().union(*(_steps(cell, steps) for cell in cells))


def joined(cell, within, steps=SIDES):
    found, waiting = {cell}, [cell]
    while waiting:
        more = _steps(waiting.pop(), steps) & within - found
        found |= more
        waiting += more
    return found


def parts(cells):
    cells = set(cells)
    while cells:
        part = joined(min(cells), cells)
        cells -= part
        yield part


def on_edge(cell):
    return cell[0] in "AH" or cell[1] in "18"


class Board(NamedTuple):
    """A board as the side that owns `mine` sees it."""

    mine: frozenset = frozenset()
    theirs: frozenset = frozenset()
    played: int = 0

    @property
    def turned(self):
        return Board(self.theirs, self.mine, self.played)

    @property
    def empty(self):
        return set(NAMES) - self.mine - self.theirs

    def group(self, cell):
        assert cell not in self.empty
        return joined(cell, self.mine if cell in self.mine else self.theirs)

    def liberties(self, cell):
        return len(beside(self.group(cell)) & self.empty)

    def after(self, cell):
        """Returns the board after my move, or None if I may not play there."""
        if cell not in self.empty or self.played >= 30:
            return None
        board = Board(self.mine | {cell}, self.theirs, self.played + 1)
        dead = [board.group(near) for near in beside([cell]) & self.theirs if not board.liberties(near)]
        board = board._replace(theirs=self.theirs.difference(*dead))
        return board if board.liberties(cell) else None

    def enclosed(self):
        return set(_enclosed(self))

    def newly_enclosed_by(self, cell):
        after = self.after(cell)
        return after.enclosed() - self.enclosed() if after else set()

    def within_one_stone(self):
        owned = self.enclosed()
        return set().union(*(after.enclosed() for after in map(self.after, NAMES) if after)) - owned


@lru_cache(4096)
def _enclosed(board):
    regions = parts(board.empty) if board.played > 1 and board.mine else ()
    return set().union(*(region for region in regions if not beside(region) & board.theirs))


def boards(moves):
    """Returns the board before each move and after the last, each as the side to move sees it."""
    found = [Board()]
    for move in moves:
        found.append(found[-1].after(move).turned)
    return found
