"""What if: both worlds follow the game's rules, futures are paired, and the significance test is right."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import links
from game.core.errors import BadData
from game.core.replay import Replay
from game.core.session import Session
from game.core.work import finish
from game.world.measure import players
from game.world.rules.history import charted
from game.world.rules.news import NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES
from game.world.view.words import findings as words
from game.world.view.words.whatif import game_title, later_orders, role
from game.world.whatif import futures, moments, past, significance
from game.world.whatif.branch import play_on
from game.world.whatif.futures import Measure
from game.world.whatif.log import Log
from game.world.whatif.moments import Moment
from game.world.whatif.pair import run_pair
from game.world.whatif.question import TermRunning, WhatIfQuestion, ask, reach
from game.world.whatif.significance import MeasureResult, Significance
from game.world.whatif.snapshot import MapSnapshot, differing
from tests.world.worlds import ASTERIA, BOREALIS, ELDORIA, FARON, GALLIA, meddle, meddled, setup_of


def played(setup, last_day, *orders):
    """Each order is a day and what is ordered on it."""
    session = Session(RULES, setup)
    for day in range(1, last_day + 1):
        if day > 1:
            session.step()
        for order in (order for on, order in orders if on == day):
            session.act(order)
    return session


def forked(session, moment, **changes):
    return finish(reach(replace(ask(Log.of(session), moment), **changes)))


def instead(session, index, order, **changes):
    choices = session.actions[index], order and RULES.pack_action(order)
    return forked(session, moments.of_order(Log.of(session), index), choices=choices, **changes)


def found(fork, nation=None):
    lived = [finish(futures.run_future(fork, number)) for number in range(1, 21)]
    findings = significance.findings(
        lived, futures.measures(fork), fork.subject if nation is None else nation
    )
    return {finding.measure: finding for finding in findings}


@cache
def whole_term():
    return meddled(3, 1100, mandate=FARON)


@pytest.mark.parametrize("seed", range(4))
def test_the_first_world_is_the_game_as_it_was_played(seed):
    session = meddled(seed, 200)
    log = Log.of(session)
    world, rejected = RULES.start(log.setup), []
    for index, day in enumerate(log.days):
        while world.day < day:
            RULES.step(world)
        rejected += [index for news in log.give(world, index) if news.kind is NewsKind.NO_BORDER]
    for index in (0, len(log.actions) // 2, len(log.actions) - 1):
        pair = finish(run_pair(instead(session, index, None, horizon=log.today - log.days[index])))
        first = pair.branches[0]
        assert (first.world.nations, first.world.borders) == (session.state.nations, session.state.borders)
        skipped = [(log.days[later], log.order(later)) for later in rejected if later > index]
        assert (first.repeated, first.skipped) == (len(log.actions) - index - 1 - len(skipped), skipped)


def test_later_orders_are_repeated_on_their_days_and_the_refused_are_counted():
    war, trade = Order(OrderType.WAR, BOREALIS), Order(OrderType.TRADE, BOREALIS)
    elsewhere = Order(OrderType.TRADE, ELDORIA)
    orders = (1, Order(OrderType.CHOOSE, ASTERIA)), (2, trade), (4, trade), (5, elsewhere), (6, trade)
    pair = finish(run_pair(instead(played(Setup(1), 8, *orders), 1, war, horizon=6)))
    second = pair.branches[1]
    assert second.given == [(2, war), (5, elsewhere)]
    assert (second.repeated, second.skipped) == (1, [(4, trade), (6, trade)])
    assert pair.parted == 2
    assert set(differing(*pair.on(2))) == {ASTERIA, BOREALIS}


def test_a_nation_chosen_at_random_is_chosen_again():
    orders = (
        (1, Order(OrderType.CHOOSE, ASTERIA)),
        (2, Order(OrderType.TRADE, BOREALIS)),
        (4, Order(OrderType.CHOOSE)),
    )
    session = played(Setup(1), 5, *orders)
    pair = finish(run_pair(instead(session, 1, None, horizon=4)))
    assert [scene.player for scene in pair.on(5)] == [session.state.player] * 2


@pytest.mark.parametrize("kind", [NewsKind.DECLARATION, NewsKind.ALLIANCE, NewsKind.TREATY])
def test_an_event_that_is_undone_happens_in_one_world_only(kind):
    session = played(Setup(2030), 500)
    log, world = Log.of(session), session.state
    entries = [at for at, news in enumerate(world.chronicle) if news.kind is kind]
    undone = [at for at in entries if moments.of_news(log, world, at).decided == world.chronicle[at].day]
    assert undone
    for at in undone:
        news = world.chronicle[at]
        for future in (0, 1):
            fork = forked(session, moments.of_news(log, world, at), horizon=2, shown=future)
            pair = finish(run_pair(fork))
            assert pair.parted == news.day and news in pair.only[0]


def test_a_war_that_is_never_declared_stays_undeclared():
    session = played(Setup(2030), 60)
    at, war = next((at, n) for at, n in enumerate(session.state.chronicle) if n.kind is NewsKind.DECLARATION)
    fork = forked(session, moments.of_news(Log.of(session), session.state, at), horizon=1095)
    pair = finish(run_pair(fork))
    assert fork.subject == war.to
    assert not [n for n in pair.only[1] if (n.kind, n.by, n.to) == (NewsKind.DECLARATION, war.by, war.to)]


def test_every_war_and_treaty_in_the_chronicle_leads_to_its_own_decision():
    session = meddled(5, 400)
    log, world = Log.of(session), session.state
    for at, news in enumerate(world.chronicle):
        if news.kind in (
            NewsKind.DECLARATION,
            NewsKind.BETRAYAL,
            NewsKind.TREATY,
            NewsKind.ALLIANCE,
            NewsKind.TRADE,
        ):
            moment = moments.of_news(log, world, at)
            order = log.order(moment.done) if moment.ordered else RULES.unpack_action(moment.undoing)
            assert news.concerns(order.target)
            assert moment.decided == news.day or news.kind is NewsKind.TREATY


def test_the_same_choice_twice_shows_no_difference():
    session = played(Setup(4), 30, (1, Order(OrderType.CHOOSE, FARON)), (9, Order(OrderType.WAR, GALLIA)))
    fork = instead(session, 1, Order(OrderType.WAR, GALLIA), horizon=90)
    pair = finish(run_pair(fork))
    assert (pair.parted, pair.only) == (None, ([], []))
    findings = found(fork)
    assert {finding.verdict for finding in findings.values()} == {Significance.SAME}
    assert len(set(findings[Measure.ARMY].pairs)) > 3, "The futures differ from each other."


def test_a_choice_with_a_known_effect_shows_it():
    session = played(Setup(4), 30, (1, Order(OrderType.CHOOSE, FARON)), (9, Order(OrderType.WAR, GALLIA)))
    findings = found(instead(session, 1, Order(OrderType.ALLIANCE, GALLIA), horizon=90), GALLIA)
    assert findings[Measure.ATTACKED].total(0) == 20
    for measure, side in ((Measure.DAYS_AT_WAR, 0), (Measure.STABILITY, 1)):
        assert findings[measure].verdict is Significance.REAL and findings[measure].total(side) > findings[
            measure
        ].total(1 - side)


def test_luck_alone_is_called_noise():
    """Both worlds take the same choice, under different lucks."""
    session = played(Setup(4), 30)
    fork = forked(session, moments.today(Log.of(session)), horizon=90)
    lived = [finish(futures.run_future(fork, number))[0] for number in range(1, 41)]
    unpaired = list(zip(lived[:20], lived[20:], strict=True))
    verdicts = [
        {f.verdict for f in significance.findings(unpaired, futures.measures(fork), n)} for n in range(16)
    ]
    assert all(Significance.NOISE in nation for nation in verdicts)
    assert sum(Significance.REAL in nation for nation in verdicts) <= 2


@given(st.lists(st.integers(-40, 40), max_size=9))
def test_rarity_counts_every_way_to_swap_the_worlds(gaps):
    swaps = product(*((gap, -gap) for gap in gaps))
    assert significance.rarity(gaps) == 2 ** len(gaps) // sum(
        abs(sum(swap)) >= abs(sum(gaps)) for swap in swaps
    )


@pytest.mark.parametrize(
    ("higher", "lower", "verdict"),
    [
        (0, 0, "same"),
        (5, 0, "noise"),
        (8, 0, "borderline"),
        (9, 0, "real"),
        (14, 6, "noise"),
        (3, 17, "real"),
    ],
)
def test_seven_measures_share_one_chance_in_twenty(higher, lower, verdict):
    pairs = [(1, 0)] * higher + [(0, 1)] * lower + [(1, 1)] * (20 - higher - lower)
    assert MeasureResult(Measure.ATTACKED, pairs, 7).verdict == verdict


@pytest.mark.parametrize(
    ("first", "second", "undoing", "said"),
    [
        (
            Order(OrderType.ALLIANCE, 1),
            None,
            False,
            "3 of 20 simulations with the alliance, and in 14 without it",
        ),
        (
            None,
            Order(OrderType.ALLIANCE, 1),
            False,
            "14 of 20 simulations with the alliance, and in 3 without it",
        ),
        (None, Order(OrderType.NO_WAR, 1), True, "3 of 20 simulations with the war, and in 14 without it"),
        (
            Order(OrderType.TRADE, 1),
            Order(OrderType.TRADE, 4),
            False,
            "3 of 20 simulations in world A, and in 14 in world B",
        ),
    ],
)
def test_a_sentence_gives_each_world_its_own_figure(first, second, undoing, said):
    choices = tuple(order and RULES.pack_action(order) for order in (first, second))
    question = WhatIfQuestion(Log(Setup(1)), Moment(1, 0, undoing=choices[1] if undoing else None), choices)
    finding = MeasureResult(Measure.ATTACKED, [(1, 1)] * 3 + [(0, 1)] * 11 + [(0, 0)] * 6, 7)
    assert words.sentence(finding, question) == f"It was attacked in {said}."


def test_a_released_link_asks_what_it_asked():
    golden = json.loads((Path(__file__).parents[1] / "golden/world/whatif-1.json").read_text("utf-8"))
    for token, (parted, armies, attacked) in golden.items():
        fork = finish(reach(links.unpack(WhatIfQuestion, token)))
        pair = finish(run_pair(fork))
        assert [pair.parted, [scene.nations[fork.subject][0] for scene in pair.scenes[-1]]] == [
            parted,
            armies,
        ]
        assert [outcome.attacks for outcome in finish(futures.run_future(fork, 1))] == attacked


def test_a_band_leaves_out_a_tenth_at_each_end():
    outcomes = [futures.FutureOutcome([[army]], [], []) for army in range(1, 21)]
    assert futures.band(outcomes, 0, 0) == [(3, 18)]


@pytest.mark.parametrize("future", [0, 7])
def test_either_branch_is_a_whole_game_that_replays(future):
    session = meddled(2, 150)
    log, world = Log.of(session), session.state
    wars = (
        moments.of_news(log, world, at)
        for at, n in enumerate(world.chronicle)
        if n.kind is NewsKind.DECLARATION
    )
    fork = forked(session, next(war for war in wars if war.undoing), horizon=90, shown=future)
    pair, day = finish(run_pair(fork)), fork.world.day + 70
    for game, scene in zip(finish(play_on(fork, pair.branches, day)), pair.on(day), strict=True):
        assert (game.state.day, MapSnapshot.of(game.state), game.retried) == (day, scene, True)
        finish(Replay(RULES, game.record()).verify())


def test_a_branch_can_be_asked_about_in_its_turn():
    session = played(Setup(4), 40, (20, Order(OrderType.LUCK, number=3)))
    earlier = forked(session, Moment(10, 0), horizon=30)
    assert finish(run_pair(earlier)).on(40)[0] == MapSnapshot.of(session.state)
    assert (
        finish(run_pair(forked(session, Moment(10, 0), horizon=30, shown=1))).branches[0].world.fate.luck == 1
    )
    assert [forked(session, Moment(30, 1)).luck(future) for future in range(5)] == [None, 1, 2, 4, 5]


def test_a_term_is_closed_until_it_is_over():
    running = meddled(3, 300, mandate=FARON)
    for moment in (moments.today(Log.of(running)), moments.of_order(Log.of(running), 0)):
        with pytest.raises(TermRunning):
            forked(running, moment)
    log = Log.of(whole_term())
    fork = forked(whole_term(), moments.of_order(log, len(log.actions) - 1))
    assert fork.last_day == log.today and Measure.FULFILLED in futures.measures(fork)


def test_an_ending_has_three_turning_points_even_if_nothing_was_ordered():
    for session in (whole_term(), played(setup_of(2030, FARON), 1096)):
        points = moments.turning_points(Log.of(session), session.state, FARON)
        assert len(points) == 3 and points[0].day + 30 <= points[1].day <= points[2].day - 30
        assert all(finish(run_pair(forked(session, point, horizon=2))).parted for point in points)


def test_every_alternative_is_allowed():
    for session in (meddled(1, 100), played(Setup(1), 100), meddled(1, 100, mandate=FARON)):
        offered = moments.alternatives(session.state, moments.today(Log.of(session)))
        assert offered and not any(map(session.refusal, offered))


@pytest.mark.parametrize(
    "changes",
    [
        {"horizon": 1096},
        {"futures": 5},
        {"shown": 21},
        {"nation": 16},
        {"moment": Moment(99, 0)},
        {"moment": Moment(3, 1, ordered=True)},
        {"choices": (None, 10**9)},
        {"choices": (None, RULES.pack_action(Order(OrderType.RECRUIT)))},
        {"log": Log(Setup(1), 5, (1,), ())},
        {"log": Log(Setup(1), 5, (1,), (RULES.pack_action(Order(OrderType.RECRUIT)),))},
    ],
)
def test_a_question_that_no_game_could_ask_is_refused(changes):
    session = played(Setup(1), 5, (1, Order(OrderType.CHOOSE, FARON)))
    with pytest.raises(BadData):
        finish(reach(replace(ask(Log.of(session), Moment(3, 1)), **changes)))


def test_an_old_world_is_reached_from_a_checkpoint():
    session = played(Setup(7), 1500)
    finish(past.follow(session).catch_up())
    assert sum(1 for _ in reach(ask(Log.of(session), Moment(1400, 0)))) < past.CHECKPOINT_DAYS
    assert not list(reach(ask(Log.of(session), moments.today(Log.of(session)))))


def test_the_past_knows_each_days_lowest_and_highest():
    session = played(Setup(2030), 4 * 365 + 1)
    known = past.follow(session)
    finish(known.catch_up())
    assert known.extremes(session.state, GALLIA, 0) == (44, 89)


def test_the_past_keeps_up_with_a_game_and_forgets_a_longer_one():
    session, seen = Session(RULES, Setup(6)), []
    for _ in range(130):
        seen.append(charted(meddle(session, 1).state.nations[FARON])[2])
        finish(past.follow(session).catch_up())
    assert past.follow(session).days_replayed == 131
    shorter = meddle(Session(RULES, Setup(6)), 20)
    known = past.follow(shorter)
    finish(known.catch_up())
    assert known.extremes(shorter.state, FARON, 2)[1] == max(seen[:20]) < max(seen)


@pytest.mark.parametrize("bot", ["reader", "idle"])
def test_with_envoys_too_every_moment_offered_changes_something(bot):
    session = players.play_term(players.PLAYERS[bot], Setup(6, FARON, TermDifficulty.HARD))
    log, world = Log.of(session), session.state
    past.follow(session)
    own = (at for at, news in enumerate(world.chronicle) if news.concerns(FARON))
    offered = {moments.of_news(log, world, at) for at in own} - {None}
    assert len(offered) > 2
    for moment in offered:
        assert finish(run_pair(forked(session, moment, horizon=2))).parted == moment.decided


def test_only_days_that_were_played_are_said_to_have_happened():
    session = played(
        Setup(7), 100, (1, Order(OrderType.CHOOSE, FARON)), (2, Order(OrderType.ALLIANCE, GALLIA))
    )
    moment = moments.of_order(Log.of(session), 1)
    said = [role(forked(session, moment, horizon=days), 0) for days in (90, 365)]
    assert said == ["As it happened", "With the real choice"]


def test_a_rejected_order_is_neither_listed_nor_repeated():
    near, far = Order(OrderType.TRADE, BOREALIS), Order(OrderType.TRADE, ASTERIA)
    session = played(Setup(2030), 6, (1, Order(OrderType.CHOOSE, FARON)), (2, near), (3, far), (4, near))
    log = Log.of(session)
    assert moments.own_orders(log, session.state) == [0, 1, 3]
    branch = finish(run_pair(forked(session, moments.of_order(log, 1), horizon=10))).branches[0]
    assert (branch.repeated, branch.skipped) == (1, [(3, far)])


def test_orders_past_the_horizon_are_not_denied():
    session = played(
        Setup(2030), 20, (1, Order(OrderType.CHOOSE, FARON)), (20, Order(OrderType.TRADE, BOREALIS))
    )
    pair = finish(run_pair(forked(session, moments.of_order(Log.of(session), 0), horizon=10)))
    assert later_orders(pair, 0) == "There are no later orders to repeat in this time."


def test_a_link_with_an_impossible_setup_is_refused():
    with pytest.raises(BadData, match="mandate"):
        finish(reach(WhatIfQuestion(Log(Setup(1, 16)), Moment(1, 0), (None, None))))


def _finding(measure, better):
    """`better` is "A" or "B" for a clear difference, "a" or "b" for a borderline one, and "" for luck."""
    gap, count = ((1, 0) if better in "Aa" else (0, 1)), (20 if better.isupper() else 7 if better else 1)
    return MeasureResult(measure, [gap] * count + [(1, 1)] * (20 - count), 8)


@pytest.mark.parametrize(
    ("differences", "nation", "gist", "quoted"),
    [
        (
            {"attacked": "B", "territory": "B"},
            FARON,
            "Faron does better in world B (Give no order).",
            ["Terr"],
        ),
        ({"territory": "A", "stability": "B"}, FARON, "does better in world A (Invest)", ["Terr"]),
        ({"fulfilled": "B", "territory": "A"}, FARON, "does better in world B", ["You won"]),
        ({"army": "A", "stability": "B"}, FARON, "trade-off", ["Army", "Stab"]),
        ({"army": "A", "territory": "b"}, FARON, "trade-off", ["Army", "Terr"]),
        ({"attacked": "A", "days_at_war": "A", "wars": "A"}, FARON, "too close to tell", ["neither world"]),
        ({"economy": "A"}, FARON, "too close to tell", ["neither world"]),
        ({"fulfilled": "A"}, GALLIA, "too close to tell", ["neither world"]),
        ({"territory": "a"}, FARON, "too close to tell", ["Run more"]),
    ],
)
def test_the_answer_says_which_choice_did_better_by_what_matters_most(differences, nation, gist, quoted):
    invest = RULES.pack_action(Order(OrderType.INVEST))
    question = WhatIfQuestion(Log(setup_of(1, FARON)), Moment(1, 0), (invest, None))
    results = [_finding(measure, differences.get(measure, "")) for measure in Measure if measure != "gold"]
    headline, detail = words.answer(results, question, nation)
    assert gist in headline and re.search(".*".join(quoted), detail)


def test_a_war_or_a_treaty_that_came_of_an_answer_leads_to_the_other_answer():
    seen = set()
    for seed, bot in ((20, "reader, refuses all"), (20, "reader, accepts all")):
        session = players.play_term(players.PLAYERS[bot], Setup(seed, ELDORIA, TermDifficulty.HARD))
        log, world = Log.of(session), session.state
        for at, (answer, news) in enumerate(pairwise(world.chronicle), 1):
            accepted = answer.kind is NewsKind.ENVOY_ACCEPTED and news.kind is NewsKind.TREATY
            refused = answer.kind is NewsKind.ENVOY_REFUSED and news.kind is NewsKind.DECLARATION
            if (accepted or refused) and news.day == answer.day and news.concerns(answer.to):
                other = Order(OrderType.REFUSE if accepted else OrderType.ACCEPT, answer.to)
                assert ask(log, moments.of_news(log, world, at)).choice(1) == other
                seen.add(news.kind)
    assert seen == {NewsKind.TREATY, NewsKind.DECLARATION}


def test_each_world_s_game_is_named_by_its_decision():
    ally, ban = map(
        RULES.pack_action, (Order(OrderType.ALLIANCE, GALLIA), Order(OrderType.NO_WAR, 1, number=2))
    )
    questions = [
        WhatIfQuestion(Log(Setup(1)), Moment(9, 0, ordered=True), (ally, None)),
        WhatIfQuestion(Log(Setup(1)), Moment(9, 0, undoing=ban), (None, ban)),
    ]
    assert [game_title(question, side) for question in questions for side in (0, 1)] == [
        "What if you ally with Gallia? · Day 9 • 2030",
        "What if you do not ally with Gallia? · Day 9 • 2030",
        "Cyrenia declares war on Borealis · Day 10 • 2030",
        "What if Cyrenia never declares war on Borealis? · Day 10 • 2030",
    ]


def test_an_answer_that_buys_influence_is_a_trade_off():
    session = players.play_term(players.PLAYERS["follower"], replace(setup_of(7, FARON), influence=True))
    log = Log.of(session)
    refusal = next(at for at in range(len(log.days)) if log.order(at).verb is OrderType.REFUSE)
    fork = forked(session, moments.of_order(log, refusal), horizon=2)
    gist, detail = words.answer([*found(fork).values()], fork.question, FARON)
    assert "trade-off" in gist and "Influence" in detail and "Gold" in detail
