"""Draws the small picture of a game that My games shows."""

from game.territory.rules.model import Game
from game.territory.view import scene
from game.territory.view.drawing import draw_board
from game.ui.painter import Painter


def draw_picture(painter: Painter, game: Game) -> None:
    with painter.moved((painter.width - painter.height) / 2, 0):
        draw_board(painter, scene.of_game(game)._replace(last=0, captured=0))
