import pytest

from game.core.dice import Dice
from game.world.rules import relations, war
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import Factor, NewsKind
from game.world.rules.state import PEACE, WAR
from tests.world.worlds import ASTERIA, BOREALIS, ELDORIA, FARON, GALLIA, JANDOR, even_world, figures, give

FRONT = NEIGHBOURS[FARON][BOREALIS]


def at_war(attack, defence, player=FARON):
    world = even_world(player)
    give(world, FARON, army=attack)
    give(world, BOREALIS, army=defence)
    relations.declare_war(world, FARON, BOREALIS, [])
    return world


def fight(world, seed=0, days=999):
    """Runs only the war, and returns its news."""
    before = world.reported
    while world.borders[FRONT].relation is WAR and days:
        world.day, days = world.day + 1, days - 1
        war.fight(world, FRONT, Dice(seed, "test", world.day))
    return world.news_since(before)


def test_allies_add_strength_and_other_wars_divide_it():
    world = at_war(60, 60)
    relations.form_alliance(world, FARON, GALLIA, [])
    assert war.forces(world, FARON, BOREALIS) == (75, 60)
    relations.declare_war(world, ASTERIA, BOREALIS, [])
    assert war.forces(world, FARON, BOREALIS) == (75, 51)


@pytest.mark.parametrize(
    ("attack", "defence", "low", "high"), [(90, 45, 22, 45), (45, 90, -45, -22), (60, 60, -12, 12)]
)
def test_the_score_follows_relative_strength(attack, defence, low, high):
    world = at_war(attack, defence)
    fight(world, days=10)
    border = world.borders[FRONT]
    assert low <= border.lead(FARON) == -border.lead(BOREALIS) <= high


def test_a_decisive_win_plunders_takes_land_and_ends_in_a_forty_day_treaty():
    world = at_war(100, 40)
    *plunders, capture, treaty = fight(world)
    assert {news.kind for news in plunders} == {NewsKind.PLUNDER}
    assert (capture.kind, treaty.kind, treaty.amount) == (NewsKind.CAPTURE, NewsKind.TREATY, 40)
    assert (world.nations[FARON].territory, world.nations[BOREALIS].territory) == (2, 0)
    assert (world.borders[FRONT].relation, world.borders[FRONT].until) == (PEACE, world.day + 40)
    count = len(plunders)
    assert figures(world, FARON, "gold", "materials") == (100 + 20 * count, 100 + 12 * count)
    assert figures(world, BOREALIS, "gold", "materials") == (100 - 20 * count, 100 - 12 * count)
    army, wealth = figures(world, BOREALIS, "army", "economy")
    assert army < 40 - 3 * count
    assert wealth < 60 - 2 * count


def test_even_a_walkover_takes_three_weeks():
    world = at_war(200, 5)
    fight(world)
    assert world.day > 21


def test_a_landless_nation_has_nothing_more_to_lose():
    world = at_war(150, 20)
    world.nations[BOREALIS].territory, world.nations[JANDOR].territory = 0, 2
    give(world, BOREALIS, gold=0, materials=0)
    assert NewsKind.CAPTURE not in [news.kind for news in fight(world)]
    assert figures(world, BOREALIS, "gold", "materials") == (0, 0)


def endings(attack, defence, player, stability=60):
    found = set()
    for seed in range(20):
        world = at_war(attack, defence, player)
        give(world, BOREALIS, stability=stability)
        found.add(fight(world, seed)[-1].reasons[0][0])
    return found


def test_a_computer_may_spare_the_loser_but_never_decides_that_for_the_player():
    assert endings(100, 40, player=None) == {Factor.PLEA, Factor.DECISIVE}
    assert endings(100, 40, player=FARON) == {Factor.DECISIVE}


def test_a_destabilised_nation_stops_fighting():
    assert endings(60, 60, player=None, stability=20) == {Factor.COLLAPSE}


def test_an_even_war_exhausts_both_sides_after_150_days():
    world = at_war(150, 150)
    assert fight(world)[-1].reasons[0][0] is Factor.EXHAUSTION
    assert world.day == 151


def test_an_occupied_nation_can_win_its_land_back():
    world = even_world()
    world.nations[FARON].territory, world.nations[ELDORIA].territory = 0, 2
    tries = 0
    while not world.nations[FARON].territory:
        tries += 1
        war.rise_up(world, FARON, Dice(1, "test", tries))
    assert (world.chronicle[-1].kind, world.chronicle[-1].to) == (NewsKind.UPRISING, ELDORIA)
    assert {nation.territory for nation in world.nations} == {1}
