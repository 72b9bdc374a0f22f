"""The 8×8 board. A set of cells is a 64-bit number: bit 0 is A1, top left, and bit 63 is H8."""

from collections.abc import Iterator

SIZE = 8
CELLS = SIZE * SIZE
COLUMNS = "ABCDEFGH"

ALL = (1 << CELLS) - 1
NOT_LEFT = 0xFEFEFEFEFEFEFEFE
NOT_RIGHT = 0x7F7F7F7F7F7F7F7F
EDGE = 0xFF818181818181FF


def name(cell: int) -> str:
    return f"{COLUMNS[cell % SIZE]}{cell // SIZE + 1}"


def named(text: str) -> int:
    return (int(text[1:]) - 1) * SIZE + COLUMNS.index(text[0])


def first(cells: int) -> int:
    """Returns the first of the cells in reading order."""
    return (cells & -cells).bit_length() - 1


def each(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def beside(cells: int) -> int:
    """Returns every cell that shares a side with one of these."""
    return (cells << 8 & ALL) | cells >> 8 | (cells << 1 & NOT_LEFT) | (cells >> 1 & NOT_RIGHT)


def around(cells: int) -> int:
    """Returns these cells, and every cell that shares a side or a corner with one of them."""
    row = cells | (cells << 1 & NOT_LEFT) | (cells >> 1 & NOT_RIGHT)
    return row | (row << 8 & ALL) | row >> 8


NEIGHBOURS = tuple(beside(1 << cell) for cell in range(CELLS))


def flood(start: int, within: int) -> int:
    """Returns the cells of `within` that are connected to `start`."""
    while True:
        grown = (
            start | (start << 8 | start >> 8 | (start << 1 & NOT_LEFT) | (start >> 1 & NOT_RIGHT)) & within
        )
        if grown == start:
            return start
        start = grown


def groups(stones: int, touching: int = ALL) -> Iterator[int]:
    """Yields each connected group of `stones` that has a stone in `touching`."""
    touching &= stones
    while touching:
        group = flood(touching & -touching, stones)
        yield group
        touching &= ~group


def liberties(group: int, stones: int) -> int:
    """Returns the empty cells beside a group. `stones` is every stone on the board."""
    return beside(group) & ~stones


def place(mine: int, theirs: int, cell: int) -> tuple[int, int] | None:
    """Returns both sides' stones after I play on an empty cell, or None if my group would have no liberty."""
    mine |= 1 << cell
    empty = ALL ^ mine ^ theirs
    neighbours = NEIGHBOURS[cell]
    if pressed := neighbours & theirs and neighbours & theirs & ~beside(empty):
        for group in groups(theirs, pressed):
            if not beside(group) & empty:
                theirs ^= group
                empty |= group
    if neighbours & empty or beside(flood(1 << cell, mine)) & empty:
        return mine, theirs
    return None


def legal(mine: int, theirs: int) -> int:
    """Returns the cells where I may play."""
    empty = ALL ^ mine ^ theirs
    cells = empty & beside(empty)
    for cell in each(empty ^ cells):
        if place(mine, theirs, cell):
            cells |= 1 << cell
    return cells


def enclosed(mine: int, theirs: int) -> int:
    """Returns my territory: the empty cells from which only my stones can be reached."""
    if not mine:
        return 0
    empty = ALL ^ mine ^ theirs
    return empty ^ flood(beside(theirs) & empty, empty)


def diagram(blue: int, red: int) -> str:
    """Returns the board as eight lines of B, R and dots."""
    marks = ["B" if blue >> cell & 1 else "R" if red >> cell & 1 else "." for cell in range(CELLS)]
    return "\n".join(" ".join(marks[row : row + SIZE]) for row in range(0, CELLS, SIZE))
