from pathlib import Path

import pytest

from game.world.rules import orders
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import Factor, News, NewsKind
from game.world.rules.order_types import DIPLOMACY, Order, OrderType
from game.world.rules.state import Cause, Setup
from game.world.simulation import RULES
from game.world.term.rules import negotiation
from game.world.term.rules.envoys import waiting
from game.world.term.view import aim_text, ending_text, envoy_text
from game.world.view.words import WORDS, advice, headlines, previews, reasons, sheets
from tests.world.worlds import BOREALIS, FARON, GALLIA, even_world, give, meddled, order


def look_at_everything(world, nations=range(16)):
    """Every sheet and line that the page could ask for."""
    shown = [sheets.about_news(news) for news in world.chronicle]
    shown += [ending_text.aims_sheet(world), WORDS.standing(RULES.standing(world))]
    shown += [envoy_text.sheet(world, envoy) for envoy in waiting(world)]
    for nation in nations:
        shown.append(advice.guidance(world, nation))
        for other in NEIGHBOURS[nation]:
            shown += [sheets.about_border(world, nation, other), advice.border_status(world, nation, other)]
    if world.term:
        shown += [
            ending_text.ending(world, ending_text.own_news(world)),
            [
                aim_text.label(aim) + aim_text.figure(aim) + aim_text.hint(aim)
                for aim in aim_text.in_order(world)
            ],
            aim_text.tally(world),
        ]
    return shown


def test_every_kind_of_news_and_every_factor_has_words():
    for kind in NewsKind:
        news = News(1, kind, 0, 1, 4, ())
        assert headlines.headline(news).endswith(".")
        assert headlines.style(news).topic and headlines.topic_name(headlines.style(news).topic)
    assert all(line.label for line in reasons.lines([(factor, 1, 2, 3) for factor in Factor]))


@pytest.mark.parametrize("leading", [None, FARON])
def test_a_played_world_can_be_explained_throughout(leading):
    assert "{" not in repr(look_at_everything(meddled(4, 500, leading).state))


def test_an_opinion_is_the_sum_of_its_lines_even_at_the_limit():
    border = even_world().borders[0]
    border.sway(Cause.WAR, -90)
    border.sway(Cause.BETRAYAL, -25)
    assert [line[:2] for line in reasons.opinion_lines(border)] == [
        ("Shared history", "0"),
        ("War between them", "−90"),
        ("Broken promises", "−25"),
        ("Points past the limit of 100 do not count", "+15"),
        ("Opinion", "−100"),
    ]


def test_a_border_says_who_is_winning_or_how_long_is_left():
    world = even_world()
    order(world, OrderType.WAR, BOREALIS)
    order(world, OrderType.PEACE, GALLIA)
    world.border(FARON, BOREALIS).score = -12_900
    world.day += 34
    assert advice.border_status(world, FARON, BOREALIS) == "Losing, score −12"
    assert advice.border_status(world, BOREALIS, FARON) == "Winning, score +12"
    assert advice.border_status(world, FARON, GALLIA) == "1 day left"
    assert sheets.about_border(world, FARON, BOREALIS).sections[0].heading == "Borealis is winning"


def test_an_order_says_what_it_will_do_or_why_it_cannot():
    world = even_world()
    assert [previews.outlook(world, Order(verb, BOREALIS)) for verb in DIPLOMACY] == [
        "Signs a treaty: no attack for 35 days. Opinion +5.",
        "Makes you allies for 730 days, each helping with a quarter of its Army. Opinion +20.",
        "Pay 20 Gold for 10 Materials. Opinion +10.",
        "Your strength is 60, and theirs is 60. Opinion −30.",
    ]
    order(world, OrderType.WAR, BOREALIS)
    assert (
        previews.outlook(world, Order(OrderType.WAR, BOREALIS))
        == "The war with Borealis began on Day 1 • 2030."
    )


def test_a_refusal_shows_its_reasons_and_its_price():
    world, offer = even_world(mandate=True), Order(OrderType.ALLIANCE, BOREALIS)
    world.border(FARON, BOREALIS).sway(Cause.TRADE, 20)
    why, price = sheets.about_refusal(world, FARON, offer, negotiation.reply_to(world, offer)).sections
    assert [line[:2] for line in why.lines] == [
        ("Opinion is +20", "+20"),
        ("Total points (30 needed)", "+20"),
    ]
    assert price.lines[0].value == f"{10 * negotiation.GOLD_PER_POINT} Gold"


def test_guidance_leads_a_newcomer_and_warns_of_danger():
    fresh, world = RULES.start(Setup(1)), even_world()
    assert advice.guidance(fresh, None).startswith("Click a nation")
    assert advice.guidance(fresh, GALLIA).startswith("Press Choose Nation to lead Gallia")
    give(world, GALLIA, army=120, stability=90)
    assert advice.guidance(world, FARON).startswith("Gallia may attack.")


def test_the_help_quotes_the_rules_as_they_are():
    html = (Path(__file__).parents[2] / "www/world.html").read_text("utf-8")
    assert f"once in {negotiation.TRADE_COOLDOWN} days" in html
    assert f"{orders.relations.OFFERED_TREATY_DAYS} days, or {orders.relations.POSTWAR_TREATY_DAYS}" in html
