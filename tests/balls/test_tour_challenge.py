"""A Tour challenge must be a win over the real enemy, and someone else's."""

from game.balls.bots.stand_ins import STEADY
from game.balls.progress.tour import NO_STARS, MissionBest, Tour
from game.balls.rules.new_game import mission_setup
from game.balls.tour.challenge import verify_challenge
from game.core import challenges
from game.core.work import finish
from tests.balls.unopposed import unopposed


def test_a_win_over_an_enemy_that_never_moves_is_no_challenge():
    run = challenges.pack_replay(unopposed(mission_setup("biscay"), STEADY.bots))
    assert str(finish(verify_challenge(run))) == str(challenges.not_genuine())


def test_a_player_knows_every_run_that_they_could_have_sent():
    here, there = Tour(), Tour()
    for tour, ticks, run in ((here, 90, "a"), (here, 80, "b"), (there, 99, "c"), (there, 95, "d")):
        tour.record("biscay", MissionBest(NO_STARS, ticks, run))
    assert [run for run in "abcde" if here.has_run(run)] == ["a", "b"]
    here.merge(there)
    assert [run for run in "abcde" if here.has_run(run)] == ["a", "b", "c", "d"]
