"""`python3 -m game world scenarios` lets every bot play every scenario."""

from dataclasses import replace
from zlib import crc32

import pytest

from game.core import setups
from game.core.errors import BadData
from game.world.content.scenarios import RECORDS, SCENARIOS, id_of
from game.world.measure import balance
from game.world.measure.players import PLAYERS, play_term
from game.world.rules.scenario import (
    Aim,
    BorderStart,
    EnvoyVisit,
    Goal,
    NationStart,
    Request,
    Scenario,
    TermDifficulty,
)
from game.world.rules.state import ALLIANCE, UNIT, Setup
from game.world.simulation import RULES
from game.world.term.rules import aims
from game.world.term.view import aim_text
from game.world.view.words import WORDS, scenarios
from tests.world.worlds import ASTERIA, BOREALIS, FARON, PACIFICA, played, run
from tools.content import world as content

each_scenario = pytest.mark.parametrize("setup", SCENARIOS, ids=id_of)
PLAIN = Scenario("mine", 30, (Goal(Aim.ARMY, 5),))


@each_scenario
def test_a_recorded_run_earns_every_star(setup):
    session = played(setup, id_of(setup))
    RULES.check(session.state)
    assert WORDS.standing(RULES.standing(session.state)) == "Scenario won: 3 stars"


def test_make_content_writes_a_missing_run_and_leaves_a_good_one(tmp_path, monkeypatch):
    record = RECORDS[1]._replace(term=RECORDS[1].term._replace(days=20), goals=(Goal(Aim.ARMY, 70),))
    monkeypatch.setattr(content, "RECORDS", [record])
    monkeypatch.setattr(content, "CASES", tmp_path)
    monkeypatch.setattr(content, "CHOICES", tmp_path / "choices.py")
    assert content.main(["--tries", "0"]) == 1
    assert content.main([]) == 0
    session = content.replay(record.setup, (tmp_path / f"{record.id}.txt").read_text("utf-8"))
    assert aims.is_fulfilled(session.state)
    assert content.main(["--tries", "0"]) == 0


def test_a_setup_and_its_world_name_the_same_mode():
    easy = Setup(1, 0, TermDifficulty.EASY)
    every = (Setup(1), replace(easy, influence=True), SCENARIOS[0], Setup(1, 0), easy)
    names = ["sandbox", "mandate", "scenario", "first mandate", "second mandate"]
    assert [setup.mode.name for setup in every] == names
    assert all(RULES.start(setup).mode is setup.mode for setup in every)


@each_scenario
def test_idling_fails(setup):
    assert aims.stars(play_term(PLAYERS["idle"], setup).state) == 0


def test_the_bot_that_wins_most_wins_no_more_than_half_after_the_guided_one():
    stars = balance.stars("sensible")[1:]
    assert 1 <= sum(map(bool, stars)) <= len(stars) / 2


@each_scenario
def test_a_scenario_travels_whole_and_has_its_words(setup):
    assert setups.unpack(RULES, setups.pack(setup)) == setup
    assert scenarios.title(setup) != "A scenario"
    assert [row.bonus for row in aim_text.in_order(RULES.start(setup))].count(True) == 2


def test_a_released_scenario_never_changes_under_its_id():
    released = {
        "first-envoys": 3147886137,
        "backs-to-the-wall": 475341614,
        "lifeline": 2822062920,
        "encircled": 2075033516,
        "the-return": 2674887295,
        "danegeld": 2477901719,
        "old-enemies": 2196544193,
        "overstretched": 148301851,
        "short-war": 3369788470,
        "two-allies": 611844853,
        "the-giant": 3521122094,
        "long-climb": 3280980483,
    }
    assert {
        id_of(setup): crc32(setups.pack(setup).encode()) for setup in SCENARIOS
    }.items() >= released.items()


def test_an_altered_scenario_is_not_taken_for_the_built_in_one():
    easier = replace(SCENARIOS[0], scenario=replace(SCENARIOS[0].scenario, goals=PLAIN.goals))
    assert (id_of(easier), id_of(replace(SCENARIOS[0], seed=1)), id_of(Setup(1))) == (None, None, None)
    assert scenarios.title(easier) == "A scenario"


def test_a_bonus_counts_only_with_every_other_aim():
    def stars(*goals):
        world = RULES.start(Setup(1, FARON, scenario=replace(PLAIN, goals=goals)))
        run(world, 30)
        return RULES.finished(world) and aims.stars(world)

    met, missed = Goal(Aim.ARMY, 5), Goal(Aim.ARMY, 5, at_most=True)
    assert stars(met, missed, replace(met, bonus=True)) == 0
    assert stars(met, replace(missed, bonus=True)) == 1
    assert stars(met, replace(met, bonus=True), replace(missed, bonus=True)) == 2


def test_a_scenario_sets_its_scene():
    scene = replace(
        PLAIN,
        seats=(NationStart(FARON, army=150, territory=2), NationStart(BOREALIS, territory=0)),
        ties=(BorderStart(BOREALIS, FARON, -30, ALLIANCE, 9),),
    )
    world = RULES.start(Setup(1, FARON, scenario=scene))
    border = world.border(FARON, BOREALIS)
    assert (world.nations[FARON].army // UNIT, world.nations[BOREALIS].territory) == (150, 0)
    assert (border.relation, border.opinion, border.until) == (ALLIANCE, -30, 10)


@pytest.mark.parametrize(
    "fault",
    [
        {"days": 0},
        {"days": 3651},
        {"goals": ()},
        {"goals": (Goal(Aim.ARMY, 5, bonus=True),)},
        {"goals": (Goal(Aim.OPINION, 5),)},
        {"goals": (Goal(Aim.ALLIED, 1, PACIFICA),)},
        {"seats": (NationStart(16),)},
        {"seats": (NationStart(FARON, army=0),)},
        {"seats": (NationStart(FARON, territory=2),)},
        {"ties": (BorderStart(ASTERIA, PACIFICA, 0),)},
        {"ties": (BorderStart(FARON, BOREALIS, 0, ALLIANCE),)},
        {"visits": (EnvoyVisit(3, Request.TRIBUTE, PACIFICA),)},
    ],
)
def test_a_scenario_that_the_rules_could_not_run_is_refused(fault):
    with pytest.raises(BadData, match="scenario"):
        RULES.check_setup(Setup(1, FARON, scenario=replace(PLAIN, **fault)))


def test_a_difficulty_needs_a_nation():
    with pytest.raises(BadData):
        RULES.check_setup(Setup(1, None, TermDifficulty.HARD))


def test_each_difficulty_asks_more_of_every_seat():
    for seat in range(16):
        easy, normal, hard = (RULES.start(Setup(seat, seat, level)).term for level in TermDifficulty)
        assert all(a <= b <= c for a, b, c in zip(easy.goals, normal.goals, hard.goals, strict=True))
        assert sum(easy.goals) < sum(normal.goals) < sum(hard.goals)
        assert all(goal > start for goal, start in zip(easy.goals[2:], easy.starts[2:], strict=True))
        assert easy.goals[Aim.ECONOMY] > easy.starts[Aim.ECONOMY]


def test_only_days_at_war_past_their_limit_are_marked_as_lost():
    assert aims.AimProgress(Aim.WAR_DAYS, 0, 96, 95, at_most=True).lost
    assert not aims.AimProgress(Aim.WAR_DAYS, 0, 95, 95, at_most=True).lost
    assert not aims.AimProgress(Aim.RANK, 9, 9, 3, at_most=True).lost
