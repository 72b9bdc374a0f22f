"""Draws each swarm as a flight of glowing arrows.

A flight is up to three squads, each of which follows the road on its own. A squad is one sprite, since
blurring a glow afresh for every arrow would cost more than all the rest of a frame.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from math import atan2, dist, tau

from game.balls.rules.board import Board
from game.balls.rules.state import PLAYER, Side, State, SwarmState
from game.balls.view.labels import number
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import COLOURS, INK, WHITE
from game.ui.painter import Glide, Painter
from game.ui.paths import Point

MOST_ARROWS = 15
MANY_SWARMS = 50
"""With this many swarms, the work of a tick is too much for one frame, and part of it is done ahead."""
_SQUAD = ((9, 0), (2, -8), (2, 8), (-9, -5), (-9, 5))
"""Where each arrow sits in its squad, as (ahead, sideways), in units where an arrow is 10 long."""
_SQUAD_SIZE = len(_SQUAD)
_SQUAD_LENGTH = 2.7
_SQUAD_REACH = 2.2
"""In arrow lengths: the distance between squads, and from a squad's center to the edge of its glow."""
_HEADINGS = 36
_SOLID, _BARBED = "m6 0l-10 4v-8z", "m6 0l-11 4.5l3 -4.5l-3 -4.5z"
"""The shapes of the player's arrows and of everyone else's, so that they differ in more than color."""
_Head = tuple[float, float, int]
"""The front of a swarm: how far along its road it is, how far it moves in this tick, and its troops."""


def arrows_in(swarm: SwarmState) -> int:
    return min(swarm.troops, 3 + swarm.troops // 2, MOST_ARROWS)


def arrows_in_flight(state: State) -> int:
    return sum(map(arrows_in, state.swarms))


class _Road:
    """One road, in one direction of travel."""

    def __init__(self, start: Point, end: Point) -> None:
        self.x, self.y = start
        self.length = dist(start, end) or 1
        self.dx, self.dy = (end[0] - self.x) / self.length, (end[1] - self.y) / self.length
        self.heading = round(atan2(self.dy, self.dx) / tau * _HEADINGS) % _HEADINGS


class Flights:
    def __init__(self, board: Board, layout: BoardLayout) -> None:
        self._board, self._layout = board, layout
        self._arrow = max(7.5, layout.radius * 0.28)
        self._half = round(self._arrow * _SQUAD_REACH)
        self._number_size = round(max(11, layout.radius * 0.36))
        self._routes: dict[tuple[int, int], tuple[list[tuple[float, _Road]], float]] = {}
        self._roads: dict[tuple[int, int], _Road] = {}
        self._tick = -1
        self._flown: dict[SwarmState, tuple[list[Glide], _Road, _Head]] = {}
        self._counted: dict[tuple[Side, _Road], tuple[list[_Head], list[Glide]]] = {}
        """These two hold what has been laid out for `_tick`."""

    def draw(self, painter: Painter, swarms: list[SwarmState], tick: float) -> None:
        whole = int(tick)
        painter.flock("swarms", (self, whole, swarms.copy()), partial(self._glides, swarms, whole), tick % 1)
        # The frame that runs a tick also runs the bots, so a crowd is laid out in an earlier, idle frame.
        if len(swarms) >= MANY_SWARMS and tick % 1 >= 0.5 and self._tick == whole:
            self._glides([swarm for swarm in swarms if swarm.lands > whole + 1], whole + 1)

    def _glides(self, swarms: list[SwarmState], tick: int) -> list[Glide]:
        """Returns the sprite of every squad and troop count, with its movement until the next tick."""
        if tick != self._tick:
            self._tick, self._flown, self._counted = tick, {}, {}
        glides: list[Glide] = []
        convoys: dict[tuple[Side, _Road], list[_Head]] = {}
        for swarm in swarms:
            if (flown := self._flown.get(swarm)) is None:
                flown = self._flown[swarm] = self._fly(swarm, tick)
            squads, road, head = flown
            glides += squads
            convoys.setdefault((swarm.side, road), []).append(head)
        for convoy, heads in convoys.items():
            if (counted := self._counted.get(convoy)) is None or counted[0] != heads:
                counted = self._counted[convoy] = heads, self._count(*convoy, heads)
            glides += counted[1]
        return glides

    def _fly(self, swarm: SwarmState, tick: int) -> tuple[list[Glide], _Road, _Head]:
        """Returns the swarm's squads, the road that its front is on, and that front."""
        glides: list[Glide] = []
        legs, length = self._route(swarm.source, swarm.target)
        arrows, rim, half = arrows_in(swarm), self._layout.radius, self._half
        # The squads leave the source's edge in a line, and close up just before they reach the target.
        step = (length - 2 * rim) / (swarm.lands - swarm.left)
        head = rim + step * (tick - swarm.left)
        gap, closing = self._arrow * _SQUAD_LENGTH, 0.0
        if (left := (length - rim - head) / rim) - step / rim < 0.6:
            gap, later = gap * min(1.0, 0.4 + left), gap * (0.4 + left - step / rim)
            closing = gap - later
        lead = None
        for begins, road in legs:
            while arrows and head + step / 2 >= (begins or 0.8 * rim):
                squad, along = arrows % _SQUAD_SIZE or _SQUAD_SIZE, head - begins
                lead = lead or (road, (along, step, swarm.troops))
                paint, dx, dy = _squad(swarm.side, squad, road.heading), road.dx, road.dy
                x, y = road.x + dx * along - half, road.y + dy * along - half
                glides.append(((paint, x, y, 2 * half, 2 * half, paint), dx * step, dy * step))
                head -= gap
                step += closing
                arrows -= squad
            if not arrows:
                break
        road, front = lead or (legs[-1][1], (0, 0, swarm.troops))
        return glides, road, front

    def _count(self, side: Side, road: _Road, heads: list[_Head]) -> list[Glide]:
        """Returns the troop counts beside the road. Swarms that are close together share one number."""
        colour = WHITE if side is PLAYER else COLOURS[side].bright
        size, aside = self._number_size, 2.1 * self._arrow
        first = min(self._layout.radius + size, road.length / 2)
        last = road.length - first
        counts: list[_Head] = []
        for head, step, troops in sorted(heads, reverse=True):
            along = min(max(head, first), last)
            if counts and counts[-1][0] - along < 3 * size:
                along, step, before = counts.pop()
                counts.append((along, step, before + troops))
            else:
                counts.append((along, min(max(head + step, first), last) - along, troops))
        glides: list[Glide] = []
        for along, step, troops in counts:
            x, y = road.x + road.dx * along - road.dy * aside, road.y + road.dy * along + road.dx * aside
            glides.append((number(str(troops), x, y, size, colour), road.dx * step, road.dy * step))
        return glides

    def _route(self, source: int, target: int) -> tuple[list[tuple[float, _Road]], float]:
        """Returns the route's roads, last first, each with the distance before it, and the total length."""
        if (source, target) not in self._routes:
            legs, length, centres = [], 0.0, self._layout.centres
            for ends in pairwise(self._board.route(source, target)):
                road = self._roads.setdefault(ends, _Road(centres[ends[0]], centres[ends[1]]))
                legs.append((length, road))
                length += road.length
            self._routes[source, target] = legs[::-1], length
        return self._routes[source, target]


@lru_cache(maxsize=1024)
def _squad(side: Side, arrows: int, heading: int) -> Callable[[Painter], None]:
    """Returns the same painter function for the same arguments, so that it can be the sprite's cache key."""
    return partial(_paint_squad, side, arrows, heading)


def _paint_squad(side: Side, arrows: int, heading: int, painter: Painter) -> None:
    shape, colour, half = _SOLID if side is PLAYER else _BARBED, COLOURS[side].bright, painter.width / 2
    places = ((0, -5), (0, 5)) if arrows == 2 else _SQUAD[:arrows]
    path = "".join(f"M{ahead} {aside}{shape}" for ahead, aside in places)
    scale = half / _SQUAD_REACH / 10
    with painter.moved(half, half, heading * tau / _HEADINGS, scale, scale):
        for width in (11, 8, 5):
            painter.stroke(path, colour + "24", width)
        painter.stroke(path, INK + "e0", 2.6)
        painter.fill(path, colour)
