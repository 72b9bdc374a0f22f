"""Generates a Skirmish map from a seed. The map is fair and connected, and its roads do not cross."""

from dataclasses import replace
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from game.balls.rules.board import BallKind, Board
from game.balls.rules.lattices import Lattice, Point, lattice_for
from game.balls.rules.maps import NEUTRAL, GoalKind, Map, MapBall, MapGoal, Road, Side
from game.core.dice import Dice

HOME_TROOPS = 20


class GeneratedMap(NamedTuple):
    map: Map
    board: Board
    """Its roads are measured on the lattice, so that mirror images have exactly the same length."""


@lru_cache(maxsize=4)
def generate(seed: int, balls: int, sides: int) -> GeneratedMap:
    dice = Dice(seed, "map", balls * 10 + sides)
    lattice = lattice_for(balls, sides)
    sites = _sites(lattice, balls // sides, dice)
    garrisons = _garrisons(len(sites), dice)
    # Balls are numbered from left to right, so that Tab and a screen reader cross the map in order.
    placed = sorted(
        (lattice.place(point), point, site, side)
        for site, origin in enumerate(sites)
        for side, point in enumerate(lattice.images(origin))
    )
    points = [point for _, point, _, _ in placed]
    squared = [[lattice.squared(one, other) for other in points] for one in points]
    number = {point: ball for ball, point in enumerate(points)}
    twins = [[number[image] for image in lattice.images(point)] for point in points]
    roads = _thinned(_gabriel_roads(squared), twins, dice)
    map = Map(
        tuple(
            MapBall(*spot, NEUTRAL if site else Side(side), garrisons[site][1], garrisons[site][0])
            for spot, _, site, side in placed
        ),
        tuple(roads),
        width=lattice.width,
        height=lattice.height,
        goal=MapGoal(GoalKind.ENEMIES),
    )
    return GeneratedMap(map, replace(map.board, roads=tuple((a, b, isqrt(squared[a][b])) for a, b in roads)))


def _sites(lattice: Lattice, count: int, dice: Dice) -> list[Point]:
    """Returns the places of one side's share of the balls. The first, the outermost, is its home."""
    stray = lattice.jitter
    sites = [
        (u + dice.between(-stray, stray), v + dice.between(-stray, stray))
        for u, v in dice.shuffled(lattice.cells)[:count]
    ]
    return sorted(sites, key=lambda site: -lattice.squared(site, (0, 0)))


def _garrisons(count: int, dice: Dice) -> list[tuple[BallKind, int]]:
    """Returns the kind and the troops of the ball on each site. Factories are the best guarded."""
    factories = [(BallKind.FACTORY, dice.between(8, 14)) for _ in range((count + 4) // 6)]
    fortresses = [(BallKind.FORTRESS, dice.between(4, 8)) for _ in range((count + 4) // 8)]
    prizes = factories + fortresses
    plain = [(BallKind.PLAIN, dice.between(3, 9)) for _ in range(count - 1 - len(prizes))]
    return [(BallKind.PLAIN, HOME_TROOPS), *dice.shuffled(prizes + plain)]


def _gabriel_roads(squared: list[list[int]]) -> list[Road]:
    """Joins two balls if the circle between them holds no third ball.

    This is the Gabriel graph, which is always connected and has no crossing roads.
    """
    roads = []
    for a, from_a in enumerate(squared):
        nearest = sorted(range(len(from_a)), key=from_a.__getitem__)[1:]
        for b in range(a + 1, len(from_a)):
            from_b, across = squared[b], from_a[b]
            for third in nearest:
                if third == b:
                    roads.append((a, b))
                    break
                if from_a[third] + from_b[third] <= across:
                    break
    return roads


def _thinned(roads: list[Road], twins: list[list[int]], dice: Dice) -> list[Road]:
    """Closes some roads, each together with its mirror images, to make lanes and choke points."""
    for a, b in dice.shuffled(roads)[: len(roads) // (3 * len(twins[0]))]:
        closed = {(min(ends), max(ends)) for ends in zip(twins[a], twins[b], strict=True)}
        kept = [road for road in roads if road not in closed]
        if _well_joined(kept, len(twins)):
            roads = kept
    return roads


def _well_joined(roads: list[Road], balls: int) -> bool:
    """Returns whether every ball can be reached and has at least two roads."""
    neighbours: list[list[int]] = [[] for _ in range(balls)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    reached, frontier = {0}, [0]
    while frontier:
        fresh = [ball for ball in neighbours[frontier.pop()] if ball not in reached]
        reached.update(fresh)
        frontier += fresh
    return len(reached) == balls and min(map(len, neighbours)) >= 2
