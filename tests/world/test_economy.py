import pytest

from game.world.rules import economy
from game.world.rules.state import UNIT
from tests.world.worlds import FARON, even_world, figures, give


def after(days, wars=0, territory=1, **start):
    world = even_world()
    give(world, FARON, **start)
    world.nations[FARON].territory = territory
    for _ in range(days):
        economy.step_day(world.nations[FARON], wars)
    return world


@pytest.mark.parametrize(
    ("wealth", "army", "gold", "materials"), [(30, 60, 148, 131), (60, 60, 190, 152), (60, 100, 174, 152)]
)
def test_a_hundred_days_of_income_follow_the_economy_less_upkeep(wealth, army, gold, materials):
    assert figures(after(100, economy=wealth, army=army), FARON, "gold", "materials") == (gold, materials)


def test_stocks_level_off_instead_of_piling_up():
    gold, materials = figures(after(3000), FARON, "gold", "materials")
    assert 280 <= gold <= 290
    assert 205 <= materials <= 212


@pytest.mark.parametrize("stability", [40, 70, 95])
def test_stability_rises_in_prosperity_and_falls_in_war(stability):
    def reached(**conditions):
        return after(60, stability=stability, economy=80, **conditions).nations[FARON].stability

    assert reached(wars=2) < reached(wars=1) < stability * UNIT < reached()


def test_poverty_and_too_much_land_wear_stability_down():
    assert after(100, economy=30).nations[FARON].stability < 60 * UNIT
    assert after(100, territory=4, stability=80).nations[FARON].stability < 80 * UNIT


def test_rebuilding_costs_gold_and_materials_and_stops_without_them():
    idle, nation = after(1).nations[FARON], even_world().nations[FARON]
    nation.army_target += 9 * UNIT
    economy.step_day(nation, 0)
    assert (nation.army - idle.army, idle.gold - nation.gold, idle.materials - nation.materials) == (
        100,
        300,
        200,
    )
    nation.materials, nation.army_target, before = 0, 200 * UNIT, nation.army
    economy.step_day(nation, 0)
    assert nation.army == before


def test_nothing_passes_its_clamp():
    ruined = after(2000, wars=4, army=200, economy=10, gold=0)
    assert figures(ruined, FARON, "stability", "gold") == (5, 0)
