"""A fair, connected map with no crossing roads, from a seed."""

from dataclasses import replace
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from game.balls.rules.board import Board, Kind
from game.balls.rules.lattices import Lattice, Point, lattice_for
from game.balls.rules.maps import NEUTRAL, Ball, Goal, GoalKind, Map, Road, Side
from game.core.dice import Dice

HOME_TROOPS = 20


class Generated(NamedTuple):
    map: Map
    board: Board
    """Its roads are measured on the lattice, where mirror images are exactly as long."""


@lru_cache(maxsize=4)
def generate(seed: int, balls: int, sides: int) -> Generated:
    dice = Dice(seed, "map", balls * 10 + sides)
    lattice = lattice_for(balls, sides)
    sites = _sites(lattice, balls // sides, dice)
    garrisons = _garrisons(len(sites), dice)
    # Numbered from left to right, so that Tab and a screen reader cross the map in order.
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
            Ball(*spot, NEUTRAL if site else Side(side), garrisons[site][1], garrisons[site][0])
            for spot, _, site, side in placed
        ),
        tuple(roads),
        width=lattice.width,
        height=lattice.height,
        goal=Goal(GoalKind.ENEMIES),
    )
    return Generated(map, replace(map.board, roads=tuple((a, b, isqrt(squared[a][b])) for a, b in roads)))


def _sites(lattice: Lattice, count: int, dice: Dice) -> list[Point]:
    """One side's share of the balls. The first, the farthest from the centre, is its home."""
    stray = lattice.jitter
    sites = [
        (u + dice.between(-stray, stray), v + dice.between(-stray, stray))
        for u, v in dice.shuffled(lattice.cells)[:count]
    ]
    return sorted(sites, key=lambda site: -lattice.squared(site, (0, 0)))


def _garrisons(count: int, dice: Dice) -> list[tuple[Kind, int]]:
    """What stands on each site. A prize is better guarded than a plain ball."""
    factories = [(Kind.FACTORY, dice.between(8, 14)) for _ in range((count + 4) // 6)]
    fortresses = [(Kind.FORTRESS, dice.between(4, 8)) for _ in range((count + 4) // 8)]
    prizes = factories + fortresses
    plain = [(Kind.PLAIN, dice.between(3, 9)) for _ in range(count - 1 - len(prizes))]
    return [(Kind.PLAIN, HOME_TROOPS), *dice.shuffled(prizes + plain)]


def _gabriel_roads(squared: list[list[int]]) -> list[Road]:
    """Joins two balls if no third lies in the circle between them: always planar and connected."""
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
    """Connected, and with no dead end."""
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
