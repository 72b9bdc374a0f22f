"""Envoys and temperaments."""

from itertools import pairwise

import pytest

from game.core.dice import Dice
from game.world.rules import ai, temperaments
from game.world.rules.news import Factor, NewsKind, total
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Request, Temperament, TermDifficulty
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, UNIT, WAR, Cause, Setup, WhatIfChanges
from game.world.simulation import RULES
from game.world.term.rules import answers, envoys, negotiation, requests
from game.world.term.view import envoy_text as words
from game.world.view.words import advice, names
from tests.world.worlds import (
    BOREALIS,
    CYRENIA,
    FARON,
    GALLIA,
    even_world,
    figures,
    give,
    order,
    refusal,
    run,
)


@pytest.fixture
def world():
    """No envoy is due."""
    world = even_world(mandate=True)
    world.court.next_envoy = 1000
    return world


def send(world, errand, sender=BOREALIS):
    envoy = requests.make_envoy(world, FARON, sender, errand, Dice(1, "test"))
    world.court.envoys.append(envoy)
    return envoy


def answer(world, verb, sender=BOREALIS):
    assert refusal(world, verb, sender) is None
    return [news.kind for news in RULES.apply(world, Order(verb, sender))]


def ally(world, other, opinion):
    border = world.border(FARON, other)
    border.relation, border.until = ALLIANCE, 700
    border.causes[Cause.HERITAGE] = opinion


def test_an_alliance_is_offered_at_half_price_and_the_strongest_neighbour_resents_it(world):
    world.border(FARON, BOREALIS).sway(Cause.TRADE, 10)
    give(world, GALLIA, army=70)
    envoy = send(world, Request.ALLIANCE)
    assert words.summary(world, envoy) == "Borealis offers an alliance, if you pay 50 Gold."
    assert answer(world, OrderType.ACCEPT) == [NewsKind.ENVOY_ACCEPTED, NewsKind.ALLIANCE]
    assert figures(world, FARON, "gold") + figures(world, BOREALIS, "gold") == (50, 150)
    assert (world.border(FARON, BOREALIS).opinion, world.border(FARON, GALLIA).opinion) == (35, -10)


@pytest.mark.parametrize(
    ("score", "terms", "gold"),
    [
        (-40, "Borealis offers peace, if you pay 40 Gold.", 60),
        (40, "Borealis offers you 40 Gold for peace.", 140),
    ],
)
def test_the_losing_side_pays_for_peace(world, score, terms, gold):
    order(world, OrderType.WAR, BOREALIS)
    assert requests.make_envoy(world, FARON, BOREALIS, Request.PEACE, Dice(1, "test")) is None
    world.day += 10
    world.border(FARON, BOREALIS).score = score * UNIT
    assert words.summary(world, send(world, Request.PEACE)) == terms
    answer(world, OrderType.ACCEPT)
    assert (world.border(FARON, BOREALIS).relation, figures(world, FARON, "gold")) == (PEACE, (gold,))


def call_to_arms(world, opinion):
    ally(world, BOREALIS, opinion)
    front = world.border(BOREALIS, CYRENIA)
    front.relation, front.attacker = WAR, CYRENIA
    return send(world, Request.CALL_TO_ARMS)


def test_a_call_to_arms_takes_a_tenth_of_the_army(world):
    assert words.summary(world, call_to_arms(world, 30)) == "Borealis asks for your troops to fight Cyrenia."
    answer(world, OrderType.ACCEPT)
    assert figures(world, FARON, "army", "stability") + figures(world, BOREALIS, "army") == (54, 57, 66)


@pytest.mark.parametrize(("opinion", "relation"), [(35, ALLIANCE), (34, NEUTRAL)])
def test_a_refused_ally_leaves_if_its_patience_is_spent(world, opinion, relation):
    call_to_arms(world, opinion)
    answer(world, OrderType.REFUSE)
    assert world.border(FARON, BOREALIS).relation is relation


def test_tribute_buys_a_treaty_and_costs_stability(world):
    give(world, BOREALIS, army=90)
    envoy = send(world, Request.TRIBUTE)
    give(world, FARON, gold=envoy.gold - 1)
    assert (
        refusal(world, OrderType.ACCEPT, BOREALIS)
        == f"Borealis wants {envoy.gold} Gold, which is more than you have."
    )
    give(world, FARON, gold=envoy.gold)
    answer(world, OrderType.ACCEPT)
    assert figures(world, FARON, "gold", "stability") == (0, 56)
    assert world.border(FARON, BOREALIS).until == 91


@pytest.mark.parametrize(("army", "odds"), [(50, 0), (64, 50), (110, 100)])
def test_a_refused_demand_brings_an_attack_as_often_as_the_envoy_says(world, army, odds):
    world.court.tempers[BOREALIS] = Temperament.WARLIKE
    world.border(FARON, BOREALIS).sway(Cause.HERITAGE, 24)
    give(world, BOREALIS, army=army)
    sheet = words.sheet(world, send(world, Request.TRIBUTE))
    assert sheet.sections[1].lines[-1][:2] == ("Chance that Borealis attacks at once", f"{odds}%")
    attacks = 0
    for luck in range(200):
        future = world.copy()
        future.fate = WhatIfChanges(luck)
        attacks += NewsKind.DECLARATION in answer(future, OrderType.REFUSE)
    assert attacks / 2 == pytest.approx(odds, abs=10 if 0 < odds < 100 else 0)


def test_waiting_does_not_roll_the_reprisal_again(world):
    give(world, BOREALIS, army=150)
    send(world, Request.TRIBUTE)
    rolls = set()
    for world.day in (1, 5, 13):
        *_, attack = RULES.apply(world.copy(), Order(OrderType.REFUSE, BOREALIS))
        rolls |= {first for factor, _, first, _ in attack.reasons if factor is Factor.CHANCE}
    assert len(rolls) == 1


def test_breaking_with_a_rival_ends_the_alliance_and_trade(world):
    ally(world, GALLIA, 40)
    envoy = send(world, Request.RIVALRY)
    assert answer(world, OrderType.ACCEPT) == [NewsKind.ENVOY_ACCEPTED, NewsKind.ALLIANCE_LEFT]
    assert figures(world, FARON, "gold") == (100 - envoy.gold,) and envoy.gold < 0
    assert refusal(world, OrderType.TRADE, GALLIA) == "Gallia will trade again in 180 days."
    assert (world.border(FARON, GALLIA).opinion, world.border(FARON, BOREALIS).opinion) == (20, 15)


def test_an_envoy_waits_twelve_days_and_silence_is_remembered_as_a_refusal(world):
    give(world, FARON, army=200)
    envoy = send(world, Request.RIVALRY)
    run(world, 12)
    assert words.time_left(world, envoy) == "Answer today" and envoys.waiting(world) == [envoy]
    assert NewsKind.ENVOY_IGNORED in [news.kind for news in run(world, 1)]
    assert world.border(FARON, BOREALIS).causes[Cause.SLIGHTS] == answers.OFFENCE[Request.RIVALRY]
    assert refusal(world, OrderType.ACCEPT, BOREALIS) == "No envoy from that nation is waiting."


def test_an_envoy_whom_events_overtake_goes_home_without_offence(world):
    send(world, Request.RIVALRY)
    assert RULES.apply(world, Order(OrderType.WAR, BOREALIS))[-1].kind is NewsKind.ENVOY_RECALLED
    assert (envoys.waiting(world), world.border(FARON, BOREALIS).causes[Cause.SLIGHTS]) == ([], 0)


def test_no_nation_attacks_while_its_envoy_waits(world):
    give(world, BOREALIS, army=200, stability=100)
    world.border(FARON, BOREALIS).sway(Cause.WAR, -100)
    send(world, Request.RIVALRY)
    run(world, 12)
    assert world.border(FARON, BOREALIS).relation is NEUTRAL
    run(world, 5)
    assert world.border(FARON, BOREALIS).relation is WAR


def test_envoys_of_many_errands_come_about_every_30_to_60_days():
    come = [
        [
            news
            for news in run(RULES.start(Setup(seed, seed, TermDifficulty.NORMAL)), 1095)
            if news.kind is NewsKind.ENVOY
        ]
        for seed in (5, 6)
    ]
    gaps = sorted(later.day - news.day for term in come for news, later in pairwise(term))
    assert 30 <= gaps[len(gaps) // 2] <= 60
    assert {news.amount for term in come for news in term} >= set(Request) - {Request.CALL_TO_ARMS}


@pytest.mark.parametrize("setup", [Setup(5), Setup(5, FARON)])
def test_sandbox_and_the_first_mandates_have_no_envoys_and_no_temperaments(setup):
    world = RULES.start(setup)
    assert NewsKind.ENVOY not in [news.kind for news in run(world, 120)]
    assert names.temper(world, BOREALIS) == ""


@pytest.mark.parametrize(
    ("temper", "war", "peace", "alliance"),
    [
        (Temperament.WARLIKE, 15, -10, -10),
        (Temperament.PEACEABLE, -15, 10, 0),
        (Temperament.MERCANTILE, 10, 0, 0),
        (Temperament.OPPORTUNIST, 20, 0, 0),
        (Temperament.LOYAL, 0, 0, 10),
    ],
)
def test_a_temperament_weighs_in_each_decision(world, temper, war, peace, alliance):
    def cases():
        peace = negotiation.peace_reply(world, FARON, BOREALIS).reasons
        return (
            ai.war_case(world, BOREALIS, FARON),
            peace,
            ai.alliance_case(world, BOREALIS, FARON),
        )

    give(world, FARON, army=50, stability=49)
    world.border(FARON, BOREALIS).sway(Cause.WAR, -20)
    world.court.tempers[BOREALIS] = temper
    assert names.temper(world, BOREALIS) and names.temperament_note(world, BOREALIS)
    tempered, world.court = cases(), None
    assert [total(a) - total(b) for a, b in zip(tempered, cases(), strict=True)] == [war, peace, alliance]


def test_warlike_leaders_begin_most_wars_and_peaceable_ones_few():
    begun = []
    for seed in range(2):
        world = RULES.start(Setup(seed, 0, TermDifficulty.NORMAL))
        begun += [
            temperaments.of(world, news.by) for news in run(world, 1095) if news.kind is NewsKind.DECLARATION
        ]
    assert begun.count(Temperament.WARLIKE) > 3 * (begun.count(Temperament.PEACEABLE) + 1)


def test_a_soured_ally_is_seen_to_waver_and_then_leaves(world):
    give(world, FARON, army=200)
    ally(world, BOREALIS, -30)
    world.day += 180
    assert advice.border_status(world, FARON, BOREALIS) == "May leave"
    left = [news.by for news in run(world, 300) if news.kind is NewsKind.ALLIANCE_LEFT and news.to == FARON]
    assert left == [BOREALIS]
