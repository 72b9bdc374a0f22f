import pytest

from game.world.measure.players import PLAYERS, play_term
from game.world.rules.news import Factor, NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, UNIT, Cause, Setup
from game.world.simulation import RULES
from game.world.term.rules import aims, mandate_start, negotiation
from game.world.term.view import ending_text
from tests.world.worlds import BOREALIS, FARON, GALLIA, JANDOR, even_world, figures, give, order, refusal, run


@pytest.fixture
def world():
    return even_world(mandate=True)


def test_aims_are_scaled_to_the_start():
    for seed in range(48):
        rows = aims.progress(RULES.start(Setup(seed, seed % 16)))
        assert all(aim.goal > aim.start for aim in rows if aim.aim is not Aim.STABILITY)
    poor, rich = even_world(), even_world()
    give(poor, FARON, economy=30)
    give(rich, FARON, economy=100)
    assert mandate_start.begin_older(poor, FARON).goals[:4] < mandate_start.begin_older(rich, FARON).goals[:4]
    assert [mandate_start.begin_older(rich, at).goals[Aim.ALLIES] for at in (0, 1, 5)] == [1, 2, 3]


def test_a_neighbour_names_the_price_that_changes_its_mind(world):
    assert (
        refusal(world, OrderType.ALLIANCE, BOREALIS)
        == "Borealis would refuse. 150 Gold would change its mind."
    )
    assert (
        refusal(world, OrderType.ALLIANCE, BOREALIS, paid=True)
        == "Borealis wants 150 Gold, which is more than you have."
    )
    give(world, FARON, gold=150)
    news = order(world, OrderType.ALLIANCE, BOREALIS, paid=True)
    assert news.reasons[-2:] == [(Factor.GIFT, 30, 150, 0), (Factor.VERDICT, 0, 30, 30)]
    assert figures(world, FARON, "gold") + figures(world, BOREALIS, "gold") == (0, 250)


def test_a_friend_agrees_for_nothing(world):
    world.border(FARON, BOREALIS).sway(Cause.TRADE, 30)
    order(world, OrderType.ALLIANCE, BOREALIS, paid=True)
    assert (world.partners(FARON, ALLIANCE), figures(world, FARON, "gold")) == ([BOREALIS], (100,))


def test_a_winning_enemy_asks_more_for_peace_and_a_losing_one_nothing(world):
    order(world, OrderType.WAR, BOREALIS)
    assert refusal(world, OrderType.ALLIANCE, BOREALIS) == "Make peace with Borealis first."
    prices = []
    for score in (-60, 0, 60):
        world.border(FARON, BOREALIS).score = score * UNIT
        prices.append(negotiation.reply_to(world, Order(OrderType.PEACE, BOREALIS)).price)
    assert prices == [200, 100, 0]


def test_treaties_bind(world):
    order(world, OrderType.PEACE, BOREALIS, paid=True)
    assert (
        refusal(world, OrderType.WAR, BOREALIS)
        == "Your treaty stops you from attacking Borealis for 35 more days."
    )


def test_betrayal_costs_stability_and_every_neighbours_trust(world):
    world.border(FARON, BOREALIS).sway(Cause.TRADE, 30)
    order(world, OrderType.ALLIANCE, BOREALIS)
    assert order(world, OrderType.WAR, BOREALIS).kind is NewsKind.BETRAYAL
    assert figures(world, FARON, "stability") == (45,)
    assert [world.border(FARON, other).causes[Cause.BETRAYAL] for other in (BOREALIS, GALLIA, JANDOR)] == [
        -25
    ] * 3


def test_trade_has_a_cooldown_on_each_border_and_a_full_price(world):
    order(world, OrderType.TRADE, BOREALIS)
    world.day += 29
    assert refusal(world, OrderType.TRADE, BOREALIS) == "Borealis will trade again in 1 day."
    assert refusal(world, OrderType.TRADE, GALLIA) is None
    world.day += 1
    assert refusal(world, OrderType.TRADE, BOREALIS) is None
    give(world, FARON, gold=19)
    assert refusal(world, OrderType.TRADE, BOREALIS) == "Borealis wants the full 20 Gold."


def test_recruit_and_invest(world):
    order(world, OrderType.RECRUIT)
    assert figures(world, FARON, "army", "army_target", "gold", "materials") == (65, 65, 55, 70)
    assert refusal(world, OrderType.INVEST) == "You need 25 more Gold."
    give(world, FARON, gold=80)
    order(world, OrderType.INVEST)
    assert figures(world, FARON, "economy", "economy_target", "gold", "materials") == (63, 63, 0, 25)
    assert refusal(world, OrderType.RECRUIT) == "You need 47 more Gold and 5 more Materials."
    give(world, FARON, army=196)
    assert refusal(world, OrderType.RECRUIT) == "Your Army can grow no larger."


def test_a_term_is_three_years_with_one_nation(world):
    assert refusal(world, OrderType.CHOOSE, GALLIA) == "You lead one nation for this whole game."
    run(world, 1094)
    assert not RULES.finished(world)
    assert run(world, 1)[-1].kind is NewsKind.TERM_OVER
    assert (run(world, 5), world.day) == ([], 1096)
    assert refusal(world, OrderType.TRADE, GALLIA) == "This game is over."


def test_three_aims_fulfil_it_unless_the_nation_is_occupied(world):
    world.term.starts, world.term.goals = [50, 60, 0, 50, 1], [60, 60, 2, 70, 2]
    assert (aims.is_fulfilled(world), aims.score(world)) == (False, 450)
    give(world, FARON, army=70)
    assert (aims.is_fulfilled(world), aims.score(world)) == (True, 600)
    world.nations[FARON].territory = 0
    assert not aims.is_fulfilled(world)


def test_the_ending_tells_the_story_of_the_term():
    world = play_term(PLAYERS["warlike"], Setup(6, GALLIA)).state
    sheet = ending_text.ending(world, ending_text.own_news(world))
    result, tale, events, _ = sheet.sections
    assert (sheet.kicker, sheet.title) == ("Sana Rook the Conqueror", "Mandate fulfilled")
    assert (
        "It started 2 wars. It won 2 territories. It lost 1 territory. It holds 2 territories." in tale.note
    )
    assert sum(int(line.value) for line in result.lines[:-1]) == int(result.lines[-1].value) == 683
    assert any(line.label.startswith("Gallia captures territory from") for line in events.lines)
