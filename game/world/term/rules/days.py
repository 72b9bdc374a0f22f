"""The first day of a term, and each day after it."""

from game.world.rules import days, history, temperaments
from game.world.rules.atlas import COUNT
from game.world.rules.news import News, NewsKind
from game.world.rules.state import Diplomacy, Setup, World
from game.world.term.rules import aims, envoys, mandate_start, scenario_start


def start(setup: Setup) -> World:
    world, player = days.create(setup), setup.mandate or 0
    if setup.mode.diplomacy:
        world.court = Diplomacy(temperaments.deal(setup.seed), [0] * COUNT, envoys.FIRST_DAY, [])
    if scenario := setup.scenario:
        scenario_start.apply(world, scenario)
        world.term = aims.begin_scenario(world, player, scenario, setup.difficulty)
        world.report(NewsKind.SCENARIO_BEGUN, player, amount=scenario.days)
    else:
        if setup.mode.influence:
            assert setup.difficulty is not None
            world.term = mandate_start.begin(world, player, setup.difficulty)
        else:
            world.term = mandate_start.begin_older(world, player, setup.difficulty)
        world.report(NewsKind.TERM_BEGUN, player)
    history.record(world)
    return world


def step(world: World) -> list[News]:
    if world.is_over:
        return []
    before = world.reported
    world.day += 1
    if not world.is_over or world.mode.extra_day:
        wars = days.simulate_day(world)
        if (court := world.court) and world.player is not None:
            for nation, fronts in enumerate(wars):
                court.war_days[nation] += fronts > 0
            envoys.step(world, court, world.player)
    history.record(world)
    if world.is_over and world.mode.stars:
        world.report(NewsKind.SCENARIO_OVER, world.player, amount=aims.stars(world))
    elif world.is_over:
        world.report(NewsKind.TERM_OVER, world.player, amount=aims.score(world))
    return world.news_since(before)


def is_before_extra_day(world: World) -> bool:
    return world.mode.extra_day and world.day == world.last_day


def as_judged(world: World) -> World:
    """Returns the world whose aims to show, so that what the last day shows agrees with the result."""
    if not is_before_extra_day(world):
        return world
    judged = world.copy()
    step(judged)
    return judged
