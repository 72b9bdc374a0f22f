"""A Skirmish map in small, for choosing one."""

from game.balls.rules.board import Kind
from game.balls.rules.state import NEUTRAL, PLAYER, State
from game.balls.view.bodies import paint_skin
from game.balls.view.looks import FLAGS, LOOKS, ORANGE, PALE, ROAD
from game.ui.painter import Painter
from game.ui.paths import circle, line, rounded


def draw_minimap(painter: Painter, state: State) -> None:
    board = state.board
    scale = max(0.001, min(painter.width / board.width, painter.height / board.height))
    left, top = (painter.width - board.width * scale) / 2, (painter.height - board.height * scale) / 2
    centres = [(left + x * scale, top + y * scale) for x, y in board.spots]
    size = 52 * scale
    painter.clear()
    painter.stroke("".join(line((centres[a], centres[b])) for a, b, _ in board.roads), ROAD, size / 3)
    for (x, y), owner, kind in zip(centres, state.owners, board.kinds, strict=True):
        if owner is not NEUTRAL:
            with painter.moved(x, y, 0, size / 55, size / 55):
                paint_skin(painter, owner, FLAGS.get(state.setup.nation) if owner is PLAYER else None)
        elif kind is Kind.FORTRESS:
            painter.fill(rounded(x - size, y - size, 2 * size, 2 * size, size / 5), PALE)
        else:
            painter.fill(circle(x, y, size), ORANGE if kind is Kind.FACTORY else LOOKS[NEUTRAL].body)
