import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.rules.faults import Limit, MapFault, faults, faulty_balls, past_limits
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import PLAYER, RED, GoalKind, Map, MapBall, MapGoal, Opponent
from game.balls.rules.new_game import level_setup, mission_setup, skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.setup_maps import map_of
from game.balls.rules.tour import MISSIONS
from game.balls.view.words.faults import fault
from game.core import codec

HOME, ENEMY, FIELD = MapBall(0, 0, PLAYER), MapBall(400, 0, RED), MapBall(200, 0)
SOUND = Map((HOME, FIELD, ENEMY), roads=((0, 1),), lanes=((1, 2),))


def with_field(**changes):
    return replace(SOUND, balls=(HOME, replace(FIELD, **changes), ENEMY))


PAST_LIMITS = [
    (replace(SOUND, balls=(FIELD,) * 61), Limit.BALLS, "at most 60 regions"),
    (replace(SOUND, roads=((0, 1),) * 180), Limit.ROADS, "at most 180 roads"),
    (replace(SOUND, name="x" * 41), Limit.NAME, "40 characters"),
    (replace(SOUND, height=499), Limit.SIZE, "500 to 5,000"),
    (replace(SOUND, opponent=Opponent(interval=0)), Limit.INTERVAL, "1 to 10 seconds"),
    (replace(SOUND, opponent=Opponent(production=201)), Limit.PRODUCTION, "50% to 200%"),
    (replace(SOUND, goal=MapGoal(GoalKind.HOLD_OUT)), Limit.SECONDS, "5 to 600"),
    (replace(SOUND, goal=MapGoal(GoalKind.FEW_ORDERS)), Limit.ORDERS, "1 to 200"),
    (with_field(troops=1000), Limit.TROOPS, "1 to 999"),
    (with_field(y=-1), MapFault.OFF_BOARD, "Region 2 is off"),
    (with_field(country="../"), MapFault.UNKNOWN_COUNTRY, "region 2"),
    (replace(SOUND, roads=((2, 1),)), MapFault.BAD_ROAD, "twice"),
    (replace(SOUND, roads=((0, -1),)), MapFault.BAD_ROAD, "two regions"),
]
UNFINISHED = [
    (
        replace(SOUND, balls=(replace(HOME, owner=RED), FIELD, ENEMY)),
        MapFault.NO_HOME,
        "nowhere to start",
        (),
    ),
    (replace(SOUND, balls=(HOME, FIELD, MapBall(400, 0))), MapFault.NO_ENEMY, "no enemy", ()),
    (with_field(x=99, y=99), MapFault.OVERLAPPING, "Regions 1 and 2 are overlapping", (0, 1)),
    (replace(SOUND, lanes=()), MapFault.CUT_OFF, "Region 3 is cut off", (2,)),
    (replace(SOUND, roads=()), MapFault.CUT_OFF, "Regions 2, 3 are cut off", (1, 2)),
    (replace(SOUND, goal=MapGoal(GoalKind.CAPITAL, 1)), MapFault.CAPITAL_NOT_ENEMY, "capital", (1,)),
    (replace(SOUND, goal=MapGoal(GoalKind.CAPITAL, -1)), MapFault.CAPITAL_NOT_ENEMY, "capital", ()),
    (replace(SOUND, goal=MapGoal(GoalKind.HOLD_OUT, 2, 30)), MapFault.POST_NOT_YOURS, "one of yours", (2,)),
    (replace(SOUND, goal=MapGoal(GoalKind.FACTORIES, seconds=30)), MapFault.NO_FACTORY, "no factory", ()),
    (replace(SOUND, goal=MapGoal(GoalKind.ALLY, seconds=30)), MapFault.NO_ALLY, "ally", ()),
]


@pytest.mark.parametrize(("map", "kind", "said"), PAST_LIMITS)
def test_a_map_past_a_limit_is_refused_for_that_alone(map, kind, said):
    assert faults(map) == [past_limits(map)]
    assert past_limits(map).kind is kind and said in fault(past_limits(map))


@pytest.mark.parametrize(("map", "kind", "said", "balls"), UNFINISHED)
def test_a_fault_is_named_with_its_balls(map, kind, said, balls):
    [found] = faults(map)
    assert (found.kind, faulty_balls(found), past_limits(map)) == (kind, balls, None)
    assert said in fault(found)


def test_every_kind_of_fault_has_an_example():
    assert {case[1] for case in PAST_LIMITS + UNFINISHED} == {*Limit, *MapFault}


def test_a_blank_map_lacks_only_its_sides():
    assert [found.kind for found in faults(Map(()))] == [MapFault.NO_HOME, MapFault.NO_ENEMY]


def test_every_built_in_map_is_a_sound_map_of_the_same_format():
    setups = [level_setup(level, difficulty=difficulty) for level in LEVELS for difficulty in Difficulty]
    setups += [skirmish_setup(balls, rivals) for balls in (12, 60) for rivals in (1, 2, 3)]
    for built_in in [SOUND, *map(map_of, setups + [mission_setup(mission) for mission in MISSIONS])]:
        assert faults(built_in) == []
        assert codec.read(Map, codec.parse(codec.dumps(built_in))) == built_in


def test_the_documented_example_is_a_sound_map():
    page = (Path(__file__).parents[2] / "docs" / "country-balls-maps.md").read_text()
    assert faults(codec.read(Map, json.loads(re.search(r"```json(.*?)```", page, re.DOTALL)[1]))) == []
