"""The world over decades. `python3 -m game world alive` checks thirty seeds."""

import sys

import pytest

from game.core import codec
from game.core.session import Session
from game.world.measure import activity
from game.world.rules import history
from game.world.rules.atlas import YEAR
from game.world.rules.days import FIRST_SEED
from game.world.rules.state import CHRONICLE_LENGTH, NEUTRAL, WAR, Setup
from game.world.simulation import RULES
from tests.world.worlds import meddle, run


@pytest.mark.parametrize("seed", [FIRST_SEED, 14, 999_999_999])
def test_twenty_years_stay_within_the_bounds(seed):
    assert activity.breaches(activity.measure(seed)) == []


@pytest.mark.parametrize(("seed", "checksum"), [(0, 3351371396), (1, 591076167), (2, 1498991107)])
def test_a_seed_gives_the_history_that_the_first_release_gave(seed, checksum):
    world = RULES.start(Setup(seed))
    run(world, 2000)
    assert codec.checksum(world) == checksum


def test_the_first_war_comes_by_day_30():
    for seed in range(100):
        world = RULES.start(Setup(seed))
        while not world.count(WAR):
            run(world, 1)
        assert world.day <= 30


def calls_in_a_year(session):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        meddle(session, YEAR)
    finally:
        sys.setprofile(None)
    return calls


def test_a_century_of_random_orders_breaks_nothing_and_costs_no_more():
    session = meddle(Session(RULES, Setup(7)), YEAR)
    early = calls_in_a_year(session)
    world = session.state
    while world.day < 99 * YEAR:
        meddle(session, 73)
        RULES.check(world)  # Clamps, stocks, and sixteen territories.
        for border in world.borders:
            if border.relation is WAR:
                assert world.day - border.since < 150
            elif border.relation is not NEUTRAL:
                assert 0 < border.until - world.day <= 730
    assert calls_in_a_year(session) < 1.25 * early
    assert len(world.chronicle) == CHRONICLE_LENGTH
    assert len(codec.dumps(world)) < 150_000


def test_the_charts_keep_true_values_from_day_1_as_they_thin_out():
    world = RULES.start(Setup(2))
    armies = {}
    for _ in range(700):
        armies[world.day] = history.charted(world.nations[9])[0]
        points = history.series(world, 9, 0)
        assert (points[0][0], points[-1][0]) == (1, world.day)
        assert len(points) <= history.MOST_SAMPLES + 1
        assert all(armies[day] == army for day, army in points)
        run(world, 1)
    assert world.history.spacing == 8
