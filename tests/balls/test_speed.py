"""A slowed battle is the same battle, and every result of it names the speed."""

from dataclasses import replace

import pytest

from game.balls import daily
from game.balls.bots import opponents
from game.balls.bots.checking import is_genuine
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import advance
from game.balls.progress.levels import LevelProgress, Win
from game.balls.progress.skirmishes import SkirmishChoice, Skirmishes, SkirmishResult
from game.balls.progress.tour import NO_STARS, MissionBest, Tour
from game.balls.rules import RULES
from game.balls.rules.actions import SlowDown
from game.balls.rules.new_game import level_setup, mission_setup, skirmish_setup
from game.balls.rules.state import RED
from game.balls.tour.challenge import verify_challenge
from game.balls.view.words import standing
from game.balls.view.words.battle import time_taken
from game.balls.view.words.names import clock
from game.balls.view.words.tour_screen import challenge_result
from game.core import challenges, saves
from game.core.challenges import win
from game.core.daily import DailyChallenge
from game.core.errors import BadData
from game.core.session import Session
from game.core.work import finish
from game.today import offers, result_links, words
from game.today.progress import ChallengeResults, FinishedTry


def slowed(*speeds):
    game = Session(RULES, mission_setup("biscay"))
    bots = [*opponents(game.state), *STEADY.bots]
    for speed in speeds:
        game.act(SlowDown(speed))
    while not game.finished:
        advance(game, bots)
    return game


def test_the_lowest_speed_is_in_the_save_the_replay_and_the_result():
    game, usual = slowed(75, 50), slowed()
    assert (game.tick, game.state.garrisons) == (usual.tick, usual.state.garrisons)
    assert standing(game.record().standing) == f"Won in {clock(game.tick)} at half speed"
    assert time_taken(slowed(75).state).endswith(" at three-quarter speed")
    assert "speed" not in standing(usual.record().standing) + time_taken(usual.state)
    assert saves.unsealed(RULES, saves.Save(game).sealed()).session.state.speed == 50
    assert finish(is_genuine(game))
    assert finish(verify_challenge(challenges.pack_replay(game))).result == win(game.tick, 50)
    game.state.speed = 100
    with pytest.raises(BadData):
        saves.unsealed(RULES, saves.Save(game).sealed())


def test_the_speed_of_a_result_only_goes_down():
    game = Session(RULES, level_setup(1))
    game.act(SlowDown(75))
    assert all(map(game.refusal, [SlowDown(100), SlowDown(75), SlowDown(25), SlowDown(50, RED)]))


def test_a_slowed_win_never_displaces_one_at_a_higher_speed():
    levels, skirmishes, tour = LevelProgress(), Skirmishes(), Tour()
    level, choice = level_setup(1), SkirmishChoice.of(skirmish_setup(12))
    for ticks, speed, best in [(200, 50, win(200, 50)), (500, 100, win(500)), (100, 75, win(500))]:
        levels.record(Win(level.difficulty, 1, level.nation, ticks, speed))
        skirmishes.record(SkirmishResult(choice, True, ticks, speed))
        tour.record("biscay", MissionBest(NO_STARS, ticks, "", speed))
        assert levels.best(level) == skirmishes.best(choice) == tour.missions["biscay"].result == best
    assert challenge_result(win(100, 50), win(500)) == (
        "The challenge of 0:50.0 still stands. A win at a higher speed always ranks higher."
    )


def test_a_daily_result_and_its_link_name_the_speed():
    challenge, game = DailyChallenge("2027-01-01", "balls", "", 9000), slowed(50)
    got = offers.result(daily.PLAY, game)
    entry, run = ChallengeResults(challenge, got, "id", 0, got), FinishedTry(challenge, got)
    said = " ".join(words.verdict(entry, got, None))
    assert "at half speed. The target is 15:00.0. A win at a higher speed" in said
    for sender in (entry, None):
        rest = result_links.fragment(run, sender).rpartition("/beat/")[2]
        assert result_links.read(challenge, rest) == run
        assert result_links.is_own(rest, entry) == bool(sender)
    impossible = result_links.fragment(replace(run, result=win(1, 200))).rpartition("/beat/")[2]
    with pytest.raises(BadData):
        result_links.read(challenge, impossible)
