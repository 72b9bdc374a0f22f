from itertools import combinations
from math import dist

import pytest

from game.balls.rules import RULES
from game.balls.rules.board import UNREACHED
from game.balls.rules.lattices import lattice_for
from game.balls.rules.setup import Setup, SetupMode
from game.balls.rules.skirmish import generate
from game.balls.rules.state import NEUTRAL

SHAPES = [(balls, sides) for sides in (2, 3, 4) for balls in range(8, 61) if balls % sides == 0]


def crosses(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


@pytest.mark.parametrize(("balls", "sides"), SHAPES)
def test_every_map_is_fair_connected_and_planar(balls, sides):
    for seed in (0, balls * sides, 999_999_999):
        state = RULES.start(Setup(SetupMode.SKIRMISH, seed=seed, balls=balls, rivals=sides - 1))
        RULES.check(state)
        board, spots = state.board, state.board.spots
        homes = [ball for ball, owner in enumerate(state.owners) if owner is not NEUTRAL]
        assert len(spots) == balls
        assert sorted(state.owners[home] for home in homes) == list(range(sides))
        assert UNREACHED not in board.reach(0).distance
        views = [
            sorted(zip(board.reach(home).distance, board.kinds, state.garrisons, strict=True))
            for home in homes
        ]
        assert all(view == views[0] for view in views)
        roads = [(spots[a], spots[b]) for a, b, _ in board.roads]
        assert not any(crosses(*one, *other) for one, other in combinations(roads, 2))
        assert all(abs(dist(spots[a], spots[b]) - length) < 3 for a, b, length in board.roads)
        assert min(dist(*pair) for pair in combinations(spots, 2)) >= lattice_for(balls, sides).spacing


def test_the_seed_alone_decides_the_map():
    assert generate(5, 24, 2) == generate.__wrapped__(5, 24, 2)
    assert len({generate(seed, 24, 2).board.roads for seed in range(20)}) == 20
