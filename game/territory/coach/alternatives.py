"""The other moves that the learner is offered to compare."""

from game.core.dice import Dice
from game.territory.coach import quality
from game.territory.coach.effects import BoardChange, liberty_count
from game.territory.rules import board
from game.territory.rules.model import ALTERNATIVES, Game

POOR = 30
"""A move with at most this many marks out of 100 can be offered as a poor one."""


def offered(game: Game, chosen: int) -> list[int]:
    """Returns one good move and two poor ones that look like it, in a random order.

    They hardly depend on the chosen cell, so asking about several cells does not reveal the good one.
    """
    if not game.setup.previews:
        return []
    position = game.position
    dice = Dice(game.setup.seed, "alternatives", position.played)
    grades = quality.at_a_glance(position, position.legal())
    changes = {cell: BoardChange.of(position, cell, game.to_move) for cell in grades}
    cells = dice.shuffled(grades)
    cells.remove(chosen)
    if not cells:
        return []
    # A capture makes the reason and the prediction obvious, so a sound quiet move is preferred.
    quiet = [cell for cell in cells if grades[cell].marks >= quality.SOUND and not changes[cell].captured]
    good = max(quiet or cells, key=lambda cell: grades[cell].marks)

    def looks(cell: int) -> tuple[int, bool]:
        """Returns what a glance shows of a move: its liberties, and whether it is next to a stone."""
        change = changes[cell]
        return liberty_count(change.group, change.after), bool(board.around(1 << cell) & position.stones)

    cells.remove(good)
    cells.sort(key=lambda cell: max(grades[cell].marks, POOR))
    poor = [cell for cell in cells if grades[cell].marks <= POOR]
    liberties, by_a_stone = looks(good)
    poor.sort(key=lambda cell: looks(cell)[1] != by_a_stone)
    twin = [cell for cell in poor if looks(cell)[0] == liberties][:1]
    return dice.shuffled(list(dict.fromkeys([good, *twin, *poor, *cells]))[:ALTERNATIVES])
