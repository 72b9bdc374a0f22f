import pytest

from game.core.dice import Dice
from game.world.rules import ai, relations
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import Factor, NewsKind, total
from game.world.rules.order_types import OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, WAR, Cause, Setup
from game.world.simulation import RULES
from tests.world.worlds import ASTERIA, BOREALIS, CYRENIA, FARON, even_world, figures, give, order, run


def tempted(player=FARON, **borealis):
    """Borealis is strong, and Faron is the only neighbour weaker than it."""
    world = even_world(player)
    for other in (ASTERIA, CYRENIA):
        give(world, other, army=150)
    give(world, BOREALIS, **{"army": 100, "stability": 80, "economy": 80, **borealis})
    world.calm = 14
    return world


def attacks_in_100(make):
    attacks = 0
    for seed in range(100):
        world = make()
        ai.take_turn(world, BOREALIS, Dice(seed, "test"))
        attacks += world.border(BOREALIS, FARON).relation is WAR
    return attacks


def test_a_strong_stable_prosperous_nation_attacks_about_as_often_as_is_shown():
    assert ai.attack_odds(ai.war_case(tempted(), BOREALIS, FARON)) == 65
    assert 55 <= attacks_in_100(tempted) <= 75


@pytest.mark.parametrize("weakness", [{"army": 60}, {"stability": 30}, {"economy": 10}])
def test_a_weak_unstable_or_poor_nation_does_not(weakness):
    assert attacks_in_100(lambda: tempted(**weakness)) == 0


def test_a_neighbour_with_no_land_to_take_is_left_in_peace():
    def landless():
        world = tempted()
        world.nations[FARON].territory, world.nations[ASTERIA].territory = 0, 2
        return world

    assert attacks_in_100(landless) == 0


def test_trade_makes_an_attack_less_likely():
    def after_trades(count):
        world = tempted()
        for _ in range(count):
            order(world, OrderType.TRADE, BOREALIS)
        return world

    never, once, thrice = (attacks_in_100(lambda count=count: after_trades(count)) for count in (0, 1, 3))
    assert never > once > thrice == 0


def test_a_computer_never_breaks_a_treaty_or_acts_for_the_player():
    def under_treaty():
        world = tempted()
        order(world, OrderType.PEACE, BOREALIS)
        return world

    assert attacks_in_100(under_treaty) == 0
    assert attacks_in_100(lambda: tempted(player=BOREALIS)) == 0


def test_friends_ally_and_part_again_when_opinion_sours():
    world = even_world()
    border = world.border(BOREALIS, CYRENIA)

    def confer():
        for tick in range(100):
            ai.take_turn(world, BOREALIS, Dice(1, "test", tick))

    border.sway(Cause.INCIDENTS, 40)
    confer()
    assert border.relation is ALLIANCE
    border.sway(Cause.INCIDENTS, -60)
    world.day += ai.NEW_ALLIANCE_DAYS
    confer()
    assert (border.relation, world.chronicle[-1].kind) == (NEUTRAL, NewsKind.ALLIANCE_LEFT)


@pytest.mark.parametrize(("player", "gold", "gifts"), [(FARON, 180, 2), (FARON, 149, 0), (BOREALIS, 180, 0)])
def test_a_wealthy_computer_ally_pays_for_the_weaker_ones_army(player, gold, gifts):
    world = even_world(player)
    give(world, BOREALIS, army=90, gold=gold)
    relations.form_alliance(world, FARON, BOREALIS, [])
    for tick in range(2000):
        ai.support(world, NEIGHBOURS[FARON][BOREALIS], Dice(1, "test", tick))
    assert figures(world, FARON, "army") + figures(world, BOREALIS, "gold") == (
        60 + 3 * gifts,
        gold - 25 * gifts,
    )


def test_memories_fade_but_heritage_stays():
    border = even_world().borders[0]
    border.causes[Cause.HERITAGE], border.causes[Cause.WAR], border.causes[Cause.TRADE] = 9, -60, 40
    for tick in range(30):
        relations.fade(border, Dice(1, "test", tick))
    assert [border.causes[cause] for cause in (Cause.HERITAGE, Cause.WAR, Cause.TRADE)] == [9, 0, 0]


def test_every_decision_keeps_the_figures_that_made_it():
    world = RULES.start(Setup(3))
    seen = [
        news
        for news in run(world, 1500)
        if news.kind in (NewsKind.DECLARATION, NewsKind.ALLIANCE, NewsKind.TREATY)
    ]
    assert len({news.kind for news in seen}) == 3
    for news in seen:
        *reasons, (last, _, sum_shown, needed) = news.reasons
        if news.kind is NewsKind.TREATY:
            assert reasons[0][0] in (Factor.DECISIVE, Factor.PLEA, Factor.COLLAPSE, Factor.EXHAUSTION)
        else:
            assert last is Factor.VERDICT
            assert total(reasons) == sum_shown >= needed


def test_nearly_every_attack_was_shown_as_a_threat_the_day_before():
    world, warnings = RULES.start(Setup(8)), []
    for _ in range(1500):
        shown = {
            (a, b): ai.threat(world, a, b) for a in range((world.day + 1) % 4, 16, 4) for b in NEIGHBOURS[a]
        }
        warnings += [shown[news.by, news.to] for news in run(world, 1) if news.kind is NewsKind.DECLARATION]
    assert len(warnings) > 20
    assert sum(level >= 2 for level in warnings) >= 0.9 * len(warnings)
