"""How a mission looks. It has real land, and each ball has its country's flag and its owner's collar."""

from math import cos, sin, tau

from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, Side
from game.balls.rules.state import State
from game.balls.tour.land import country_box, draw_land
from game.balls.tour.name_places import place_names
from game.balls.tour.scenery import Scenery
from game.balls.view.labels import text_width
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import COLOURS, INK, WHITE, font
from game.balls.view.theme import BoardTheme
from game.ui.painter import Painter
from game.ui.paths import Box, circle, polygon

_FLAG = 82
"""The flag's radius on a ball of radius 100."""


def flag_image(country: str) -> str:
    return f"tour-{country}"


def _toothed(teeth: int, tooth: tuple[tuple[float, int], ...]) -> str:
    """Returns a toothed outline.

    `tooth` lists one tooth's corners, as a fraction of its width and a radius.
    """
    corners = (((n + part) * tau / teeth, far) for n in range(teeth) for part, far in tooth)
    return polygon((far * sin(angle), -far * cos(angle)) for angle, far in corners)


def _studded(studs: int) -> str:
    spots = (circle(99 * sin(n * tau / studs), 99 * cos(n * tau / studs), 17) for n in range(studs))
    return "".join(spots) + circle(0, 0, 98)


_COLLARS = {
    PLAYER: circle(0, 0, 106),
    RED: _toothed(14, ((0, 124), (0.5, 96))),
    YELLOW: _studded(12),
    PURPLE: _toothed(8, ((0, 117), (0.5, 117), (0.52, 98), (0.98, 98))),
    ALLY: _toothed(6, ((0, 120),)),
    NEUTRAL: circle(0, 0, _FLAG + 4),
}
"""Each side's collar has its own shape, so that a player need not tell colors apart."""
_NAMED_FROM = 24
"""The smallest radius at which a country's name fits under its ball."""


class CountryTheme(BoardTheme):
    road, lane, verge = "#fff6dc", "#d5efff", "#0b1220b8"
    road_width, ring = 0.09, 1.42

    def __init__(self, scenery: Scenery, countries: list[str]) -> None:
        self.scenery, self.countries = scenery, countries

    def names(self, ball: int) -> list[str]:
        return [self.countries[ball]]

    def flag(self, state: State, ball: int) -> str | None:
        return flag_image(state.map.balls[ball].country)

    def draw_ground(self, painter: Painter, state: State, layout: BoardLayout) -> None:
        draw_land(painter, self.scenery, state.owners, layout)

    def ground_box(self, layout: BoardLayout, ball: int) -> Box:
        return country_box([*self.scenery.countries.values()][ball], ball, layout)

    def draw_names(self, painter: Painter, layout: BoardLayout) -> None:
        if layout.radius >= _NAMED_FROM:
            widths = tuple(text_width(painter, name, font(12)) for name in self.countries)
            places = place_names(tuple(layout.centres), layout.radius, widths, painter.width, layout.height)
            for name, place in zip(self.countries, places, strict=True):
                if place:
                    painter.text(name, *place, font(12), WHITE, outline=(INK + "d0", 3.5))

    @staticmethod
    def paint_skin(painter: Painter, owner: Side, flag: str | None) -> None:
        painter.stroke(_COLLARS[owner], INK, 11)
        painter.fill(_COLLARS[owner], WHITE if owner is PLAYER else COLOURS[owner].body)
        painter.fill(circle(0, 0, _FLAG + 5), INK)
        with painter.clipped(circle(0, 0, _FLAG)):
            painter.rect(-100, -100, 200, 200, "#dfe5ee")  # Nepal's flag does not fill its square.
            painter.image(flag or "", -_FLAG, -_FLAG, 2 * _FLAG, 2 * _FLAG)
            if owner is NEUTRAL:
                painter.rect(-100, -100, 200, 200, "#7d869452")
            painter.fill(f"M-120 -120H120V120H-120Z{circle(-13, -15, _FLAG * 1.03)}", "#00000030")
