"""The History chart: one stat over time, with a line for each nation and one line highlighted."""

from game.ui import paths
from game.ui.painter import Painter
from game.world.rules.atlas import NATIONS
from game.world.rules.history import series
from game.world.rules.state import World
from game.world.view.palette import COLOURS, INK, WHITE, font
from game.world.view.plot import draw_axes


def draw(painter: Painter, world: World, stat: int, featured: int, scale: float = 1) -> None:
    lines = [series(world, nation, stat) for nation in NATIONS]
    highest = max(2, *(value for line in lines for _, value in line))
    axes = draw_axes(painter, (1, world.day), 0, highest, scale, after=40)
    painter.opacity(0.33)
    for nation in NATIONS:
        if nation != featured:
            painter.stroke(paths.line(axes.points(lines[nation])), COLOURS[nation], 1.2)
    painter.opacity(1)
    points = axes.points(lines[featured])
    painter.stroke(paths.line(points), INK, 6)
    painter.stroke(paths.line(points), COLOURS[featured], 3)
    x, y = points[-1]
    painter.fill(paths.circle(x, y, 4.5), COLOURS[featured])
    painter.text(str(lines[featured][-1][1]), x + 9, y, font(13 * scale), WHITE, "left")
