"""A Summit's rules, its drafts and slips, its debrief, and its marks."""

import random
from dataclasses import replace

import pytest

from game.core import codec, links, routes, saves
from game.core.errors import BadData
from game.core.library import SaveInfo
from game.core.replay import Replay
from game.core.session import Session
from game.core.work import finish
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, UNIT, WAR, Setup
from game.world.rules.summit_state import ROUND_DAYS, SEATS, SummitPlan
from game.world.simulation import RULES
from game.world.summit.measure import balance, bots
from game.world.summit.rules import drafts, goals, orders, slips
from game.world.summit.rules.orders import SummitRefusal
from game.world.summit.view import brief_text, debrief, round_text
from game.world.teaching import WorldMarker
from game.world.view.words import decisions
from game.world.whatif import futures, moments
from game.world.whatif.log import Log
from game.world.whatif.question import TermRunning, ask, reach
from tests.classroom.pupils import MARKER, Teacher

FARON, GALLIA, JANDOR, KESTREL = SEATS[:4]
PLAN = SummitPlan(("Owls", "Foxes", "Bees", "Elks"), 3)


def begun(seed=1):
    return Session(RULES, Setup(seed, summit=PLAN))


def order(by, verb, target=None):
    return Order(OrderType[verb], target, by=by)


def play_round(session, *given, days=ROUND_DAYS):
    for one in given:
        session.act(one)
    for _ in range(days):
        session.step()
    return session.state


def said(world, number=1):
    return [sentence.text for sentence in round_text.outcomes(world, number)]


@pytest.mark.parametrize("teams", range(2, 9))
def test_the_order_of_entry_never_matters(teams):
    shuffler, session = (
        random.Random(teams),
        Session(RULES, Setup(teams, summit=SummitPlan((*"ABCDEFGH"[:teams],), 3))),
    )
    while not session.finished:
        given = []
        for nation in SEATS[:teams] * 2:
            own = [one for one in given if one.by == nation]
            every = orders.every_order(SEATS[:teams], nation)
            given.append(
                shuffler.choice([o for o in every if not orders.refusal_beside(session.state, o, own)])
            )
        ends = set()
        for _ in range(4):
            shuffler.shuffle(given)
            twin = Session(RULES, session.setup, session.state.copy())
            ends.add(codec.dumps(play_round(twin, *given, days=1)))
        assert len(ends) == 1
        RULES.check(play_round(session, *given))


@pytest.mark.parametrize(("verb", "relation"), [("PEACE", PEACE), ("ALLIANCE", ALLIANCE), ("TRADE", NEUTRAL)])
def test_a_deal_needs_both_teams(verb, relation):
    alone = play_round(begun(), order(FARON, verb, GALLIA), days=1)
    assert alone.border(FARON, GALLIA).relation is NEUTRAL and alone.nations[FARON].economy == 60 * UNIT
    assert said(alone)[0].endswith("but Gallia did not order it.")
    both = play_round(begun(), order(FARON, verb, GALLIA), order(GALLIA, verb, FARON), days=1)
    assert both.border(FARON, GALLIA).relation is relation and len(said(both)) == 1
    assert both.nations[GALLIA].economy // UNIT == (63 if verb == "TRADE" else 60)


def test_a_gift_moves_gold():
    idle, given = play_round(begun(), days=1), play_round(begun(), order(FARON, "GIFT", KESTREL), days=1)
    change = [(given.nations[one].gold - idle.nations[one].gold) / UNIT for one in (FARON, KESTREL)]
    assert change == pytest.approx([-40, 40], abs=0.1)
    assert said(given) == ["Faron gives Kestrel 40 Gold."]


def test_a_broken_word_is_shown_costs_points_and_damages_the_wall():
    session = begun()
    blocks = [order(nation, "WALL") for nation in PLAN.seats[:3]]
    play_round(session, order(FARON, "PEACE", GALLIA), order(GALLIA, "PEACE", FARON), *blocks)
    world = play_round(session, order(FARON, "WAR", GALLIA), order(GALLIA, "TRADE", FARON), days=1)
    assert said(world, 2) == [
        "Faron breaks its word and attacks Gallia!",
        "Gallia offers a trade, but Faron attacks.",
    ]
    assert world.border(FARON, GALLIA).relation is WAR and goals.score(world, FARON).word == -5
    assert world.summit.wall == [3, 1]
    assert round_text.wall_change(world, 2) == "Nobody adds to the wall. War knocks down 2 blocks."


def test_a_team_gives_at_most_two_orders_that_fit_together():
    world, trade = begun().state, order(FARON, "TRADE", GALLIA)
    world.nations[FARON].gold = 79 * UNIT
    for given, why in [
        ([trade, order(FARON, "WALL"), order(FARON, "TRADE", JANDOR)], SummitRefusal.TOO_MANY),
        ([order(FARON, "WALL"), order(FARON, "RECRUIT")], SummitRefusal.TOO_LITTLE_GOLD),
        ([trade, order(FARON, "WAR", GALLIA)], SummitRefusal.CLASH),
        ([order(FARON, "WAR", KESTREL)], SummitRefusal.NOT_AN_ORDER),
    ]:
        assert drafts.first_refusal(world, given).kind == why


@pytest.mark.parametrize(
    "plan",
    [replace(PLAN, rounds=9), *(replace(PLAN, teams=teams) for teams in [("A",), ("A", "a"), ("A", "")])],
)
def test_an_impossible_plan_is_refused(plan):
    with pytest.raises(BadData):
        RULES.check_setup(Setup(1, summit=plan))


def test_drafts_come_back_from_a_save_and_sealed_orders_become_drafts():
    session, wall = begun(), order(FARON, "WALL")
    made = drafts.OrderDrafts(minutes=3)
    made.put(FARON, [wall])
    made.mark_ready(GALLIA)
    assert drafts.restore(session, codec.parse(codec.dumps(made))) == made
    for damaged in ("text", {"packed": [10**9], "ready": [], "minutes": 0}):
        assert drafts.restore(session, damaged) == drafts.OrderDrafts()
    session.act(wall)
    assert drafts.restore(session, None).of(FARON) == [wall]
    assert (session.actions, session.checksum()) == ([], begun().checksum())


def test_my_games_keeps_a_summit_that_is_only_set_up():
    assert SaveInfo().describing(saves.Save(begun()), "").played
    assert not SaveInfo().describing(saves.Save(Session(RULES, Setup(1))), "").played


@pytest.mark.parametrize("teams", range(2, 9))
def test_every_order_has_its_own_number_on_a_slip(teams):
    seats = SEATS[:teams]
    for nation in seats:
        for one in orders.every_order(seats, nation):
            assert slips.read(seats, nation, f"{slips.number_of(seats, one)}, ７０") == [
                one,
                order(nation, "WALL"),
            ]
    assert [slips.read(seats, FARON, text) for text in ("0", "99", "7", "war")] == [[], None, None, None]


def test_no_two_teams_have_the_same_secret_goal():
    world = RULES.start(Setup(4, summit=SummitPlan((*"ABCDEFGH",), 5)))
    assert len({brief_text.secret_goal(world, nation) for nation in SEATS}) == 8


@pytest.mark.parametrize("teams", [2, 4, 8])
def test_cooperating_builds_the_wall_and_attacking_does_not(teams):
    for recipe, built in (("cooperate", True), ("always attack", False)):
        assert goals.is_wall_built(bots.play(teams, [bots.RECIPES[recipe]] * teams, 4).state) == built


@pytest.mark.parametrize("table", [bots.mixed_teams(3, 4), [bots.RECIPES["do nothing"]] * 4])
def test_each_turning_point_opens_in_what_if_and_world_a_is_what_happened(table):
    session = bots.play(3, table, 5)
    finish(Replay(RULES, links.decode(links.encode(session.record()))).verify())
    log, end = Log.of(session), session.state
    points = debrief.turning_points(log, end)
    assert len(points) == 3 and len(debrief.questions(end)) >= 3
    for point in points:
        fork = finish(reach(ask(log, point.moment)))
        assert decisions.title(fork.question).startswith("What if ")
        real, _ = finish(futures.run_future(fork, 0))
        assert real.scores == {nation: goals.score(end, nation).total for nation in end.summit.plan.seats}
        assert futures.Measure.WALL in futures.measures(fork)


def test_what_if_is_closed_until_the_summit_is_over():
    log = Log.of(bots.play(3, bots.mixed_teams(3, 4), 5, until_round=2))
    with pytest.raises(TermRunning):
        finish(reach(ask(log, moments.of_order(log, 0))))


def test_the_note_on_chance_quotes_what_the_wars_give():
    assert {
        army: balance.wars_led(army, 60, range(10_000, 10_100)) for army in (60, 63, 66)
    } == debrief.WARS_LED


def marks(session):
    return finish(WorldMarker().mark(routes.read(links.fragment(session.record("Ms Lee")))))


def test_the_gradebook_gets_a_mark_for_each_team(monkeypatch):
    session = begun()
    play_round(session, *[order(nation, "WALL") for nation in PLAN.seats[:3]])
    assert [(mark.player, mark.percent) for mark in marks(session)] == [(team, None) for team in PLAN.teams]
    play_round(session)
    end = play_round(session, *[order(nation, "WALL") for nation in PLAN.seats[:3]])
    assert goals.is_wall_built(end)
    paid = [50 + 50 * goals.meets_secret_goal(end, nation) for nation in PLAN.seats[:3]]
    assert [mark.percent for mark in marks(session)] == [*paid, 0]
    assert all(len(mark.cells) == len(mark.assignment.columns) for mark in marks(session))
    monkeypatch.setitem(MARKER.games, "world", WorldMarker())
    teacher = Teacher("https://example.org/" + links.fragment(session.record()), pupils=["Ana", "Ben"])
    assert teacher.report.results[0].missing == []
    assert [row.flags for row in teacher.rows] == [[]] * 4
