"""The Mandate that the page offers, "Run to the next event", and the first scenario's guide."""

import re
from dataclasses import replace

import pytest

from game.core.errors import BadData
from game.core.session import Session
from game.world.content import first_steps
from game.world.content.scenarios import SCENARIOS
from game.world.measure import balance, recipes
from game.world.measure.players import PLAYERS, play_term
from game.world.rules.atlas import NAMES
from game.world.rules.news import News, NewsKind
from game.world.rules.order_types import ANSWERS, BUILDING, DIPLOMACY, Order, OrderType
from game.world.rules.scenario import Request, TermDifficulty
from game.world.rules.state import ALLIANCE, Envoy, Setup
from game.world.simulation import RULES
from game.world.term.rules import aims, envoys, influence
from game.world.term.rules.events import Prompt, PromptKind, run_to_next
from game.world.term.view import event_text
from game.world.view.words import advice
from tests.world.worlds import BOREALIS, FARON, GALLIA, JANDOR, give, run


def mandate(seed=1, nation=FARON, difficulty=TermDifficulty.NORMAL):
    return Setup(seed, nation, difficulty, influence=True)


@pytest.mark.parametrize(
    ("stake", "allies", "verb", "earned"),
    [
        (7, (), OrderType.ACCEPT, 7),
        (7, (), OrderType.REFUSE, 0),
        (-7, (), OrderType.REFUSE, 7),
        (-7, (GALLIA,), OrderType.ACCEPT, 1),
        (7, (GALLIA, JANDOR), OrderType.ACCEPT, 8),
        (-7, (GALLIA,), None, 0),
    ],
)
def test_the_wanted_answer_and_an_ally_earn_influence_and_silence_earns_none(stake, allies, verb, earned):
    world = RULES.start(mandate())
    for ally in allies:
        world.border(FARON, ally).relation, world.border(FARON, ally).until = ALLIANCE, 99
    world.court.envoys, world.court.arrivals = [Envoy(Request.TRIBUTE, BOREALIS, 1, 5, stake=stake)], 1
    news = RULES.apply(world, Order(verb, BOREALIS)) if verb else run(world, 1)
    assert news and (world.court.influence, world.court.envoys) == (earned, [])


@pytest.mark.parametrize("nation", [0, 1, 5])
def test_every_seat_gets_every_stake_and_home_orders_earn_no_influence(nation):
    session, seen = Session(RULES, mandate(nation, nation)), []
    while not session.finished:
        for envoy in envoys.waiting(session.state):
            seen.append(abs(envoy.stake))
            session.act(Order(OrderType.REFUSE, envoy.sender))
        session.step()
    assert sorted(seen) == sorted(stake.influence for stake in influence.STAKES)
    assert advice.envoys_left(session.state) == "No more envoys will come."
    assert not aims.is_fulfilled(session.state)
    assert play_term(PLAYERS["only invest"], mandate(nation, nation)).state.court.influence == 0


def test_no_group_of_requests_can_be_passed_over_on_normal():
    goal, from_an_ally = RULES.start(mandate()).term.goals[0], len(influence.STAKES)
    for group in {stake.requests for stake in influence.STAKES}:
        others = sum(stake.influence for stake in influence.STAKES if stake.requests != group)
        assert others + from_an_ally < goal


@pytest.mark.parametrize(("land", "target", "left"), [(1, GALLIA, -10), (0, GALLIA, 0), (1, 15, 0)])
def test_declaring_war_costs_influence_unless_it_has_no_land_or_no_border(land, target, left):
    world = RULES.start(mandate())
    world.nations[FARON].territory, world.nations[GALLIA].territory = land, 2 - land
    RULES.apply(world, Order(OrderType.WAR, target))
    RULES.check(world)
    assert world.court.influence == left


def test_a_failed_mandate_scores_no_bonus():
    world = RULES.start(mandate())
    give(world, FARON, economy=world.term.goals[1])
    world.nations[FARON].territory = 2
    world.court.influence = world.term.goals[0] - 1
    assert (aims.is_fulfilled(world), aims.points(world)) == (False, [98, 200, 200, 0, 0])
    world.court.influence += 1
    assert (aims.is_fulfilled(world), aims.score(world)) == (True, 800)


def test_each_difficulty_asks_more():
    for seat in range(16):
        easy, normal, hard = (RULES.start(mandate(seat, seat, level)).term for level in TermDifficulty)
        assert easy.goals[0] < normal.goals[0] < hard.goals[0]
        assert easy.starts[1] < easy.goals[1] <= normal.goals[1] <= hard.goals[1]


def test_reading_the_figures_beats_a_fixed_recipe():
    """A small sample. The docs' figures come from `python3 -m game world answers` and `recipes`."""
    reader, follower = (
        balance.fulfilled(balance.terms(PLAYERS[bot], TermDifficulty.NORMAL, range(6)))
        for bot in ("reader", "follower")
    )
    assert reader >= 0.5 > follower


@pytest.mark.parametrize(
    ("arrivals", "earned", "verb"),
    [(3, 0, OrderType.ACCEPT), (4, 0, OrderType.REFUSE), (15, 99, OrderType.ACCEPT)],
)
def test_a_recipe_takes_the_first_bribes_and_those_that_it_can_spare(arrivals, earned, verb):
    world = RULES.start(mandate())
    world.court.envoys = [Envoy(Request.RIVALRY, BOREALIS, 12, -50, GALLIA, stake=-9)]
    world.court.arrivals, world.court.influence = arrivals, earned
    assert next(recipes.Recipe(early_bribes=3).plan(world, FARON)) == Order(verb, BOREALIS)


def test_the_search_finds_a_recipe_that_differs_in_several_ways():
    wanted = recipes.Recipe(frozenset({Request.PEACE}), recruits=15, allies=2, reserve=40, early_bribes=6)

    def likeness(recipe):
        return sum(a == b for a, b in zip(recipe, wanted, strict=True)) - len(recipe.accepts ^ wanted.accepts)

    assert [*recipes.search(likeness)][-1][0] == wanted


@pytest.mark.parametrize("setup", [Setup(1), Setup(1, 5), SCENARIOS[0]])
def test_only_a_mandate_with_a_difficulty_has_influence(setup):
    with pytest.raises(BadData):
        RULES.check_setup(replace(setup, influence=True))


@pytest.mark.parametrize("setup", [mandate(), Setup(8, FARON), SCENARIOS[3]])
def test_running_to_the_next_event_misses_no_envoy_or_attack_and_stops_on_the_last_day(setup):
    session, stops = Session(RULES, setup), {}
    while not session.finished:
        _, event = run_to_next(session.state, session.step)
        stops[session.state.day] = event
        assert event_text.why_stopped(event)
    own = (news for news in session.state.chronicle if news.to == setup.mandate and news.day > 1)
    assert {news.day for news in own if news.kind in (NewsKind.ENVOY, NewsKind.DECLARATION)} <= stops.keys()
    last = stops[session.state.last_day]
    assert last == Prompt(PromptKind.LAST_DAY) or isinstance(last, News)
    assert len(stops) < session.tick / 8


@pytest.mark.parametrize("free_answer", ANSWERS)
def test_following_the_guide_gives_every_order_and_wins_the_first_scenario(free_answer):
    session, given = Session(RULES, SCENARIOS[0]), []
    while not session.finished:
        step = first_steps.next_step(session.state)
        if "envoy" in step:
            answer = OrderType.REFUSE if "refuse" in step else free_answer
            order = Order(answer, envoys.waiting(session.state)[0].sender)
        elif "Run to the next event" in step:
            run_to_next(session.state, session.step)
            continue
        else:
            nation, button = re.search(r"(?:lick (\w+), then p|P)ress (\w+)", step).groups()
            order = Order(OrderType[button.upper()], nation and NAMES.index(nation))
        assert session.refusal(order) is None, step
        session.act(order)
        given.append(order.verb)
    assert set(given) == {*BUILDING, *DIPLOMACY, OrderType.REFUSE, free_answer}
    assert aims.stars(session.state) == 3
