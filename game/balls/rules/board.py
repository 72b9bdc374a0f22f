"""The board: where the balls stand, what kind each is, and the shortest routes between them."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

MOST_BALLS = 60
UNREACHED = 10**9


class BallKind(IntEnum):
    PLAIN = 0
    FACTORY = 1
    FORTRESS = 2


class ShortestRoutes(NamedTuple):
    """The shortest routes between one ball, the origin, and every other."""

    distance: list[int]
    toward: list[int]
    """For each ball, the next ball on its way to the origin."""
    nearest: list[int]
    """The other balls, nearest first."""


@dataclass(frozen=True)
class Board:
    """Lengths are in board units and not in pixels, so the size of the window never changes a result."""

    width: int
    height: int
    spots: tuple[tuple[int, int], ...]
    kinds: tuple[BallKind, ...]
    roads: tuple[tuple[int, int, int], ...]
    """Each road is two balls and the distance between them."""

    @cached_property
    def neighbours(self) -> list[dict[int, int]]:
        """For each ball, the length of the road to each ball next to it."""
        neighbours: list[dict[int, int]] = [{} for _ in self.spots]
        for one, other, length in self.roads:
            neighbours[one][other] = neighbours[other][one] = length
        return neighbours

    @cached_property
    def _reaches(self) -> dict[int, ShortestRoutes]:
        return {}

    def reach(self, ball: int) -> ShortestRoutes:
        if ball not in self._reaches:
            self._reaches[ball] = self._search(ball)
        return self._reaches[ball]

    def route(self, source: int, target: int) -> list[int]:
        """Returns the balls on the shortest route, both ends included."""
        toward = self.reach(target).toward
        route = [source]
        while route[-1] != target:
            route.append(toward[route[-1]])
        return route

    def _search(self, origin: int) -> ShortestRoutes:
        """Finds the shortest routes with Dijkstra's algorithm."""
        distance = [UNREACHED] * len(self.spots)
        toward = [origin] * len(self.spots)
        nearest = []
        distance[origin] = 0
        frontier = [(0, origin)]
        while frontier:
            far, ball = heappop(frontier)
            if far > distance[ball]:
                continue
            nearest.append(ball)
            for other, length in self.neighbours[ball].items():
                if far + length < distance[other]:
                    distance[other], toward[other] = far + length, ball
                    heappush(frontier, (far + length, other))
        return ShortestRoutes(distance, toward, nearest[1:])
