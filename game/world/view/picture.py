"""A thumbnail of a world, which shows occupied nations, wars, alliances and the player's nation."""

from game.ui import paths
from game.ui.painter import Painter
from game.world.rules.state import ALLIANCE, WAR, World
from game.world.view import geometry
from game.world.view.palette import ALLIED, COLOURS, INK, SEA, WAR_FRONT, WHITE


def draw_picture(painter: Painter, world: World) -> None:
    layout = geometry.lay_out(painter.width, painter.height, legend=painter.height / 50)
    countries = list(map(paths.polygon, layout.outlines))
    weight = painter.height / 40
    painter.rect(0, 0, painter.width + 1, painter.height + 1, SEA)
    for country, colour, nation in zip(countries, COLOURS, world.nations, strict=True):
        painter.opacity(1 if nation.territory else 0.3)
        painter.fill(country, colour)
    painter.opacity(1)
    painter.stroke("".join(countries), INK, weight / 3)
    if world.player is not None:
        painter.stroke(countries[world.player], WHITE, weight)
    for relation, colour in ((ALLIANCE, ALLIED), (WAR, WAR_FRONT)):
        pairs = zip(layout.borders, world.borders, strict=True)
        lines = "".join(paths.line(line) for line, border in pairs if border.relation is relation)
        painter.stroke(lines, INK, weight * 2)
        painter.stroke(lines, colour, weight)
