"""The map: where the balls stand, what they are, and the shortest roads between them."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

MOST_BALLS = 60
UNREACHED = 10**9


class Kind(IntEnum):
    PLAIN = 0
    FACTORY = 1
    FORTRESS = 2


class Reach(NamedTuple):
    """The shortest roads between one ball and every other."""

    distance: list[int]
    toward: list[int]
    """From each ball, the next one on the way to this ball."""
    nearest: list[int]
    """The other balls, nearest first."""


@dataclass(frozen=True)
class Board:
    """Lengths are logical units, so the size of the window never changes a result."""

    width: int
    height: int
    spots: tuple[tuple[int, int], ...]
    kinds: tuple[Kind, ...]
    roads: tuple[tuple[int, int, int], ...]
    """Two balls and the length between them."""

    @cached_property
    def neighbours(self) -> list[dict[int, int]]:
        """For each ball, the length of the road to each ball next to it."""
        neighbours: list[dict[int, int]] = [{} for _ in self.spots]
        for one, other, length in self.roads:
            neighbours[one][other] = neighbours[other][one] = length
        return neighbours

    @cached_property
    def _reaches(self) -> dict[int, Reach]:
        return {}

    @property
    def connected(self) -> bool:
        return UNREACHED not in self.reach(0).distance

    def reach(self, ball: int) -> Reach:
        if ball not in self._reaches:
            self._reaches[ball] = self._search(ball)
        return self._reaches[ball]

    def route(self, source: int, target: int) -> list[int]:
        """The balls on the shortest way, both ends included."""
        toward = self.reach(target).toward
        route = [source]
        while route[-1] != target:
            route.append(toward[route[-1]])
        return route

    def _search(self, origin: int) -> Reach:
        """Dijkstra's algorithm."""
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
        return Reach(distance, toward, nearest[1:])
