"""Swarms as flights of glowing arrows.

A flight is a few ranks, each of which follows the road on its own. A rank's arrows are one cached piece
of relative path, so a frame formats one point per rank and fills one path per side.
"""

from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.balls.rules.board import Board
from game.balls.rules.state import PLAYER, Side, State, Swarm
from game.balls.view.labels import stamp_number
from game.balls.view.layout import Layout
from game.balls.view.looks import LOOKS, WHITE
from game.ui.painter import Painter
from game.ui.paths import Point

MOST_ARROWS = 15
_RANKS = {1: ((0.0, 0.0),), 2: ((0.0, -0.55), (0.0, 0.55)), 3: ((0.3, 0.0), (-0.2, -1.0), (-0.2, 1.0))}
"""By the number of arrows: how far each is ahead and aside, in arrow lengths."""
_SOLID = ((0.6, 0.0), (-0.4, 0.38), (-0.4, -0.38))
_BARBED = ((0.6, 0.0), (-0.5, 0.44), (-0.2, 0.0), (-0.5, -0.44))
_RANK_GAP = 1.2


def arrows_in(swarm: Swarm) -> int:
    return min(swarm.troops, 3 + swarm.troops // 2, MOST_ARROWS)


def arrows_in_flight(state: State) -> int:
    return sum(map(arrows_in, state.swarms))


class _Leg(NamedTuple):
    """One straight road of a route."""

    begins: float
    """Pixels along the route."""
    x: float
    y: float
    dx: float
    dy: float
    ranks: dict[tuple[int, bool], str]


class Flights:
    def __init__(self, board: Board, layout: Layout) -> None:
        self._board, self._layout = board, layout
        self._arrow = max(6.0, layout.radius * 0.3)
        self._routes: dict[tuple[int, int], tuple[list[_Leg], float]] = {}
        self._ranks: dict[tuple[int, int], dict[tuple[int, bool], str]] = {}

    def draw(self, painter: Painter, swarms: list[Swarm], tick: float) -> None:
        paths: dict[Side, list[str]] = {}
        counts = [(swarm, self._trace(swarm, tick, paths.setdefault(swarm.side, []))) for swarm in swarms]
        for side, ranks in paths.items():
            path, bright = "".join(ranks), LOOKS[side].bright
            painter.stroke(path, bright + "40", self._arrow * 0.6)
            painter.fill(path, bright)
        size = round(max(11, self._layout.radius * 0.36))
        for swarm, (x, y) in counts:
            colour = WHITE if swarm.side is PLAYER else LOOKS[swarm.side].bright
            stamp_number(painter, str(swarm.troops), x, y, size, colour)

    def _trace(self, swarm: Swarm, tick: float, path: list[str]) -> Point:
        """Adds the swarm's ranks to the path, and returns where its number goes."""
        legs, length = self._route(swarm.source, swarm.target)
        arrows, rim, ours = arrows_in(swarm), self._layout.radius, swarm.side is PLAYER
        progress = (tick - swarm.left) / (swarm.lands - swarm.left)
        # It streams out of the source's rim, and bunches up to strike the target's.
        head = rim + (length - 1.8 * rim) * progress
        gap = self._arrow * _RANK_GAP * min(1.0, 0.5 + (length - rim - head) / rim)
        leg = len(legs) - 1
        label = None
        while arrows and head > 0.8 * rim:
            abreast = arrows % 3 or 3
            while leg and legs[leg].begins > head:
                leg -= 1
            begins, x, y, dx, dy, ranks = legs[leg]
            x, y = x + dx * (head - begins), y + dy * (head - begins)
            path.append(f"M{x:.1f} {y:.1f}{ranks[abreast, ours]}")
            label = label or (x - dy * self._arrow * 2, y + dx * self._arrow * 2)
            head -= gap
            arrows -= abreast
        return label or (0, 0)

    def _route(self, source: int, target: int) -> tuple[list[_Leg], float]:
        if (source, target) not in self._routes:
            balls, centres = self._board.route(source, target), self._layout.centres
            legs, length = [], 0.0
            for road in pairwise(balls):
                (x, y), (u, v) = centres[road[0]], centres[road[1]]
                far = dist((x, y), (u, v)) or 1
                dx, dy = (u - x) / far, (v - y) / far
                if road not in self._ranks:
                    self._ranks[road] = _ranks(dx * self._arrow, dy * self._arrow)
                legs.append(_Leg(length, x, y, dx, dy, self._ranks[road]))
                length += far
            if len(self._routes) > 1000:
                self._routes.clear()
            self._routes[source, target] = legs, length
        return self._routes[source, target]


def _ranks(dx: float, dy: float) -> dict[tuple[int, bool], str]:
    """Each rank as relative path, for arrows along this vector. The player's are solid, the rest barbed."""

    def step(ahead: float, aside: float) -> str:
        return f"{ahead * dx - aside * dy:.1f} {ahead * dy + aside * dx:.1f}"

    def steps(points: tuple[Point, ...]) -> list[str]:
        return [step(u - x, v - y) for (x, y), (u, v) in pairwise(points)]

    outlines = {True: "l" + " ".join(steps(_SOLID)) + "z", False: "l" + " ".join(steps(_BARBED)) + "z"}
    moves = {abreast: steps(((-_SOLID[0][0], 0.0), *places)) for abreast, places in _RANKS.items()}
    return {
        (abreast, ours): "".join(f"m{move}{outline}" for move in moves[abreast])
        for abreast in _RANKS
        for ours, outline in outlines.items()
    }
