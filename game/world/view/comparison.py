"""What if's charts of a stat in both worlds, and its timeline."""

from itertools import groupby

from game.ui import paths
from game.ui.axes import Axes
from game.ui.painter import Painter
from game.world.rules.atlas import COUNT, NEIGHBOURS
from game.world.rules.state import WAR
from game.world.view.palette import INK, RULE, SEA, SIDES, SPREAD, WAR_FRONT, WHITE, font
from game.world.view.plot import draw_axes, label_days
from game.world.view.words import whatif
from game.world.whatif.pair import Pair

Band = list[tuple[int, int, int]]
"""Days, each with the low and the high end of the other futures."""

_DASHES = ((), (5.0, 5.0))
_MOST_POINTS = 120
TIMELINE_MARGIN = 22
"""The pixels between the slider's ends and the canvas's edges. It is half the thumb's width in the CSS."""


def draw_stat(painter: Painter, pair: Pair, nation: int, stat: int, bands: list[Band], scale: float) -> Axes:
    first, last = pair.first_day, pair.last_day
    days = [*range(first, last, 1 + (last - first) // _MOST_POINTS), last]
    lines = [[(day, pair.on(day)[side].nations[nation][stat]) for day in days] for side in (0, 1)]
    values = [value for line in lines for _, value in line] + [
        end for band in bands for row in band for end in row[1:]
    ]
    axes = draw_axes(painter, (first, last), min(values), max(2, *values), scale, after=8)
    for band, colour in zip(bands, SIDES, strict=False):
        lows, highs = (axes.points((row[0], row[end]) for row in band) for end in (1, 2))
        painter.opacity(0.14)
        painter.fill(paths.polygon(highs + lows[::-1]), colour)
        painter.opacity(0.45)
        painter.stroke(paths.line(highs) + paths.line(lows), colour, 0.8)
    painter.opacity(1)
    for line, colour, dash in zip(lines, SIDES, _DASHES, strict=True):
        painter.stroke(paths.line(axes.points(line)), colour, 2.2, dash)
    return axes


def wars_of(pair: Pair, side: int, nation: int) -> list[tuple[int, int]]:
    """The first and last day of each stretch that the nation spends at war."""
    borders = NEIGHBOURS[nation].values()

    def at_war(day: int) -> bool:
        relations = pair.on(day)[side].relations
        return WAR in [relations[border] for border in borders]

    stretches = (list(days) for war, days in groupby(range(pair.first_day, pair.last_day + 1), at_war) if war)
    return [(days[0], days[-1]) for days in stretches]


def draw_timeline(painter: Painter, pair: Pair, nation: int, scale: float) -> None:
    """Draws the nation's wars in a lane for each world, and between the lanes how many nations differ."""
    lane, right = 9 * scale, painter.width - TIMELINE_MARGIN
    days, bottom = (pair.first_day, pair.last_day), painter.height - 20 * scale
    axes = Axes(days, (-COUNT, COUNT), TIMELINE_MARGIN, right, 8 + lane, bottom - lane - 3)
    painter.rect(0, 0, painter.width + 1, painter.height + 1, SEA)
    label_days(painter, axes._replace(bottom=bottom - 1), scale)
    mirrored = [(day, -count) for day, count in reversed(pair.spread)]
    painter.stroke(paths.line(axes.points([(days[0], 0), (days[1], 0)])), RULE, 1)
    painter.fill(paths.polygon(axes.points(pair.spread + mirrored)), SPREAD)
    for side, top in enumerate((5, bottom - lane)):
        painter.text(whatif.letter(side), 11, top + lane / 2, font(11 * scale, 800), SIDES[side])
        painter.fill(paths.rounded(axes.left, top + lane / 2 - 1, right - axes.left, 2, 1), SIDES[side])
        wars = [(axes.x(start), axes.x(end)) for start, end in wars_of(pair, side, nation)]
        painter.fill("".join(paths.rounded(x, top, max(3, end - x), lane, 3) for x, end in wars), WAR_FRONT)
    if pair.parted is not None:
        x, y, size = axes.x(pair.parted), axes.y(0), 6 * scale
        diamond = paths.polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)])
        painter.stroke(diamond, INK, 3)
        painter.fill(diamond, WHITE)
