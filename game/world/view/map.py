"""Draws the map. The sea, the land and the names never change, so each is one sprite."""

from collections.abc import Collection
from math import hypot

from game.ui import paths
from game.ui.painter import Painter
from game.ui.paths import Point
from game.world.rules.atlas import NAMES, NATIONS, PAIRS, SIDE
from game.world.rules.state import ALLIANCE, PEACE, WAR, Relation
from game.world.view import palette
from game.world.view.geometry import MapLayout, box
from game.world.view.palette import COLOURS, INK, WHITE, font
from game.world.view.words import screens
from game.world.whatif.snapshot import ARMY, TERRITORY, MapSnapshot, differing

_GRID_STEP = 32
_UNSELECTED_OPACITY = 0.92
_MOST_PIPS = 5
_SMALLEST_TAG = 12.0
_VEIL = "#0a173088"
_BADGES = {
    WAR: (palette.SWORDS, palette.WAR_FRONT),
    ALLIANCE: (palette.RINGS, palette.ALLIED),
    PEACE: (palette.DOVE, palette.TREATY),
}


def draw(
    painter: Painter,
    layout: MapLayout,
    scene: MapSnapshot,
    selected: int | None,
    other: MapSnapshot | None = None,
    bright: Collection[int] = NATIONS,
) -> None:
    """It dims all but the `bright` countries, or if `other` is given, those that are the same in both."""
    size = painter.width, painter.height
    painter.sprite("land", 0, 0, *size, lambda sprite: _land(sprite, layout))
    if selected is not None:
        painter.fill(paths.polygon(layout.outlines[selected]), COLOURS[selected])
    for outline, nation in zip(layout.outlines, scene.nations, strict=True):
        if not nation[TERRITORY]:
            _hatch(painter, outline)
    bright = differing(scene, other) if other else bright
    if dimmed := [paths.polygon(layout.outlines[at]) for at in NATIONS if at not in bright]:
        painter.fill("".join(dimmed), _VEIL)
    if selected is not None:
        painter.stroke(paths.polygon(layout.outlines[selected]), WHITE, 2 + layout.text_size / 8)
    _links(painter, layout, scene)
    painter.sprite("names", 0, 0, *size, lambda sprite: _names(sprite, layout))
    _figures(painter, layout, scene)
    if scene.player is not None:
        _tag(painter, layout, scene.player, INK, screens.you())


def _land(painter: Painter, layout: MapLayout) -> None:
    width, height = int(painter.width) + 1, int(painter.height) + 1
    painter.rect(0, 0, width, height, palette.SEA)
    uprights = [f"M{x}.5 0V{height}" for x in range(width // 2 % _GRID_STEP, width, _GRID_STEP)]
    levels = [f"M0 {y}.5H{width}" for y in range(height // 2 % _GRID_STEP, height, _GRID_STEP)]
    painter.stroke("".join(uprights + levels), palette.GRID, 1)
    countries = list(map(paths.polygon, layout.outlines))
    land = "".join(countries)
    for shallows, reach in (("#2c62b41c", 2.2), ("#2c62b42e", 1.0)):
        painter.stroke(land, shallows, layout.text_size * reach)
    painter.fill(land, INK)
    painter.opacity(_UNSELECTED_OPACITY)
    for country, colour in zip(countries, COLOURS, strict=True):
        painter.fill(country, colour)
    painter.opacity(1)
    painter.stroke(land, INK, 1.6)


def _hatch(painter: Painter, outline: list[Point]) -> None:
    x, y, width, height = box(outline)
    starts = range(0, int(width + height), 11)
    with painter.clipped(paths.polygon(outline)):
        painter.stroke(
            "".join(f"M{x + at:.0f} {y:.0f}l{-height:.0f} {height:.0f}" for at in starts), "#0a122224", 3
        )


def _names(painter: Painter, layout: MapLayout) -> None:
    size = layout.text_size
    for name, (x, y) in zip(NAMES, layout.centres, strict=True):
        painter.text(name, x, y - size * 0.45, font(size), WHITE, outline=("#18233c", size / 5))


def _figures(painter: Painter, layout: MapLayout, scene: MapSnapshot) -> None:
    """Draws each army's size and, if a nation has several territories, a small square for each."""
    size = layout.text_size
    small = font(max(10.0, size * 0.78))
    pips = []
    beside_tag = scene.player if _is_low(layout) else None
    for index, (nation, (x, y)) in enumerate(zip(scene.nations, layout.centres, strict=True)):
        if index == beside_tag:
            x -= size * 1.7
        painter.text(f"{palette.SWORDS}{nation[ARMY]}", x, y + size * 0.75, small, INK)
        count = min(nation[TERRITORY], _MOST_PIPS) if nation[TERRITORY] > 1 else 0
        for pip in range(count):
            left = x + (pip - count / 2 + 0.15) * size * 0.55
            pips.append(paths.rounded(left, y + size * 1.35, size * 0.38, size * 0.38, 1.5))
    painter.fill("".join(pips), INK)


def _is_low(layout: MapLayout) -> bool:
    """Whether a label above a name would cover the figures of the country to the north."""
    needed = layout.text_size * 2.85 + max(_SMALLEST_TAG, layout.text_size)
    centres = layout.centres
    return any(south[1] - north[1] < needed for north, south in zip(centres, centres[SIDE:], strict=False))


def _tag(
    painter: Painter, layout: MapLayout, nation: int, colour: str, text: str = ""
) -> tuple[float, float, float]:
    """Draws a label above a country's name, or beside its army on a low map. Returns its centre and size."""
    (x, y), size = layout.centres[nation], max(_SMALLEST_TAG, layout.text_size)
    label = font(size * 0.62, 800)
    width = max(size * 2.4, painter.text_width(text, label) + size * 0.7 if text else 0)
    if _is_low(layout):
        if not text:  # The army has moved aside only for the player's own label.
            x, width = x + size * 1.25, size * 1.4
        x, y = x + width / 2 + 1, y + layout.text_size * 0.85
    else:
        y -= layout.text_size * 1.1 + size * 0.5
    pill = paths.rounded(x - width / 2, y - size * 0.46, width, size * 0.92, size)
    painter.stroke(pill, INK, 2)
    painter.fill(pill, colour)
    if text:
        painter.text(text, x, y + 0.5, label, palette.GOLD)
    return x, y, size


def draw_letter(painter: Painter, layout: MapLayout, sender: int) -> None:
    """Marks a nation whose envoy waits."""
    x, y, size = _tag(painter, layout, sender, palette.GOLD)
    across, down = size * 0.42, size * 0.27
    flap = paths.line([(x - across, y - down), (x, y + down / 3), (x + across, y - down)])
    painter.stroke(paths.rounded(x - across, y - down, 2 * across, 2 * down, 1) + flap, INK, size / 12)


def _links(painter: Painter, layout: MapLayout, scene: MapSnapshot) -> None:
    """A war is a dashed front along the border; an alliance is a solid link across it."""
    size = layout.text_size
    fronts, links, thrusts, badges = [], [], [], []
    for border, ((a, b), relation, line) in enumerate(
        zip(PAIRS, scene.relations, layout.borders, strict=True)
    ):
        if relation not in _BADGES:
            continue
        at = _along(line, 0.7 if b == a + 1 else 0.22)  # Off the middle, to keep clear of the labels.
        badges.append((at, relation))
        if relation is WAR:
            fronts.append(paths.line(line))
            if lead := scene.leads[border]:
                thrusts.append(_arrowhead(at, _heading(layout, *((a, b) if lead > 0 else (b, a))), size))
        elif relation is ALLIANCE:
            (x, y), (dx, dy) = at, _heading(layout, a, b)
            reach = size * 1.2
            links.append(paths.line([(x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach)]))
    weight = size / 4.5
    painter.stroke("".join(fronts + links), INK, weight * 2.1)
    painter.stroke("".join(fronts), palette.WAR_FRONT, weight, dash=(weight * 1.3, weight * 2))
    painter.stroke("".join(links), palette.ALLIED, weight)
    painter.stroke("".join(thrusts), INK, weight)
    painter.fill("".join(thrusts), palette.WAR_FRONT)
    for at, relation in badges:
        _badge(painter, at, relation, size)


def _along(line: list[Point], fraction: float) -> Point:
    """A point on a border, counting its bend as halfway."""
    (x0, y0), (x1, y1) = line[:2] if fraction < 0.5 else line[-2:]
    if len(line) == 3:
        fraction = 2 * fraction % 1
    return x0 + (x1 - x0) * fraction, y0 + (y1 - y0) * fraction


def _heading(layout: MapLayout, start: int, end: int) -> Point:
    (x0, y0), (x1, y1) = layout.centres[start], layout.centres[end]
    length = hypot(x1 - x0, y1 - y0)
    return (x1 - x0) / length, (y1 - y0) / length


def _arrowhead(at: Point, heading: Point, size: float) -> str:
    """Returns an arrowhead that points into the losing side."""
    (x, y), (dx, dy) = at, heading
    corners = ((1.4, 0.0), (0.55, 0.58), (0.55, -0.58))
    return paths.polygon(
        (x + (dx * on - dy * off) * size, y + (dy * on + dx * off) * size) for on, off in corners
    )


def _badge(painter: Painter, at: Point, relation: Relation, size: float) -> None:
    symbol, colour = _BADGES[relation]
    half = round(size)

    def paint(sprite: Painter) -> None:
        disc = paths.circle(half, half, size * 0.66)
        sprite.fill(disc, INK)
        sprite.stroke(disc, colour, size / 11)
        if relation is ALLIANCE:  # The glyph is tiny in many fonts.
            rings = (paths.circle(half + side * size * 0.17, half, size * 0.27) for side in (-1, 1))
            sprite.stroke("".join(rings), colour, size / 12)
        else:
            sprite.text(symbol, half, half + size * 0.05, font(size * 0.95, 400), colour)

    painter.sprite(relation, at[0] - half, at[1] - half, 2 * half, 2 * half, paint)
