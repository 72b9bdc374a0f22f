"""Finds what is wrong with a map.

A map that passes a limit is refused. A map with any other fault can be edited, but not played.
"""

import re
from collections.abc import Iterator
from enum import StrEnum

from game.balls.rules import maps
from game.balls.rules.board import UNREACHED
from game.balls.rules.maps import ALLY, ENEMIES, GOAL_FIELDS, PLAYER, GoalKind, Map
from game.core.facts import Fact

_COUNTRY = re.compile("([a-z]{2})?")


class Limit(StrEnum):
    """A limit that a map passes. The fact's figures are the smallest and the largest value allowed."""

    BALLS = "too-many-balls"
    ROADS = "too-many-roads"
    SIZE = "size"
    TROOPS = "troops"
    INTERVAL = "interval"
    PRODUCTION = "production"
    SECONDS = "seconds"
    ORDERS = "orders"
    NAME = "name"


class MapFault(StrEnum):
    """Something else that is wrong with a map. The fact's figures are the balls at fault."""

    OFF_BOARD = "off-board"
    UNKNOWN_COUNTRY = "unknown-country"
    BAD_ROAD = "bad-road"
    NO_HOME = "no-home"
    NO_ENEMY = "no-enemy"
    OVERLAPPING = "overlapping"
    CUT_OFF = "cut-off"
    CAPITAL_NOT_ENEMY = "capital-not-enemy"
    POST_NOT_YOURS = "post-not-yours"
    NO_FACTORY = "no-factory"
    NO_ALLY = "no-ally"


def faults(map: Map) -> list[Fact]:
    """Returns the map's faults. The list is empty if the map can be played."""
    if past := past_limits(map):
        return [past]
    return [*_missing_sides(map), *_overlaps(map), *_cut_off(map), *_goal_faults(map)]


def faulty_balls(fault: Fact) -> tuple[int, ...]:
    return fault.figures if fault.kind in tuple(MapFault) else ()


def past_limits(map: Map) -> Fact | None:
    """Returns the first reason why even the editor must refuse the map, or None."""
    for limit, value, allowed in _measures(map):
        if value not in allowed:
            return Fact(limit, (allowed[0], allowed[-1]))
    for number, ball in enumerate(map.balls):
        if not (0 <= ball.x <= map.width and 0 <= ball.y <= map.height):
            return Fact(MapFault.OFF_BOARD, (number,))
        if not _COUNTRY.fullmatch(ball.country):
            return Fact(MapFault.UNKNOWN_COUNTRY, (number,))
    roads, balls = map.roads + map.lanes, range(len(map.balls))
    valid = {frozenset((a, b)) for a, b in roads if a != b and a in balls and b in balls}
    return Fact(MapFault.BAD_ROAD, ()) if len(valid) < len(roads) else None


def _measures(map: Map) -> Iterator[tuple[Limit, int, range]]:
    yield Limit.BALLS, len(map.balls), range(maps.BALL_COUNTS.stop)
    yield Limit.ROADS, len(map.roads) + len(map.lanes), range(maps.MOST_ROADS + 1)
    yield Limit.NAME, len(map.name), range(maps.NAME_LENGTH + 1)
    yield Limit.SIZE, map.width, maps.SIDES
    yield Limit.SIZE, map.height, maps.SIDES
    yield Limit.INTERVAL, map.opponent.interval, maps.INTERVALS
    yield Limit.PRODUCTION, map.opponent.production, maps.PRODUCTIONS
    goal = map.goal
    if goal.seconds or ("seconds" in GOAL_FIELDS[goal.kind] and goal.kind is not GoalKind.CAPITAL):
        yield Limit.SECONDS, goal.seconds, maps.SECONDS
    if goal.orders or "orders" in GOAL_FIELDS[goal.kind]:
        yield Limit.ORDERS, goal.orders, maps.ORDERS
    for ball in map.balls:
        yield Limit.TROOPS, ball.troops, maps.TROOPS


def _missing_sides(map: Map) -> Iterator[Fact]:
    if not map.balls_of(PLAYER):
        yield Fact(MapFault.NO_HOME, ())
    if not map.enemies:
        yield Fact(MapFault.NO_ENEMY, ())


def _overlaps(map: Map) -> Iterator[Fact]:
    for number, ball in enumerate(map.balls):
        for earlier, other in enumerate(map.balls[:number]):
            if max(abs(ball.x - other.x), abs(ball.y - other.y)) < maps.CLOSEST:
                yield Fact(MapFault.OVERLAPPING, (earlier, number))


def _cut_off(map: Map) -> Iterator[Fact]:
    """Yields a fault if some balls cannot be reached from the player's home."""
    if map.balls:
        distances = map.board.reach(min(map.balls_of(PLAYER), default=0)).distance
        if apart := tuple(ball for ball, far in enumerate(distances) if far == UNREACHED):
            yield Fact(MapFault.CUT_OFF, apart)


def _goal_faults(map: Map) -> Iterator[Fact]:
    goal = map.goal
    named = (goal.ball,) if 0 <= goal.ball < len(map.balls) else ()
    owner = map.balls[goal.ball].owner if named else None
    if goal.kind is GoalKind.CAPITAL and owner not in ENEMIES:
        yield Fact(MapFault.CAPITAL_NOT_ENEMY, named)
    if goal.kind is GoalKind.HOLD_OUT and owner is not PLAYER:
        yield Fact(MapFault.POST_NOT_YOURS, named)
    if goal.kind is GoalKind.FACTORIES and not map.factories:
        yield Fact(MapFault.NO_FACTORY, ())
    if goal.kind is GoalKind.ALLY and not map.balls_of(ALLY):
        yield Fact(MapFault.NO_ALLY, ())
