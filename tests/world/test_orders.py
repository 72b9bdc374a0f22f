from copy import deepcopy

import pytest

from game.world.rules import orders
from game.world.rules.news import NewsKind
from game.world.rules.order_types import DIPLOMACY, OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, WAR, Cause
from game.world.term.rules import negotiation
from game.world.view.words.headlines import headline, style
from tests.world.worlds import (
    ASTERIA,
    BOREALIS,
    FARON,
    GALLIA,
    PACIFICA,
    even_world,
    figures,
    give,
    order,
    refusal,
    run,
)


def test_choosing_a_nation_makes_news():
    world = even_world(player=None)
    assert refusal(world, OrderType.WAR, BOREALIS) == "Choose a nation first."
    assert headline(order(world, OrderType.CHOOSE, ASTERIA)) == "You now lead Asteria."
    assert world.player == ASTERIA
    assert refusal(world, OrderType.CHOOSE, ASTERIA) == "You already lead Asteria."


def test_choosing_with_nothing_selected_picks_at_random():
    chosen = {order(even_world(None, seed=seed), OrderType.CHOOSE).by for seed in range(100)}
    assert chosen == set(range(16))


def test_war_holds_both_ways_and_lowers_opinion():
    world = even_world()
    news = order(world, OrderType.WAR, BOREALIS)
    assert (headline(news), style(news).tone) == ("Faron declares war on Borealis.", "war")
    assert world.partners(FARON, WAR) == [BOREALIS]
    assert world.partners(BOREALIS, WAR) == [FARON]
    assert (world.border(FARON, BOREALIS).opinion, world.border(FARON, GALLIA).opinion) == (-30, -5)


@pytest.mark.parametrize(("before", "days"), [(None, 35), (OrderType.WAR, 45), (OrderType.ALLIANCE, 35)])
def test_a_treaty_lasts_its_days_and_then_the_border_is_neutral(before, days):
    world = even_world()
    give(world, FARON, army=150)  # So that nobody attacks on the day that it lapses.
    if before:
        order(world, before, BOREALIS)
    news = order(world, OrderType.PEACE, BOREALIS)
    assert (headline(news), style(news).tone) == (
        f"Faron and Borealis sign a {days}-day Peace Treaty.",
        "good",
    )
    run(world, days - 1)
    assert world.border(BOREALIS, FARON).relation is PEACE
    assert NewsKind.TREATY_OVER in [news.kind for news in run(world, 1)]
    assert world.border(BOREALIS, FARON).relation is NEUTRAL


def test_an_alliance_raises_opinion_and_lasts_two_years():
    world = even_world()
    give(world, FARON, army=200)
    assert style(order(world, OrderType.ALLIANCE, BOREALIS)).tone == "good"
    assert world.border(FARON, BOREALIS).opinion == 20
    world.border(FARON, BOREALIS).sway(
        Cause.HERITAGE, -100
    )  # Even a soured ally keeps its word to the player.
    run(world, 729)
    assert world.border(BOREALIS, FARON).relation is ALLIANCE
    run(world, 1)
    assert world.border(BOREALIS, FARON).relation is NEUTRAL


def test_alliance_and_peace_in_turn_breed_no_goodwill():
    world = even_world()
    for verb in (OrderType.ALLIANCE, OrderType.PEACE) * 5:
        order(world, verb, BOREALIS)
    assert world.border(FARON, BOREALIS).opinion == 0


@pytest.mark.parametrize(("gold", "paid", "opinion"), [(100, 20, 10), (20, 20, 10), (7, 7, 3), (1, 1, 1)])
def test_trade_pays_up_to_twenty_gold_for_ten_materials(gold, paid, opinion):
    world = even_world()
    give(world, FARON, gold=gold)
    news = order(world, OrderType.TRADE, BOREALIS)
    assert (headline(news), style(news).tone) == (
        f"Faron trades {paid} Gold to Borealis for 10 Materials.",
        "good",
    )
    assert figures(world, FARON, "gold", "materials") == (gold - paid, 110)
    assert figures(world, BOREALIS, "gold", "materials") == (100 + paid, 90)
    assert world.border(FARON, BOREALIS).opinion == opinion


def test_trade_is_refused_with_the_reason():
    world = even_world()
    give(world, BOREALIS, materials=9)
    assert refusal(world, OrderType.TRADE, BOREALIS) == "Borealis has fewer than 10 Materials."
    order(world, OrderType.WAR, BOREALIS)
    assert refusal(world, OrderType.TRADE, BOREALIS) == "You cannot trade with Borealis while at war."
    give(world, FARON, gold=0)
    assert refusal(world, OrderType.TRADE, GALLIA) == "You have no Gold to trade."


@pytest.mark.parametrize(
    ("verb", "reason"),
    [
        (OrderType.WAR, "You are already at war with Borealis."),
        (OrderType.PEACE, "You already have a treaty with Borealis for 35 more days."),
        (OrderType.ALLIANCE, "You are already allied with Borealis for 730 more days."),
    ],
)
def test_an_order_that_would_change_nothing_is_refused(verb, reason):
    world = even_world()
    order(world, verb, BOREALIS)
    assert refusal(world, verb, BOREALIS) == reason


@pytest.mark.parametrize("verb", DIPLOMACY)
def test_an_order_toward_a_stranger_is_rejected_in_the_news(verb):
    world = even_world()
    before = deepcopy((world.nations, world.borders))
    assert headline(order(world, verb, PACIFICA)) == "Order rejected: Pacifica is not a neighbor of Faron."
    assert (world.nations, world.borders) == before


def test_in_the_sandbox_no_neighbour_says_no_and_nothing_binds():
    world = even_world()
    world.border(FARON, BOREALIS).sway(Cause.WAR, -100)
    kinds = [
        order(world, verb, BOREALIS).kind for verb in (OrderType.PEACE, OrderType.WAR, OrderType.ALLIANCE)
    ]
    assert kinds == [NewsKind.TREATY, NewsKind.BETRAYAL, NewsKind.ALLIANCE]
    assert negotiation.reply_to(world, orders.Order(OrderType.PEACE, GALLIA)) is None
    assert refusal(world, OrderType.RECRUIT) == "You can Recruit and Invest only in a Mandate or a scenario."
