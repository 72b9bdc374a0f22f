"""Shows on the board what the coach is talking about."""

from game.territory.coach.effects import BoardChange
from game.territory.rules import board
from game.territory.rules.model import Game
from game.territory.view import scene
from game.territory.view.scene import BoardScene
from game.territory.view.words.moves import Remark


def with_remarks(shown: BoardScene, remarks: list[Remark], empty_cells: bool = True) -> BoardScene:
    """Rings the stones that the remarks name, and frames the empty cells."""
    stones, named = shown.stones[0] | shown.stones[1], 0
    for remark in remarks:
        named |= remark.cells
    return shown._replace(ringed=named & stones, pointed=named & ~stones if empty_cells else 0)


def of_preview(game: Game, change: BoardChange) -> BoardScene:
    """Returns the board as the move would leave it, with its group's liberties marked."""
    shown = scene.of_game(game).previewing(change.before, change.cell)
    return shown._replace(liberties=board.liberties(change.group, change.after.stones))
