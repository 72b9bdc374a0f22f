"""Draws the sea, the coasts, and each country in its owner's color and hatching."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, Side
from game.balls.tour.scenery import Country, Scenery
from game.balls.view.hud import graticule
from game.balls.view.layout import BoardLayout, Camera
from game.balls.view.palette import INK
from game.ui.painter import Linear, Painter, Radial
from game.ui.paths import Box, Point, box_around, circle, line


class LandColors(NamedTuple):
    fill: str
    hatching: str
    edge: str


LAND_COLORS = {
    NEUTRAL: LandColors("#cdbf94", "", "#6f6848"),
    RED: LandColors("#bd3136", "#8f1f29", "#ffb0a0"),
    YELLOW: LandColors("#dba11c", "#a9720a", "#fff0b0"),
    PURPLE: LandColors("#7d49c6", "#5c309f", "#dcc2ff"),
    ALLY: LandColors("#23995a", "#136e3e", "#c2ffd9"),
    PLAYER: LandColors("#2677ee", "", "#ffffff"),
}
"""They are painted in this order, so that the player's white edge lies on top."""
UNPLAYED_LAND = "#46625f"
"""The color of land that is not part of the mission."""

_SEA = ((0.0, "#0f4d78"), (1.0, "#0a2a4d"))
_SHALLOWS = ((30, "#4fe0ff10"), (15, "#4fe0ff1a"), (4, "#b5f0ff4d"))
_TINTS = ("#ffffff1c", "#0b12201a")
"""Two countries in three get a tint, so that neighbors with the same owner differ a little."""
_PITCH = 13
_HALOS = (3.2, 0.9)
"""The widths of the lines that color the water around small islands, in ball radii."""
_SHADING = (20, 8)
"""The widths of the lines that shade a border, in pixels."""


def paint_sea(painter: Painter) -> None:
    width, height = painter.width, painter.height
    x, y = width / 2, height / 2
    painter.rect(0, 0, width + 1, height + 1, Radial(x, y, 0, x, y, max(width, height) * 0.7, _SEA))
    painter.stroke(graticule(width, height), "#9fd4ff1a", 1)


def paint_coasts(painter: Painter, land: str, frame: Camera, shallows: float = 1) -> None:
    with painter.moved(frame.x, frame.y, 0, frame.scale, frame.scale):
        for width, colour in _SHALLOWS if shallows else ():
            painter.stroke(land, colour, width * shallows / frame.scale)
        painter.fill(land, UNPLAYED_LAND)


def draw_land(painter: Painter, scenery: Scenery, owners: Sequence[Side], layout: BoardLayout) -> None:
    frame, countries = layout.frame, [*scenery.countries.values()]
    backdrop = partial(_paint_backdrop, scenery.land, frame)
    painter.layer((scenery.land, frame), backdrop, "ground")
    shown = [
        ball for ball, country in enumerate(countries) if painter.shows(country_box(country, ball, layout))
    ]
    for side, colors in LAND_COLORS.items():
        if held := [(countries[ball], ball) for ball in shown if owners[ball] is side]:
            _paint_held(painter, held, side, layout)
            _paint_leader_lines(painter, held, colors, layout)
    _darken_edges(painter, layout.hud)


def country_box(country: Country, ball: int, layout: BoardLayout) -> Box:
    """Returns a box around all that is painted for a country, with the line to its ball."""
    corners = map(layout.frame.place, (*_corners(country.shape), country.anchor))
    widest = max(*_SHADING, max(_HALOS) * layout.radius * country.islands)
    return box_around([*corners, layout.centres[ball]], widest / 2 + 1)


@lru_cache(maxsize=64)
def _corners(shape: str) -> tuple[Point, Point]:
    """Returns two opposite corners of a shape, each of whose rings is a point and then steps from it."""
    points: list[Point] = []
    for ring in shape.split("M"):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", ring)]
        points += zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
    left, top, right, bottom = box_around(points)
    return (left, top), (right, bottom)


def _paint_backdrop(land: str, frame: Camera, painter: Painter) -> None:
    paint_sea(painter)
    paint_coasts(painter, land, frame)


def _paint_held(
    painter: Painter, countries: list[tuple[Country, int]], side: Side, layout: BoardLayout
) -> None:
    (x, y, scale), colors = layout.frame, LAND_COLORS[side]
    shape = "".join(country.shape for country, _ in countries)
    with painter.moved(x, y, 0, scale, scale):
        isles = "".join(country.shape for country, _ in countries if country.islands)
        for reach in _HALOS:
            painter.stroke(isles, colors.fill + "47", reach * layout.radius / scale)
        painter.fill(shape, colors.fill)
        for turn, tint in enumerate(_TINTS):
            painter.fill("".join(country.shape for country, ball in countries if ball % 3 == turn), tint)
        with painter.clipped(shape):
            # Shading along the borders sets each country off from its neighbors.
            for depth in _SHADING:
                painter.stroke(shape, "#0b122017", depth / scale)
            if colors.hatching:
                with painter.moved(-x / scale, -y / scale, 0, 1 / scale, 1 / scale):
                    _hatch(painter, side, colors.hatching)
        painter.stroke(shape, colors.edge, (1.6 if side is PLAYER else 1.1) / scale)


def _hatch(painter: Painter, side: Side, colour: str) -> None:
    """Paints the side's own pattern: stripes, dashes, spots or checks."""
    width, height = round(painter.width), round(painter.height)
    rows = [at for at in range(0, height + _PITCH, _PITCH) if painter.shows((0, at - 3, width, at + 3))]
    if side is RED:
        stripes = (f"M{at} 0l{-height} {height}" for at in range(0, width + height, _PITCH + 3))
        painter.stroke("".join(stripes), colour, 3.5)
    elif side is ALLY:
        painter.stroke("".join(f"M0 {at}H{width}" for at in rows), colour, 2, (14, 7))
    else:
        staggered = "".join(f"M{at % 2 * -_PITCH / 2} {at}H{width}" for at in rows)
        painter.stroke(staggered, colour, 4.5, (0.01, _PITCH) if side is YELLOW else (4, _PITCH - 4))


def _paint_leader_lines(
    painter: Painter, countries: list[tuple[Country, int]], colors: LandColors, layout: BoardLayout
) -> None:
    """Draws a line from each ball to its country, which shows when the ball stands off it."""
    for country, ball in countries:
        anchor = layout.frame.place(country.anchor)
        painter.stroke(line((layout.centres[ball], anchor)), colors.edge, 2)
        painter.stroke(circle(*anchor, 3), INK, 3)
        painter.fill(circle(*anchor, 3), colors.edge)


def _darken_edges(painter: Painter, hud: float) -> None:
    """Darkens the edges, which leads the eye inward and keeps the HUD legible."""
    x, y = painter.width / 2, painter.height / 2
    stops = ((0.0, "#06122400"), (1.0, "#06122488"))
    painter.rect(0, 0, 2 * x + 1, 2 * y + 1, Radial(x, y, min(x, y) * 0.9, x, y, max(x, y) * 1.35, stops))
    painter.rect(
        0, 0, 2 * x + 1, 1.6 * hud, Linear(0, 0, 0, 1.6 * hud, ((0.0, "#061224b8"), (1.0, "#06122400")))
    )
