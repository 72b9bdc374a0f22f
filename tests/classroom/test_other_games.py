"""A marked example of each kind of assignment in World and Country Balls, and each game's pictures."""

from dataclasses import replace
from functools import cache

import pytest

from game.balls.bots import matches, opponents
from game.balls.bots.turns import advance
from game.balls.measure import runs
from game.balls.progress.maps import MAPS
from game.balls.progress.mission_sets import MISSION_SETS, KeptTry
from game.balls.rules import RULES as BALLS_RULES
from game.balls.rules.maps import GoalKind, MapGoal
from game.balls.rules.new_game import map_setup, mission_setup
from game.balls.rules.tour import MISSIONS
from game.balls.teaching import BallsMarker
from game.balls.tour.mission_sets import MissionAnswers, MissionSet, stars_of
from game.classroom.entry import route_of
from game.core import catalogue, challenges, limits, links, seals, setups
from game.core.errors import BadData
from game.core.session import Session
from game.core.stored import Stored
from game.core.work import finish
from game.territory.course.worksheets import Answers, Worksheet
from game.world.content.scenarios import RECORDS
from game.world.measure.players import PLAYERS, play_term
from game.world.simulation import RULES as WORLD_RULES
from game.world.teaching import WorldMarker
from game.world.term.rules import aims
from tests.classroom import pupils
from tests.classroom.pupils import SITE, TERRITORY
from tests.samples import MemoryStorage, library_on, sessions
from tools.content import balls, world
from tools.site import ROOT

BALLS, WORLD = BallsMarker(), WorldMarker()
HARBORS = replace(MISSIONS["biscay"].map, name="Harbors")


def made(marker, kind, **values):
    return finish(marker.make(kind, "Week 1", {"map": "", "map-link": ""} | values, []))


def setup_of(marker, assignment):
    return setups.unpack(marker.rules, links.decode(route_of(assignment.fragment).token).setup)


def result(session, **changes):
    return route_of(links.fragment(replace(session.record("Ana", "Week 1"), **changes)))


def marked(marker, route):
    (mark,) = finish(marker.mark(route))
    assert len(mark.cells) == len(mark.assignment.columns)
    return mark


def texts(mark):
    return [cell.text for cell in mark.cells]


@cache
def won(mission):
    return max(
        (runs.play_back(mission, run) for run in runs.load_runs()[mission]),
        key=lambda one: stars_of(one.state),
    )


def idle(setup, ticks=3000):
    return finish(matches.playing(setup, [], ticks))


def answers(*games):
    packed = tuple(challenges.pack_replay(game, with_setup=False) if game else "" for game in games)
    assigned = MissionSet("Week 1", tuple(MISSIONS)[: len(games)])
    return route_of(f"#/balls/answers/{links.pack(MissionAnswers(assigned, 'Ana', packed))}")


@pytest.mark.parametrize("game", [balls, world])
def test_the_form_lists_what_the_game_has(game):
    assert game.CHOICES.read_text("utf-8") == game.form_choices(), "Run `make content`."


def test_a_scenario_with_every_goal_met_earns_everything():
    assignment = made(WORLD, "scenario", scenario="first-envoys")
    game = world.replay(setup_of(WORLD, assignment), (world.CASES / "first-envoys.txt").read_text())
    mark = marked(WORLD, result(game))
    assert (mark.assignment, mark.percent, mark.finished, mark.mistakes) == (assignment, 100, True, ())
    assert texts(mark)[0] == "Scenario won: 3 stars"
    assert links.decode(route_of(WORLD.review(result(game), "Ana Berg")).token).player == "Ana Berg"


@pytest.mark.parametrize("record", RECORDS[:3], ids=lambda record: record.id)
def test_giving_no_orders_in_world_earns_nothing_whenever_it_is_handed_in(record):
    game = Session(WORLD_RULES, record.setup)
    assert marked(WORLD, result(game)).percent == 0
    while not game.finished:
        game.step()
    mark = marked(WORLD, result(game))
    assert (mark.percent, mark.moves) == (0, None)
    outcome, _advice = finish(WORLD.project(result(game), 0, mark.mistakes[0].kind))
    assert outcome.words == mark.mistakes[0].example and "Missed" in outcome.words


def test_a_mandate_earns_a_good_mark_only_if_it_is_won():
    assignment = made(WORLD, "mandate", nation="5", difficulty="1", seed="7")
    setup = setup_of(WORLD, assignment)
    assert assignment.about == "Mandate as Faron, Normal, seed 7" and setup.influence
    routes = [
        result(play_term(PLAYERS[bot], setup)) for bot in ("reader", "only invest", "recipe, accepts all")
    ]
    won, *lost = (marked(WORLD, route) for route in routes)
    assert won.assignment == assignment and len(routes[0].fragment) < limits.LINK_CHARACTERS
    assert 70 <= won.percent == 100 - 30 * (1000 - won.csv["Score"]) // 400
    for mark in lost:
        score, alone = mark.csv["Score"], mark.csv["Score with no orders"]
        assert 0 < mark.percent == 40 * (score - alone) // (1000 - alone) < 40


@pytest.mark.parametrize("record", [one for one in RECORDS if one.assignable], ids=lambda record: record.id)
def test_no_fixed_recipe_wins_a_scenario_that_a_teacher_can_set(record):
    lazy = ["follower", "recipe, accepts all", "only recruit", "only invest", "only alliance"]
    assert [bot for bot in lazy if aims.stars(play_term(PLAYERS[bot], record.setup).state)] == []


def test_a_sandbox_and_a_game_changed_in_what_if_get_no_mark():
    sandbox, *_, what_if = sessions("world")
    for game in (sandbox, what_if):
        mark = marked(WORLD, result(game))
        assert mark.percent is None and mark.flags


def test_a_mission_is_marked_by_its_stars():
    assignment, game = made(BALLS, "missions", missions="biscay"), won("biscay")
    mark = marked(BALLS, result(game))
    assert (mark.assignment, mark.retried, finish(BALLS.is_genuine(result(game)))) == (
        assignment,
        False,
        True,
    )
    assert (texts(mark)[1], mark.percent, mark.mistakes) == ("★★★", 100, ())
    assert marked(BALLS, result(game, retried=True)).retried
    other = marked(BALLS, result(idle(replace(game.setup, seed=1), 50)))
    assert other.assignment.task != assignment.task and not other.finished


def test_enemies_that_stood_still_are_found_out():
    game = Session(BALLS_RULES, mission_setup("biscay"))
    for _ in range(300):
        game.step()
    assert not finish(BALLS.is_genuine(result(game)))
    assert not finish(BALLS.is_genuine(answers(game, won("north-sea"))))


def test_a_battle_that_was_reloaded_is_still_the_computer_s_own():
    game = Session(BALLS_RULES, map_setup(HARBORS, opponent_version=1))
    while game.tick < 400 and not game.finished:
        advance(game, opponents(game.state))
    assert game.actions and finish(BALLS.is_genuine(result(game)))


def test_several_missions_come_back_in_one_link():
    assignment = made(BALLS, "missions", missions=" ".join([*MISSIONS][:3]))
    assert BALLS.assignment(route_of(assignment.fragment)) == assignment
    route = answers(won("biscay"), idle(mission_setup("north-sea")), None)
    mark = marked(BALLS, route)
    assert (mark.assignment, mark.percent, mark.finished) == (assignment, 33, False)
    assert [text.split(" in ")[0] for text in texts(mark)] == ["★★★ Won", "Lost", "Not played", "33"]
    assert finish(BALLS.is_genuine(route)) and BALLS.assignment(route) is None
    (lost,) = mark.mistakes
    assert finish(BALLS.project(route, 0, lost.kind))[0].words == lost.example
    assert setup_of(BALLS, lost.practice("Again")).mission == "north-sea"
    assert marked(BALLS, route_of(BALLS.review(route, "Ana Berg"))).player == "Ana Berg"
    with pytest.raises(BadData):
        finish(BALLS.mark(answers(won("north-sea"), won("biscay"))))


def test_an_hour_s_battle_against_three_enemies_fits_the_limit():
    record = won("biscay").record()
    orders = 4 * 3000  # Each side gives one every 1.2 seconds.
    long = replace(record, ticks=36_000, times=tuple(range(0, 36_000, 3)), actions=(2**70,) * orders)
    assert len(links.decode(links.encode(long), BALLS.most_bytes).actions) == orders


def test_a_teacher_s_map_comes_from_my_maps_or_a_link():
    store, token = library_on(MemoryStorage()).store, links.pack(HARBORS)
    Stored(store, MAPS).update(lambda mine: mine.save(token, 1))
    assert BALLS.own_choices(store) == {token: "Harbors, 5 regions"}
    assignment = made(BALLS, "map", map=token)
    for link in (
        f"#/balls/editor/{token}",
        links.fragment(links.invitation(BALLS_RULES, map_setup(HARBORS))),
    ):
        assert made(BALLS, "map", **{"map-link": f"Try {SITE}{link}\n"}) == assignment
    game, orders = Session(BALLS_RULES, setup_of(BALLS, assignment)), won("biscay")
    for _ in runs.ticking(game):
        for tick, action in zip(orders.times, map(BALLS_RULES.unpack_action, orders.actions), strict=True):
            if tick == game.tick and not action.side:
                game.act(action)
    mark = marked(BALLS, result(game))
    assert (mark.assignment, mark.percent, finish(BALLS.is_genuine(result(game)))) == (assignment, 100, True)


def test_a_map_that_is_won_by_waiting_earns_nothing():
    game = idle(map_setup(replace(HARBORS, goal=MapGoal(GoalKind.HOLD_OUT, seconds=10))))
    assert game.state.result == "victory" and marked(BALLS, result(game)).percent == 0


@pytest.mark.parametrize(
    ("kind", "values", "why"),
    [
        ("missions", {"missions": ""}, "Choose from 1 to 6 missions"),
        ("missions", {"missions": " ".join([*MISSIONS][:7])}, "Choose from 1 to 6 missions"),
        ("map", {}, "Choose one of your maps"),
        ("map", {"map-link": pupils.INVITATION}, "not a link to a map"),
        ("map", {"map": links.pack(replace(HARBORS, roads=(), lanes=()))}, "cannot be played yet"),
    ],
)
def test_the_form_says_what_is_wrong(kind, values, why):
    with pytest.raises(BadData, match=why):
        made(BALLS, kind, **values)


def test_the_sample_of_a_pupil_s_tries_opens_and_a_worse_try_replaces_nothing():
    tries = MISSION_SETS.read(seals.unseal((ROOT / "tests/golden/balls/mission-sets-1.json").read_text()))
    assigned = MissionSet("Week 1", ("biscay", "north-sea"))
    tries.keep(assigned.key("biscay"), KeptTry(0, "lost"))
    handed = MissionAnswers(assigned, "Ana", (tries.best[assigned.key("biscay")].run, ""))
    assert marked(BALLS, route_of(f"#/balls/answers/{links.pack(handed)}")).percent == 50


def test_tasks_have_titles_and_a_wrong_try_is_projected_before_the_right_one():
    assignment = TERRITORY._worksheet(sheet := Worksheet("Week 1", puzzles=("s-026", "c-125")))
    pictures = TERRITORY.pictures(route_of(assignment.fragment))
    assert [one.words for one in pictures] == [*assignment.items] == ["Puzzle 1 (Save)", "Puzzle 2 (Capture)"]
    route = route_of(f"#/territory/answers/{links.pack(Answers(sheet, 'Ana', ('0', '')))}")
    wrong, right = finish(TERRITORY.project(route, 0, "s-026"))
    assert wrong.words.endswith("A wrong answer: A1.") and right.words.startswith("A right answer: ")


def test_every_mistake_in_a_game_of_territory_can_be_projected():
    kinds = set()
    for route in (result(pupils.session(number)) for number in (0, 1, 3, 5)):
        for kind, mistake in {one.kind: one for one in reversed(marked(TERRITORY, route).mistakes)}.items():
            wrong, right = finish(TERRITORY.project(route, 0, kind))
            assert wrong.words.startswith("A pupil played")
            assert right.words.endswith(mistake.example.split(": ", 1)[1])
            kinds.add(kind)
    assert kinds - {"wrong_prediction", "unsupported_reason"} and "wrong_prediction" in kinds


def test_each_lesson_of_the_plan_takes_45_minutes_and_its_buttons_make_assignments():
    (unit,) = catalogue.offers()["territory"].units()
    assert [lesson.minutes for lesson in unit.lessons] == [45] * 4
    ready = [step.assignment for lesson in unit.lessons for step in lesson.steps if step.assignment]
    assignments = [finish(TERRITORY.make(*one, [])) for one in ready]
    assert [TERRITORY.assignment(route_of(one.fragment)) for one in assignments] == assignments
    assert len({one.key for one in assignments}) == 8
