"""The editor's changes. Each returns a new map. In mirror mode, a ball's twin changes with it."""

from dataclasses import replace
from itertools import product
from math import dist
from typing import Any

from game.balls.content.rivals import RIVALS
from game.balls.editor.mirror import Mirror, Spot, apart, opposite, spot_of
from game.balls.rules.board import UNREACHED, BallKind
from game.balls.rules.maps import (
    CLOSEST,
    ENEMIES,
    GOAL_FIELDS,
    PLAYER,
    RED,
    BotKind,
    GoalKind,
    Map,
    MapBall,
    MapGoal,
    Road,
    Side,
)

GRID = 25
HOME_TROOPS = 15
MARCH = 300
"""A distance between neighbours that plays well."""
USUAL_SECONDS = 60
USUAL_ORDERS = 15


def snapped(map: Map, x: float, y: float) -> Spot:
    """Returns the nearest grid point. The grid is centered on the board, so reflections land on it too."""

    def along(value: float, side: int) -> int:
        return min(max(side // 2 + round((value - side // 2) / GRID) * GRID, 0), side)

    return along(x, map.width), along(y, map.height)


def free_spot(map: Map, beside: int | None) -> Spot:
    """Returns a spot for a ball that is added by keyboard: near `beside`, but away from every ball."""
    if not map.balls:
        return snapped(map, map.width / 8, map.height / 2)
    start = spot_of(map, len(map.balls) - 1 if beside is None else beside)
    taken = [spot_of(map, ball) for ball in range(len(map.balls))]
    spots = [
        snapped(map, map.width * x / 16, map.height * y / 10) for x, y in product(range(1, 16), range(1, 10))
    ]
    return max(spots, key=lambda spot: (min(MARCH, *(apart(spot, t) for t in taken)), -dist(spot, start)))


def place(map: Map, spot: Spot, mirror: Mirror = Mirror.OFF) -> Map:
    """Appends a ball. The first becomes the player's home, and the second becomes the enemy's."""
    there = mirror.reflect(map, spot)
    alone = apart(spot, there) < CLOSEST
    if alone:  # It would overlap its twin, so put a single ball on the mirror line.
        spot = (spot[0] + there[0]) // 2, (spot[1] + there[1]) // 2
    ball = MapBall(*spot)
    if not map.balls_of(PLAYER) or not map.enemies:
        ball = MapBall(*spot, RED if map.balls_of(PLAYER) else PLAYER, HOME_TROOPS)
    placed = replace(map, balls=(*map.balls, ball))
    if alone or mirror.twin(placed, len(map.balls)) is not None:
        return placed
    return replace(placed, balls=(*placed.balls, MapBall(*there, opposite(ball.owner), ball.troops)))


def move(map: Map, ball: int, spot: Spot, mirror: Mirror = Mirror.OFF) -> Map:
    x, y = mirror.reflect(map, spot)
    return _with_twin(map, ball, mirror, {"x": spot[0], "y": spot[1]}, {"x": x, "y": y})


def set_owner(map: Map, ball: int, owner: Side, mirror: Mirror = Mirror.OFF) -> Map:
    return _with_twin(map, ball, mirror, {"owner": owner}, {"owner": opposite(owner)})


def set_troops(map: Map, ball: int, troops: int, mirror: Mirror = Mirror.OFF) -> Map:
    return _with_twin(map, ball, mirror, {"troops": troops}, {"troops": troops})


def set_building(map: Map, ball: int, kind: BallKind, mirror: Mirror = Mirror.OFF) -> Map:
    return _with_twin(map, ball, mirror, {"kind": kind}, {"kind": kind})


def _with_twin(map: Map, ball: int, mirror: Mirror, own: dict[str, Any], twins: dict[str, Any]) -> Map:
    changes = {mirror.twin(map, ball): twins, ball: own}
    balls = (replace(old, **changes[n]) if n in changes else old for n, old in enumerate(map.balls))
    return replace(map, balls=tuple(balls))


def delete(map: Map, ball: int, mirror: Mirror = Mirror.OFF) -> Map:
    gone = {ball, mirror.twin(map, ball)}
    renumbered = {old: new for new, old in enumerate(n for n in range(len(map.balls)) if n not in gone)}

    def kept(roads: tuple[Road, ...]) -> tuple[Road, ...]:
        return tuple((renumbered[a], renumbered[b]) for a, b in roads if not gone & {a, b})

    balls = tuple(map.balls[old] for old in renumbered)
    map = replace(map, balls=balls, roads=kept(map.roads), lanes=kept(map.lanes))
    if map.goal.ball in renumbered:
        return replace(map, goal=replace(map.goal, ball=renumbered[map.goal.ball]))
    return replace(map, goal=replace(map.goal, ball=_goal_ball(map, map.goal.kind)))


def is_joined(roads: tuple[Road, ...], a: int, b: int) -> bool:
    return (a, b) in roads or (b, a) in roads


def disconnect(map: Map, a: int, b: int, mirror: Mirror = Mirror.OFF) -> Map:
    """Removes the road or sea lane between balls `a` and `b`."""
    gone = _with_twin_road(map, a, b, mirror)
    roads, lanes = (tuple(r for r in kind if not is_joined(gone, *r)) for kind in (map.roads, map.lanes))
    return replace(map, roads=roads, lanes=lanes)


def join(map: Map, a: int, b: int, by_sea: bool = False, mirror: Mirror = Mirror.OFF) -> Map:
    new, map = _with_twin_road(map, a, b, mirror), disconnect(map, a, b, mirror)
    return replace(map, lanes=map.lanes + new) if by_sea else replace(map, roads=map.roads + new)


def _with_twin_road(map: Map, a: int, b: int, mirror: Mirror) -> tuple[Road, ...]:
    c, d = mirror.twin(map, a), mirror.twin(map, b)
    return ((a, b),) if c is None or d is None or c == d or {c, d} == {a, b} else ((a, b), (c, d))


def join_up(map: Map, mirror: Mirror = Mirror.OFF) -> Map:
    """Adds the shortest roads that leave no ball cut off."""
    balls = range(len(map.balls))
    pairs = sorted(product(balls, balls), key=lambda pair: dist(*(spot_of(map, ball) for ball in pair)))
    while map.balls and UNREACHED in (far := map.board.reach(0).distance):
        a, b = next((a, b) for a, b in pairs if far[a] != UNREACHED and far[b] == UNREACHED)
        map = join(map, a, b, mirror=mirror)
    return map


def set_bot(map: Map, bot: BotKind) -> Map:
    """A rival starts with the powers that it has in a Skirmish."""
    powers = RIVALS[bot.rung].powers if bot.rung else map.opponent.powers
    return replace(map, opponent=replace(map.opponent, bot=bot, powers=powers))


def set_goal(map: Map, kind: GoalKind) -> Map:
    """Changes the kind of goal, and gives each field that the new kind needs a sensible value."""
    fields = GOAL_FIELDS[kind]
    timed = "seconds" in fields and kind is not GoalKind.CAPITAL
    seconds = (map.goal.seconds or USUAL_SECONDS) if timed else 0
    return replace(
        map, goal=MapGoal(kind, _goal_ball(map, kind), seconds, USUAL_ORDERS * ("orders" in fields))
    )


def _goal_ball(map: Map, kind: GoalKind) -> int:
    sides = {GoalKind.CAPITAL: ENEMIES, GoalKind.HOLD_OUT: (PLAYER,)}.get(kind, ())
    balls = (ball for side in sides for ball in map.balls_of(side))
    return max(balls, key=lambda ball: map.balls[ball].troops, default=0)


def resize(map: Map, width: int, height: int) -> Map:
    """Changes the board's size and scales the balls' positions, so marches get longer or shorter."""
    balls = (replace(b, x=b.x * width // map.width, y=b.y * height // map.height) for b in map.balls)
    return replace(map, balls=tuple(balls), width=width, height=height)
