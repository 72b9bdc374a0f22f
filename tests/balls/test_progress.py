from pathlib import Path

import pytest

from game.balls.progress import PROGRESS, SKIRMISHES, TOUR
from game.balls.progress.levels import LevelProgress, Win
from game.balls.progress.skirmishes import SkirmishChoice, Skirmishes, SkirmishResult
from game.balls.progress.tour import MissionBest, Tour
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Difficulty
from game.balls.tour.challenge import TourChallenge, verify_challenge
from game.core import seals
from game.core.challenges import win
from game.core.errors import BadData
from game.core.work import finish

GOLDEN = Path(__file__).parents[1] / "golden/balls"
CHOICE = SkirmishChoice(12, 1, PlayerNation.UK, Difficulty.HARD, 7)


def golden(form, name):
    return form.read(seals.unseal((GOLDEN / name).read_text("utf-8")))


def first_schema(data):
    return PROGRESS.read(seals.unseal(seals.seal(PROGRESS.name, 1, data)))


def test_the_best_time_and_the_level_reached_are_kept():
    progress = LevelProgress()
    for ticks in (500, 420, 600):
        progress.record(Win(Difficulty.HARD, 2, PlayerNation.INDIA, ticks))
    assert progress.best(level_setup(2, PlayerNation.INDIA, Difficulty.HARD)) == win(420)
    assert progress.best(level_setup(2, PlayerNation.INDIA)) is None
    assert progress.best(level_setup(2, PlayerNation.UK, Difficulty.HARD)) is None
    assert [progress.level_reached(difficulty) for difficulty in Difficulty] == [1, 1, 3]


@pytest.mark.parametrize("name", ["progress-1.json", "progress-2.json"])
def test_released_progress_still_opens(name):
    progress = golden(PROGRESS, name)
    assert progress == LevelProgress(
        True, PlayerNation.FRANCE, wins=[Win(Difficulty.NORMAL, 1, PlayerNation.FRANCE, 297)]
    )
    assert progress.level_reached(Difficulty.NORMAL) == 2


def test_every_label_of_the_first_release_is_migrated():
    labels = ["USA", "UK", "GERMANY", "FRANCE", "JAPAN", "INDIA", "BRAZIL", "CHINA", "NONE"]
    times = {
        f"{difficulty} 4 {nation}": 100 + 10 * hard + number
        for hard, difficulty in enumerate(["Easy", "Normal", "Hard"])
        for number, nation in enumerate(labels)
    }
    progress = first_schema({"reached": {"Easy": 4, "Normal": 4, "Hard": 4}, "times": times})
    for difficulty in Difficulty:
        assert progress.level_reached(difficulty) == 4
        for nation in list(PlayerNation)[: len(labels)]:
            assert progress.best(level_setup(4, nation, difficulty)) == win(100 + 10 * difficulty + nation)


@pytest.mark.parametrize("data", [{"times": {"Brutal 1 USA": 9}}, {"times": []}, {"nation": 99}, []])
def test_damaged_first_progress_is_refused(data):
    with pytest.raises(BadData):
        first_schema(data)


def test_an_import_adds_its_wins_and_leaves_the_choices():
    slow, quick = (Win(Difficulty.EASY, 1, PlayerNation.USA, ticks) for ticks in (300, 200))
    other = Win(Difficulty.EASY, 2, PlayerNation.USA, 900)
    mine = LevelProgress(muted=True, wins=[slow, other])
    PROGRESS.merge(mine, LevelProgress(wins=[quick]))
    PROGRESS.merge(mine, LevelProgress(wins=[slow]))
    assert (mine.muted, set(mine.wins)) == (True, {quick, other})


def test_skirmish_results_are_all_kept_and_an_import_doubles_none():
    kept = Skirmishes()
    for ticks in range(105):
        kept.record(SkirmishResult(CHOICE, ticks % 2 == 0, ticks))
    assert (len(kept.results), kept.results[0].ticks, kept.best(CHOICE)) == (105, 104, win(0))
    won, lost = SkirmishResult(CHOICE, True, 50), SkirmishResult(CHOICE, False, 60)
    mine = Skirmishes(None, [won])
    for _ in range(2):
        SKIRMISHES.merge(mine, Skirmishes(CHOICE, [lost, won, lost]))
    assert mine == Skirmishes(CHOICE, [won, lost, lost])


def test_a_mission_keeps_the_stars_of_every_run_and_the_quickest_run():
    mine = Tour({"alps": MissionBest((True, False, True), 400, "slow")})
    theirs = Tour(
        {
            "alps": MissionBest((True, True, False), 300, "quick"),
            "cape": MissionBest((True, False, False), 9, "c"),
        }
    )
    TOUR.merge(mine, theirs)
    mine.record("alps", MissionBest((True, False, False), 350, "later"))
    assert (mine.missions["alps"], mine.total) == (MissionBest((True, True, True), 300, "quick"), 4)


def test_released_skirmishes_and_tour_still_open():
    assert golden(SKIRMISHES, "skirmishes-1.json") == Skirmishes(CHOICE, [SkirmishResult(CHOICE, True, 512)])
    best = golden(TOUR, "tour-1.json").missions["biscay"]
    assert best.stars[0] and finish(verify_challenge(best.run)) == TourChallenge(
        "biscay", best.result, "", best.run
    )
