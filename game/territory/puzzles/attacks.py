"""The two kinds of attack, capturing and enclosing, and the moves that the solver can safely skip for each.

`mine` is always the attacker's stones. There is no pass, so an argument that the defender can simply wait
holds only while it has harmless moves to wait with: see `_can_wait`.
"""

from typing import Protocol

from game.territory.rules.board import ALL, NEIGHBOURS, beside, each, enclosed, flood, groups, place

_EVERY_OTHER_COLUMN = 0x5555555555555555


class Attack(Protocol):
    def reached(self, mine: int, theirs: int) -> bool:
        """Returns whether the attack has succeeded. The solver asks straight after each of my moves."""

    def threat(self, mine: int, theirs: int) -> int:
        """Returns 0 unless I can succeed in one move. If I can, returns the cells that matter to that move:
        only a stone on one of them, or a capture, can stop it."""

    def possible(self, mine: int, theirs: int, moves: int) -> int:
        """Returns a set of cells that includes every first move that can succeed within `moves` moves."""

    def urgent(self, mine: int, theirs: int) -> int:
        """Returns where either side most likely wants to play. These cells are only searched first."""


def captures(mine: int, theirs: int) -> int:
    """Returns the cells where I would capture something."""
    empty = ALL ^ mine ^ theirs
    cells = 0
    for group in groups(theirs):
        liberties = beside(group) & empty
        if not liberties & liberties - 1:
            cells |= liberties
    return cells


def _can_wait(free: int, moves: int, spare: int = 0) -> bool:
    """Whether the defender can answer all but the last of my moves within these empty cells.

    A stone on one of two empty neighbours is always legal, and each move uses up at most one such pair.
    """
    return (free & free >> 1 & _EVERY_OTHER_COLUMN).bit_count() >= 2 * (moves - 1) + spare


class CaptureAttack:
    """Succeeds when at least one of the target stones is captured."""

    def __init__(self, targets: int) -> None:
        self.targets = targets

    def reached(self, mine: int, theirs: int) -> bool:
        return bool(self.targets & ~theirs)

    def threat(self, mine: int, theirs: int) -> int:
        for group in groups(theirs, self.targets):
            liberties = beside(group) & ~(mine | theirs)
            if not liberties & liberties - 1:
                return liberties
        return 0

    def possible(self, mine: int, theirs: int, moves: int) -> int:
        # A move of mine fills one liberty at most, and a waiting move fills none.
        empty = ALL ^ mine ^ theirs
        cells, free = 0, empty
        for group in groups(theirs, self.targets):
            liberties = beside(group) & empty
            count = liberties.bit_count()
            if count < moves:
                return empty
            if count == moves:
                cells |= liberties
            free &= ~liberties
        return cells if _can_wait(free, moves) else empty

    def urgent(self, mine: int, theirs: int) -> int:
        return beside(flood(self.targets & theirs, theirs)) & ~(mine | theirs)


class EncloseAttack:
    """Succeeds when a whole area is my territory. An area is a set of marked cells that share sides."""

    def __init__(self, targets: int) -> None:
        self.targets = targets
        self._areas = tuple(groups(targets))

    def reached(self, mine: int, theirs: int) -> bool:
        territory = enclosed(mine, theirs)
        return any(area & territory == area for area in self._areas)

    def threat(self, mine: int, theirs: int) -> int:
        areas = self._open_areas(mine, theirs)
        if not areas:
            return 0
        empty = ALL ^ mine ^ theirs
        taking = captures(mine, theirs)
        for area in areas:
            # A move that captures nothing must block every path from the area to one of their stones.
            for cell in each(taking | _way_out(area, empty, theirs)):
                if after := place(mine, theirs, cell):
                    territory = enclosed(*after)
                    if area & territory == area:
                        return flood(area, territory) | 1 << cell
        return 0

    def possible(self, mine: int, theirs: int, moves: int) -> int:
        # The defender's waiting moves must avoid the marks, and the last liberty of my stone on each area.
        empty = ALL ^ mine ^ theirs
        lost = not self._open_areas(mine, theirs)
        return 0 if lost and _can_wait(empty & ~self.targets, moves, len(self._areas)) else empty

    def urgent(self, mine: int, theirs: int) -> int:
        return beside(sum(self._open_areas(mine, theirs))) & ~(mine | theirs)

    def _open_areas(self, mine: int, theirs: int) -> list[int]:
        """Returns the areas that I could still enclose. One is lost while my stone stands on it, or their
        stone is beside an empty cell of it, since I could capture that stone only by filling the cell."""
        spoilt = mine | beside(theirs) & ~theirs
        return [area for area in self._areas if not area & spoilt]


def _way_out(area: int, empty: int, theirs: int) -> int:
    """Returns one shortest path of empty cells from an empty area to a cell beside one of their stones."""
    if area & ~empty:
        return 0
    shore, rings, seen = beside(theirs), [area], area
    while rings[-1] and not rings[-1] & shore:
        rings.append(beside(rings[-1]) & empty & ~seen)
        seen |= rings[-1]
    way = 0
    for ring in reversed(rings[1:]):
        step = ring & shore
        step &= -step
        way |= step
        shore = NEIGHBOURS[step.bit_length() - 1]
    return way
