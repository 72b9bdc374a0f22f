"""Plays games between bots, and suggests puzzles on their positions."""

from collections.abc import Collection, Iterator
from itertools import combinations

from game.core.dice import SEEDS, Dice
from game.territory.measure.ladder import PLAYERS
from game.territory.puzzles.attacks import captures
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.rules import board
from game.territory.rules.model import Position

_MIDDLE = 0x00003C3C3C3C0000
_OPENING = 10
_LARGEST_AREA = 12
_SETS_OF_AREAS = 6
"""How many ways of marking cells are tried on one position."""


def _close_fighter(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
    """Plays next to other stones. This brings fights to the middle, where the five levels rarely play."""
    dice, legal = Dice(seed, "close fighter", position.played), position.legal()
    mine, theirs, _ = position
    safe = sum(1 << cell for cell in board.each(legal) if not captures(*position.after(cell).turned[:2]))
    in_contact = safe & board.beside(theirs) & board.around(mine)
    choices = (captures(mine, theirs), in_contact, safe & _MIDDLE, legal)
    return dice.pick([*board.each(next(cells for cells in choices if cells))])


_BOTS = (_close_fighter, _close_fighter, PLAYERS["Basic"], PLAYERS["Intermediate"], PLAYERS["Plain scorer"])


def positions(seed: int, number: int) -> list[Position]:
    """Returns the positions of one game after its opening, shuffled, each as the side to move saw it."""
    dice = Dice(seed, "mined game", number)
    players, game_seed = [dice.pick(_BOTS) for _ in range(2)], dice.below(SEEDS)
    position, found = Position(0, 0, 0), []
    while position.legal():
        found.append(position)
        position = position.after(players[position.played % 2](position, game_seed, ())).turned
    return dice.shuffled(found[_OPENING:])


def candidates(position: Position, goal: PuzzleGoal, moves: int, dice: Dice) -> Iterator[Puzzle]:
    """Yields possible puzzles on a position. The side to move becomes blue."""
    attacker = position if goal.attacks else position.turned
    if goal.marks_stones:
        marks = _weak_groups(attacker, min(moves, 3 if goal.attacks else 2))
    elif moves > 1:
        marks = dice.shuffled(_scattered_cells(attacker, moves + dice.below(2)))[:_SETS_OF_AREAS]
    else:
        marks = _last_gaps(attacker, goal)
    for targets in marks:
        yield Puzzle(goal, moves, position.mine, position.theirs, targets)


def _weak_groups(attacker: Position, most: int) -> list[int]:
    """Returns each group with few liberties, and each pair of groups that one stone would put in atari."""
    liberties_of = {group: board.liberties(group, attacker.stones) for group in board.groups(attacker.theirs)}
    weak = [group for group, cells in liberties_of.items() if cells.bit_count() <= most]
    short = [group for group in weak if liberties_of[group].bit_count() == 2]
    return weak + [
        one | other for one, other in combinations(short, 2) if liberties_of[one] & liberties_of[other]
    ]


def _last_gaps(attacker: Position, goal: PuzzleGoal) -> list[int]:
    """Returns areas that one more stone would enclose: large ones to enclose, or one or two to spoil."""
    unclaimed = ~attacker.stones & ~attacker.enclosed()
    areas = {
        area
        for cell in board.each(attacker.legal())
        for area in board.groups(attacker.after(cell).enclosed() & unclaimed)
        if area.bit_count() <= _LARGEST_AREA
    }
    if goal.attacks:
        return [area for area in sorted(areas, key=lambda area: (-area.bit_count(), area)) if area & area - 1]
    pairs = combinations(sorted(areas), 2)
    return [one | other for one, other in pairs if not one & (other | board.beside(other))] + sorted(areas)


def _scattered_cells(attacker: Position, count: int) -> list[int]:
    """Returns sets of half-enclosed cells that do not touch, but have empty neighbours in common."""
    empty = board.ALL ^ attacker.stones
    hopeful = empty & ~board.beside(attacker.theirs) & ~attacker.enclosed()
    gaps = {
        1 << cell: board.NEIGHBOURS[cell] & empty
        for cell in board.each(hopeful)
        if (board.NEIGHBOURS[cell] & empty).bit_count() <= 3 and board.NEIGHBOURS[cell] & attacker.mine
    }
    sets = {cell for cell, sides in gaps.items() if sides.bit_count() <= 2}
    for _ in range(count - 1):
        sets = {
            chosen | cell
            for chosen in sets
            for cell, sides in gaps.items()
            if sides & board.beside(chosen) and not chosen & (cell | sides)
        }
    return sorted(sets)
