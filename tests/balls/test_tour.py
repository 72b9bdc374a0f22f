import itertools
import json

import pytest

from game.balls import commands
from game.balls.measure import runs, tour_balance
from game.balls.measure.matches import play
from game.balls.rules import RULES
from game.balls.rules.actions import Blitzkrieg, Send
from game.balls.rules.maps import PLAYER, GoalKind
from game.balls.rules.new_game import mission_setup
from game.balls.rules.stars import meets, stars_earned, stars_lost
from game.balls.rules.tour import MISSIONS, REGIONS, MissionTopic, Star, StarKind, layouts, open_regions
from game.balls.view.words import tour as words
from game.balls.view.words.tour_screen import challenge_result
from game.core.challenges import win
from game.core.session import Session
from tools import geography

RUNS = runs.load_runs()


def test_the_tour_has_six_regions_every_goal_and_a_lesson_for_each_topic():
    assert len(REGIONS) == 6 and len(MISSIONS) >= 30
    assert {mission.map.goal.kind for mission in MISSIONS.values()} == set(GoalKind)
    assert [mission.teaches for mission in REGIONS[0].missions] == list(MissionTopic)
    assert len({words.region_name(region.id) for region in REGIONS}) == len(REGIONS)
    assert len({words.mission_title(mission) for mission in MISSIONS}) == len(MISSIONS)
    assert all(len(mission.stars) == 3 for mission in MISSIONS.values())


def test_two_stars_a_mission_open_the_next_region_and_one_does_not():
    assert open_regions(0) == REGIONS[:1]
    before = 0
    for region, following in itertools.pairwise(REGIONS):
        before += len(region.missions)
        assert following in open_regions(2 * before) and following not in open_regions(before)


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_star_has_a_run_at_a_human_pace_and_idling_earns_none(mission):
    assert runs.proved_stars(mission, RUNS[mission]) == 3
    idle = play(mission_setup(mission), []).state
    assert (idle.result, stars_earned(idle)) == ("defeat", (False, False, False))


def test_a_run_that_is_too_quick_for_a_person_proves_nothing():
    [first, *rest] = RUNS["biscay"][0]
    assert runs.play_back("biscay", [(5, first[1]), *rest]).tick == 5


@pytest.mark.parametrize(
    ("star", "said", "field", "just_met", "just_missed"),
    [
        (Star(StarKind.TIME, 75), "Win within 1:15", "tick", 750, 751),
        (Star(StarKind.ORDERS, 8), "Win with at most 8 orders", "orders", 8, 9),
        (Star(StarKind.LOSSES, 0), "Win without losing a region", "losses", 0, 1),
        (Star(StarKind.LOSSES, 2), "Win, losing at most 2 regions", "losses", 2, 3),
        (Star(StarKind.BALLS, 2), "Win holding at least 2 regions", "owners", [PLAYER] * 2, [PLAYER]),
    ],
)
def test_a_star_is_earned_exactly_as_it_says(star, said, field, just_met, just_missed):
    state = RULES.start(mission_setup("biscay"))
    assert words.star(star) == said
    for value, met in ((just_met, True), (just_missed, False)):
        setattr(state, field, value)
        assert meets(state, star) is met


def test_a_power_forfeits_its_star_and_ends_its_lesson():
    game = Session(RULES, mission_setup("nordics"))
    assert meets(game.state, Star(StarKind.NO_POWERS)) and "BLITZKRIEG" in words.mission_hint(game.state)
    game.act(Blitzkrieg())
    assert not meets(game.state, Star(StarKind.NO_POWERS)) and words.mission_hint(game.state) is None


@pytest.mark.parametrize(
    ("mission", "orders"), [("biscay", [((0,), 2), ((1,), 0)]), ("danube", [((1,), 2), ((1, 3), 2)])]
)
def test_a_lesson_ends_with_the_order_that_it_asks_for(mission, orders):
    game = Session(RULES, mission_setup(mission))
    for sources, target in orders:
        assert words.mission_hint(game.state)
        game.act(Send(PLAYER, sources, target))
    assert words.mission_hint(game.state) is None


def test_the_committed_layouts_are_those_that_the_records_make():
    assert geography.lay_out(MISSIONS.values()) == layouts()


def test_record_writes_only_where_it_is_told(tmp_path, capsys):
    kept = runs.RUNS_FILE.stat().st_mtime_ns
    assert commands.main(["record", "biscay", "--output", str(tmp_path / "runs.json")]) == 0
    assert capsys.readouterr().out == "biscay: 3 of 3 stars\n"
    assert json.loads((tmp_path / "runs.json").read_text()) == {"biscay": RUNS["biscay"]}
    assert runs.RUNS_FILE.stat().st_mtime_ns == kept


def test_balance_judges_the_tour_by_each_target(capsys, monkeypatch):
    monkeypatch.setattr(tour_balance, "PLAYERS", dict.fromkeys(tour_balance.PLAYERS, ()))
    assert commands.main(["balance", "--only", "tour", "--games", "1", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    assert printed.count("3 of 3") == len(MISSIONS)
    assert "Met: idling loses" in printed and "MISSED: the steady stand-in" in printed


def test_a_star_is_lost_once_it_is_out_of_reach():
    state = RULES.start(mission_setup("north-sea"))  # Win; within 0:30; with at most 9 orders.
    state.tick, state.orders = 300, 9
    assert stars_lost(state) == (False, False, False)
    state.tick = 301
    assert stars_lost(state) == (False, True, False)
    state.orders = 10
    assert stars_lost(state) == (False, True, True)

    state = RULES.start(mission_setup("amazon"))  # Win; holding at least 7 regions; with at most 12 orders.
    assert stars_lost(state) == (False, False, False)
    state.result = "victory"
    assert stars_lost(state) == (False, True, False)
    state.result = "defeat"
    assert stars_lost(state) == (True, True, True)


def test_a_challenge_is_a_tie_when_both_hold_out_to_the_end():
    assert [challenge_result(win(ticks), win(700)) for ticks in (699, 700, 701)] == [
        "You beat the challenge of 1:10.0!",
        "It’s a tie! You both won in 1:10.0.",
        "The challenge of 1:10.0 still stands.",
    ]
