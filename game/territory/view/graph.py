"""The review's graph of both scores, move by move, and the report's trends."""

from collections.abc import Collection, Sequence

from game.territory.rules.model import MOVES, STAGE_MOVES, Colour, Game
from game.territory.view.drawing import FONT, GOLD, PALETTES, side_symbol
from game.ui import paths
from game.ui.axes import Axes
from game.ui.painter import Painter

LEFT, RIGHT, TOP, BOTTOM = 28, 10, 10, 8
"""The graph's margins in pixels. The style sheet lines the slider up with LEFT and RIGHT."""


def scores(game: Game) -> list[tuple[int, int]]:
    return [(game.points(Colour.BLUE, at), game.points(Colour.RED, at)) for at in range(len(game.boards))]


def draw_graph(painter: Painter, totals: Sequence[tuple[int, int]], at: int, keys: Collection[int]) -> None:
    highest = -(-max(20, *map(max, totals)) // 10) * 10
    axes = Axes((0, MOVES), (0, highest), LEFT, painter.width - RIGHT, TOP, painter.height - BOTTOM)

    def upright(played: int) -> str:
        return paths.line(axes.points([(played, 0), (played, highest)]))

    painter.clear()
    axes.draw_grid(painter, (0, highest // 2, highest), f"11px {FONT}", "#27406f", "#9db1d4")
    painter.stroke("".join(map(upright, range(STAGE_MOVES, MOVES, STAGE_MOVES))), "#27406f", 1, (2, 4))
    painter.stroke(upright(at), "#e8f0ff", 1.5)
    lines = [axes.points(enumerate(pair[side] for pair in totals)) for side in Colour]
    for side in Colour:
        painter.stroke(paths.line(lines[side]), PALETTES[side].body, 2.5, (5, 5) if side else ())
    for number in keys:
        dot = paths.circle(*lines[(number - 1) % 2][number], 4.5)
        painter.stroke(dot, "#0a1730", 3)
        painter.fill(dot, GOLD)
    for side in Colour:
        mark = side_symbol(side, *lines[side][at], 4)
        painter.fill(mark, PALETTES[side].body)
        painter.stroke(mark, "#fff", 1.5)


def sparkline(scores: list[int]) -> str:
    """Returns a metric's trend as the points of an SVG polyline, in a box of 100 by 28."""
    axes = Axes((0, len(scores) - 1), (0, 100), 3, 97, 3, 25)
    points = axes.points(enumerate(min(max(score, 0), 100) for score in scores))
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
