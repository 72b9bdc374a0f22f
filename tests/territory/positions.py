"""Builds positions from diagrams, and games from lists of cells."""

from game.core.dice import Dice
from game.territory.coach.effects import BoardChange
from game.territory.rules import board, play
from game.territory.rules.model import Colour, Move, Position, Prediction, Reason, Setup


def position(diagram, played=10):
    """Returns blue's view of a diagram whose rows are separated by slashes or line ends."""
    return Position(*from_diagram(diagram.replace("/", "\n")), played)


def change(diagram, name, played=10):
    return BoardChange.of(position(diagram, played), board.named(name), Colour.BLUE)


def names(cells):
    return " ".join(map(board.name, board.each(cells)))


def clicked_through(game, cell):
    """Returns the move, with the first possible answer to each question that the rules ask."""
    return Move(
        cell,
        Reason.EXPAND if play.needs_reason(game, cell) else None,
        Prediction.GAIN if play.needs_prediction(game) else None,
    )


def game_of(cells, setup=None):
    game = play.start(setup or Setup())
    for name in cells.split():
        move = clicked_through(game, board.named(name))
        assert play.refusal(game, move) is None
        play.apply(game, move)
    return game


def crowded_game(seed, setup=None):
    """Random moves that keep to the top left, so that there are captures and enclosures."""
    game, dice = play.start(setup or Setup(seed=seed)), Dice(seed, "crowded")
    while not game.finished:
        legal = game.position.legal()
        play.apply(game, clicked_through(game, dice.pick(list(board.each(legal & 0x0F1F1F1F1F or legal)))))
    return game


def from_diagram(text: str) -> tuple[int, int]:
    """Returns blue's and red's stones from a diagram. Rows and columns that are left out are empty."""
    stones = {"B": 0, "R": 0, ".": 0}
    for row, line in enumerate(text.strip().splitlines()):
        for column, mark in enumerate(line.split()):
            stones[mark] |= 1 << row * board.SIZE + column
    return stones["B"], stones["R"]
