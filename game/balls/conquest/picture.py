"""Draws a run's world: the player's land and flag, the battles fought, and the fronts on offer."""

import re
from collections.abc import Sequence
from itertools import accumulate

from game.balls.conquest.fronts import LETTERS, countries_on, held_countries
from game.balls.progress.conquest import LAST_FRONT, ConquestRun
from game.balls.rules.maps import PLAYER, RED
from game.balls.tour import world
from game.balls.tour.land import LAND_COLORS
from game.balls.tour.scenery import Atlas
from game.balls.tour.theme import CountryTheme, flag_image
from game.balls.view.layout import Camera, framing
from game.balls.view.palette import INK, WHITE, font
from game.ui.painter import Painter
from game.ui.paths import Point, box_around, circle

_WHOLE_WORLD = ((300, 40), (4800, 2250))
_AROUND_FRONTS = 220
_REST_OF_THE_WORLD = "#8fbcf7"
"""In a won run, the color of the countries that the player did not take in an earlier battle."""
_GOLD = "#ffd84d"


def draw_run(
    painter: Painter, atlas: Atlas, run: ConquestRun, fronts: Sequence[str], caption: Sequence[str]
) -> list[Point]:
    """Zooms in on `fronts`, or shows the whole world. Returns where each front's letter is drawn."""
    unit = max(11.0, min(22.0, painter.width / 40))
    room = painter.height - 1.5 * unit * len(caption)
    fronts = [front for front in fronts if front != LAST_FRONT]
    pins = [atlas.pins[front] for front in fronts]
    lands = [_middle(atlas.countries[code]) for front in fronts for code in countries_on(front)]
    frame = framing(pins + lands or _WHOLE_WORLD, painter.width, room, _AROUND_FRONTS if pins else 0)
    _draw_land(painter, atlas, frame, run, fronts)

    fought = [(at, battle) for at, battle in enumerate(run.battles, 1) if battle.front != LAST_FRONT]
    places = [_middle(atlas.countries[run.home]), *(atlas.pins[battle.front] for _, battle in fought)]
    home, *stops = map(frame.place, places)
    if not pins:
        home, *stops = world.spread([home, *stops], (1.7 * unit, 1.7 * unit), painter.width, room)
        world.draw_itinerary(painter, [home, *stops])
        for (number, battle), spot in zip(fought, stops, strict=True):
            fill = LAND_COLORS[PLAYER if battle.won else RED].fill
            _draw_pin(painter, spot, 0.75 * unit, str(number) if battle.won else "×", fill, WHITE)
    spots, apart = [*map(frame.place, pins)], (2.4 * unit, 2.4 * unit)
    if 0 <= home[0] <= painter.width and 0 <= home[1] <= room:
        home, *spots = world.spread([home, *spots], apart, painter.width, room)
    else:
        spots = world.spread(spots, apart, painter.width, room)
    with painter.moved(*home, 0, unit / 90, unit / 90):
        CountryTheme.paint_skin(painter, PLAYER, flag_image(run.home))
    for letter, spot in zip(LETTERS, spots, strict=False):
        _draw_pin(painter, spot, unit, letter, _GOLD, INK)
    _draw_caption(painter, caption, room, unit)
    return spots


def _draw_land(painter: Painter, atlas: Atlas, frame: Camera, run: ConquestRun, fronts: list[str]) -> None:
    offered = {code for front in fronts for code in countries_on(front)}
    held = held_countries(run)
    world.draw_world(painter, atlas, frame, held, offered)
    if run.won:
        with painter.moved(frame.x, frame.y, 0, frame.scale, frame.scale):
            painter.fill(atlas.land, _REST_OF_THE_WORLD)
            shape = "".join(atlas.countries[code] for code in sorted(held))
            painter.fill(shape, LAND_COLORS[PLAYER].fill)
            painter.stroke(shape, WHITE, 0.9 / frame.scale)


def _draw_pin(painter: Painter, spot: Point, radius: float, text: str, fill: str, ink: str) -> None:
    painter.stroke(circle(*spot, radius), ink, 3)
    painter.fill(circle(*spot, radius), fill)
    painter.text(text, spot[0], spot[1] + 1, font(round(radius * 1.25)), ink)


def _draw_caption(painter: Painter, lines: Sequence[str], top: float, unit: float) -> None:
    painter.rect(0, top, painter.width + 1, painter.height - top + 1, INK + "d8")
    for row, text in enumerate(lines):
        size = int(min(unit, unit * (painter.width - 12) / painter.text_width(text, font(round(unit)))))
        painter.text(text, painter.width / 2, top + (row + 0.5) * 1.5 * unit, font(size), WHITE)


def _middle(shape: str) -> Point:
    """Returns the middle of a country's largest piece. Each ring is a point and then steps from it."""
    boxes = []
    for ring in shape.split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", ring)]
        boxes.append(box_around(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)))
    left, top, right, bottom = max(boxes, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
    return (left + right) / 2, (top + bottom) / 2
