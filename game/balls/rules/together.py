"""Shares a map out between two people. The first is Blue, and the second Red, or Green if allied."""

from dataclasses import replace

from game.balls.rules.maps import (
    ALLY,
    ENEMIES,
    NEUTRAL,
    PLAYER,
    PURPLE,
    RED,
    TROOPS,
    YELLOW,
    Map,
    MapBall,
    Side,
)
from game.balls.rules.setup import Setup
from game.balls.rules.skirmish import generate

_Balls = list[MapBall]


def shared_map(setup: Setup) -> Map:
    """Returns the map with its owners for this battle. An ally gets no ball if the map has none to spare."""
    map = _chosen_map(setup)
    balls = [*map.balls]
    if setup.versus:
        balls = _with_new_owners(balls, {ALLY: PLAYER} | dict.fromkeys(ENEMIES, RED))
        balls = _with_equal_troops(balls) if setup.mission else balls
    elif setup.balls:
        balls = _with_new_owners(balls, {YELLOW: ALLY, PURPLE: YELLOW})
    elif not map.balls_of(ALLY):
        balls = _with_ally(map)
    if setup.match and setup.match.swapped:
        first, second = setup.people
        balls = _with_new_owners(balls, {first: second, second: first})
    return replace(map, balls=tuple(balls))


def _chosen_map(setup: Setup) -> Map:
    if setup.mission:
        from game.balls.rules.tour import MISSIONS  # Only the World Tour loads its content.

        return MISSIONS[setup.mission].map
    return setup.map or generate(setup.seed, setup.balls, 2 if setup.versus else 4).map


def _with_new_owners(balls: _Balls, to: dict[Side, Side]) -> _Balls:
    return [replace(ball, owner=to.get(ball.owner, ball.owner)) for ball in balls]


def _with_equal_troops(balls: _Balls) -> _Balls:
    """Gives the side with fewer troops the difference, in its strongest ball."""
    totals = {side: sum(ball.troops for ball in balls if ball.owner is side) for side in (PLAYER, RED)}
    weaker = min(totals, key=totals.__getitem__)
    home = max((ball for ball in balls if ball.owner is weaker), key=lambda ball: ball.troops)
    troops = min(TROOPS[-1], home.troops + abs(totals[PLAYER] - totals[RED]))
    return [replace(ball, troops=troops) if ball is home else ball for ball in balls]


def _with_ally(map: Map) -> _Balls:
    """Gives the ally every second ball of the player's. If there is only one, it gets the nearest neutral."""
    balls = [*map.balls]
    home, *others = sorted(map.balls_of(PLAYER), key=lambda ball: -balls[ball].troops)
    for ball in others[::2]:
        balls[ball] = replace(balls[ball], owner=ALLY)
    spare = [] if others else [ball for ball in map.board.reach(home).nearest if balls[ball].owner is NEUTRAL]
    for ball in spare[:1]:
        balls[ball] = replace(balls[ball], owner=ALLY, troops=balls[home].troops)
    return balls
