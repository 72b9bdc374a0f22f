"""The first day of a Summit, and each day after it."""

from game.world.rules import days, history
from game.world.rules.news import News
from game.world.rules.state import UNIT, Nation, Setup, World
from game.world.rules.summit_state import Summit
from game.world.summit.rules import goals
from game.world.summit.rules.orders import takes_orders
from game.world.summit.rules.reveal import reveal


def start(setup: Setup) -> World:
    assert setup.summit
    world = days.create(setup)
    world.summit = Summit(setup.summit, [], [], [])
    for nation in setup.summit.seats:
        _, _, army, gold = goals.brief(setup.seed, setup.summit, nation)
        figures = army, goals.ECONOMY, goals.STABILITY, gold, goals.MATERIALS, army, goals.ECONOMY
        world.nations[nation] = Nation(*(figure * UNIT for figure in figures))
    history.record(world)
    return world


def step(world: World) -> list[News]:
    if world.is_over:
        return []
    before = world.reported
    if takes_orders(world):
        reveal(world)
    days.step(world)
    return world.news_since(before)
