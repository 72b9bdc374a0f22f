"""Punishes a player who answers each stone with its mirror image. Version 2 of the opponent depends on it.

Where a group touches its own image, whoever surrounds the image first captures it, and so frees their own.
"""

from collections.abc import Iterator

from game.core.dice import Dice
from game.core.work import Work
from game.territory.rules import board
from game.territory.rules.model import MOVES, Position

COPIED = 3
"""The computer assumes that it is being mirrored once this many of its stones have been copied."""
_IMAGES = (0o77, 0o07, 0o70)
"""A cell's image is the cell XOR one of these: through the centre, left to right, and top to bottom."""
_ACROSS = tuple(cell % board.SIZE * board.SIZE + cell // board.SIZE for cell in range(board.CELLS))
_DIAGONAL_IMAGES = (_ACROSS, tuple(cell ^ 0o77 for cell in _ACROSS))


def punishment(position: Position, dice: Dice) -> Work[int | None]:
    """Returns the first move of the shortest line that captures, if the opponent goes on mirroring."""
    lines = []
    for flip in _IMAGES:
        copied = (_image(position.mine, flip) & position.theirs).bit_count()
        if _is_mirroring(copied, position.mine.bit_count()):
            for group in _touching_groups(flip):
                if line := _line(position, group, flip):
                    lines.append(line)
                yield
    return min(dice.shuffled(lines), key=len)[0] if lines else None


def across_a_diagonal(position: Position) -> bool:
    """Whether the opponent mirrors across a diagonal. No group touches its image there, so no line works."""
    for images in _DIAGONAL_IMAGES:
        answers = [images[cell] for cell in board.each(position.mine) if images[cell] != cell]
        if _is_mirroring(sum(position.theirs >> cell & 1 for cell in answers), len(answers)):
            return True
    return False


def _is_mirroring(copied: int, stones: int) -> bool:
    """One stone may have gone unanswered, if many others were copied."""
    return copied >= COPIED and stones - copied <= (copied > COPIED)


def _image(cells: int, flip: int) -> int:
    return sum(1 << (cell ^ flip) for cell in board.each(cells))


def _touching_groups(flip: int) -> Iterator[int]:
    """Yields the smallest groups that touch their own image."""
    for cell in range(board.CELLS):
        if board.NEIGHBOURS[cell] >> (cell ^ flip) & 1:
            yield 1 << cell
        elif board.around(1 << cell) >> (cell ^ flip) & 1:
            yield 1 << cell | 1 << (cell ^ 1)
            yield 1 << cell | 1 << (cell ^ board.SIZE)


def _line(position: Position, group: int, flip: int) -> list[int]:
    """Returns the moves that build the group and capture its image, or none if that gains nothing."""
    mine, theirs, played = position
    line = []
    for _ in range(played, MOVES, 2):
        target = board.flood(_image(group, flip) & theirs, theirs)
        cells = group & ~mine or board.liberties(target, mine | theirs)
        if group & theirs or not cells:
            break
        if not (after := board.place(mine, theirs, cell := board.first(cells))):
            break
        line.append(cell)
        captures = after[1] != theirs
        mine, theirs = after
        if not (mine | theirs) >> (cell ^ flip) & 1 and (copy := board.place(theirs, mine, cell ^ flip)):
            theirs, mine = copy
        elif not captures:
            break
        if captures:
            return line if Position(mine, theirs, MOVES).lead() > position.lead() else []
    return []
