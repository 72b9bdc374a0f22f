"""Draws a thumbnail of a game, for My games and for the Skirmish form."""

from game.balls.rules.board import BallKind
from game.balls.rules.state import NEUTRAL, State
from game.balls.view.bodies import paint_skin
from game.balls.view.layout import framing
from game.balls.view.palette import COLOURS, ORANGE, PALE, ROAD
from game.ui.painter import Painter
from game.ui.paths import circle, line, rounded


def draw_picture(painter: Painter, state: State) -> None:
    board, roads = state.board, len(state.map.roads)
    radius = min(length for _, _, length in board.roads) * 0.42
    frame = framing(board.spots, painter.width, painter.height, margin=radius * 1.4)
    centres, size = (
        [frame.place(spot) for spot in board.spots],
        min(radius * frame.scale, painter.height / 10),
    )
    lines = [line((centres[a], centres[b])) for a, b, _ in board.roads]
    painter.rect(0, 0, painter.width + 1, painter.height + 1, "#0e1b31")
    painter.stroke("".join(lines[:roads]), ROAD, size / 3)
    painter.stroke("".join(lines[roads:]), ROAD, size / 4, (size / 3, size / 2))
    for (x, y), owner, kind in zip(centres, state.owners, board.kinds, strict=True):
        if owner is not NEUTRAL:
            with painter.moved(x, y, 0, size / 100, size / 100):
                paint_skin(painter, owner, None)
        elif kind is BallKind.FORTRESS:
            painter.fill(rounded(x - size * 0.6, y - size * 0.6, size * 1.2, size * 1.2, size / 8), PALE)
        else:
            painter.fill(
                circle(x, y, size * 0.6), ORANGE if kind is BallKind.FACTORY else COLOURS[NEUTRAL].body
            )
