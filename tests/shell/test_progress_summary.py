"""The figures on the home page: what each game counts, and when its stored summary is out of date."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.balls.progress.levels import PROGRESS as LEVELS_WON
from game.balls.progress.levels import LevelProgress, Win
from game.balls.progress.tour import TOUR, MissionBest, Tour
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty
from game.balls.rules.tour import MISSIONS
from game.core import catalogue, progress_summary, seals
from game.core.store import Store
from game.core.stored import Stored
from game.territory import progress as territory
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS
from game.territory.progress.course import COURSE, Course, PuzzleStatus
from game.territory.rules.model import Level
from game.world.content.scenarios import SCENARIOS
from game.world.progress import results
from game.world.rules.scenario import TermDifficulty as Hardness
from game.world.rules.state import Setup
from tests.samples import MemoryStorage
from tools.site import ROOT

PUZZLES_FILE = ROOT / "game/territory/content/puzzles.json"
PUZZLES = json.loads(PUZZLES_FILE.read_bytes())
POSITIONS = [task.id for lesson in LESSONS for task in lessons.tasks(lesson)]


def holding(*values):
    store = Store(MemoryStorage())
    for form, value in values:
        Stored(store, form).take_in(value)
    return store


def figures(store, pupil=""):
    counted = (progress_summary.update(store, game.name, pupil, game.progress) for game in catalogue.games())
    return {name: value for game in counted for name, value in game.items()}


def earned(store, pupil=""):
    return {name: value for name, value in figures(store, pupil).items() if value}


def test_a_player_who_has_done_everything_has_every_total():
    wins = [Win(difficulty, level, PlayerNation.UK, 9) for level in LEVELS for difficulty in Difficulty]
    best = {results.result_key(setup): results.BestTerm(990, 3) for setup in SCENARIOS}
    best[results.result_key(Setup(1, 2))] = results.BestTerm(500, 1)
    best[results.result_key(Setup(1, 2, Hardness.HARD))] = results.BestTerm(720, 1)
    store = holding(
        (LEVELS_WON, LevelProgress(wins=wins)),
        (TOUR, Tour(dict.fromkeys(MISSIONS, MissionBest((True, True, True), 9, "")))),
        (results.RESULTS, results.RESULTS.kind(best)),
        (COURSE, Course(POSITIONS, {str(n): PuzzleStatus.SOLVED for n in range(len(PUZZLES))})),
        (territory.PROGRESS, territory.PlayProgress(beaten=[*Level])),
    )
    found = figures(store, "")
    content = {"territory/puzzles.json": PUZZLES_FILE.read_bytes()}
    totals = {
        name: most for game in catalogue.games() for name, most in game.progress().totals(content).items()
    }
    assert found.pop("term") == 720
    assert found == totals and len(totals) == 6


def test_a_summary_is_read_without_the_game_until_the_progress_changes():
    store = holding()
    assert progress_summary.read(store, "balls", "") == {}
    Stored(store, TOUR).take_in(Tour({"alps": MissionBest((True, False, True), 9, "")}))
    assert progress_summary.read(store, "balls", "") is None
    figures(store)
    assert progress_summary.read(store, "balls", "") == {"levels": 0, "tour": 2}
    Stored(store, TOUR).take_in(Tour({"alps": MissionBest((True, True, True), 9, "")}))
    assert progress_summary.read(store, "balls", "") is None


@given(st.sets(st.sampled_from(POSITIONS)), st.lists(st.sampled_from(PuzzleStatus)))
def test_only_whole_lessons_and_solved_puzzles_count(left, standings):
    course = Course([id for id in POSITIONS if id not in left], dict(zip("abcdefg", standings, strict=False)))
    found = figures(holding((COURSE, course)), "")
    assert found["lessons"] == len(LESSONS) - len({id.partition("/")[0] for id in left})
    assert found["puzzles"] == sum(map(course.solved, course.puzzles))


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("balls/progress-1", {"levels": 1}),
        ("territory/progress-1", {}),
        ("territory/course-1", {"puzzles": 1}),
        ("world/results-1", {"term": 720, "scenarios": 3}),
    ],
)
def test_released_values_count(sample, expected):
    text = (ROOT / f"tests/golden/{sample}.json").read_text("utf-8")
    assert earned(Store(MemoryStorage({json.loads(text)["name"]: text}))) == expected


def test_a_pupil_sees_their_own_course_and_nobody_else_s():
    store = holding(
        (COURSE, Course(POSITIONS)),
        (COURSE.of("Ada"), Course(puzzles={"c-001": PuzzleStatus.SOLVED})),
        (territory.PROGRESS.of("Ada"), territory.PlayProgress(beaten=[Level.BASIC])),
        (TOUR, Tour({"alps": MissionBest((True, False, True), 9, "")})),
    )
    assert earned(store) == {"tour": 2, "lessons": 16}
    assert earned(store, "ada") == {"puzzles": 1, "opponents": 1}
    assert earned(store, "Ben") == {}


@pytest.mark.parametrize(
    "text", ["{", seals.seal("balls.tour", 99, {}), seals.seal("balls.tour", 1, {"missions": [1]})]
)
def test_an_unreadable_value_costs_no_other_figure(text):
    store = holding((COURSE, Course(POSITIONS)))
    store.put("balls.tour", text)
    assert earned(store) == {"lessons": 16}
