"""Goals, the ally and other sides' powers, on small maps of one's own."""

import pytest

from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.forces import read_ball
from game.balls.rules.goals import Defeat, defeat
from game.balls.rules.maps import ALLY, PLAYER, RED, GoalKind, Map, MapGoal, Opponent
from game.balls.rules.new_game import map_setup
from game.balls.rules.refusals import ActionRefusal
from game.balls.view.words import maps as words
from game.balls.view.words.news import news
from game.core.session import Session
from tests.balls.positions import order, send, shown, wait


def line(forces, kind=GoalKind.ENEMIES, powers=False, **goal):
    """Balls in a line, a second apart."""
    balls = tuple(read_ball(force, 128 * ball, 0) for ball, force in enumerate(forces.split()))
    roads = tuple((ball, ball + 1) for ball in range(len(balls) - 1))
    setup = map_setup(Map(balls, roads, opponent=Opponent(powers=powers), goal=MapGoal(kind, **goal)))
    RULES.check_setup(setup)
    return Session(RULES, setup)


def result_after(game, seconds):
    wait(game, seconds)
    RULES.check(game.state)
    return game.state.result


@pytest.mark.parametrize("kind", GoalKind)
def test_beating_every_enemy_meets_any_goal_but_everything(kind):
    ball = 1 if kind is GoalKind.CAPITAL else 0
    game = line("P20 R4 N1+ A1", kind, ball=ball, seconds=60, orders=5)
    assert words.goal(game.state.map) and words.goal_name(kind) and words.goal_progress(game.state)
    send(game, 0, 1)
    assert result_after(game, 1) == (None if kind is GoalKind.EVERYTHING else "victory")


def test_the_allys_balls_count_towards_everything():
    game = line("P20 R4 A1", GoalKind.EVERYTHING)
    assert words.goal_progress(game.state) == "2 of 3 held"
    send(game, 0, 1)
    assert result_after(game, 1) == "victory"


@pytest.mark.parametrize(("delay", "result"), [(0, "victory"), (4, "victory"), (4.1, "defeat")])
def test_the_capital_must_fall_by_the_deadline(delay, result):
    game = line("P40 R4 R99", GoalKind.CAPITAL, ball=1, seconds=5)
    wait(game, delay)
    send(game, 0, 1)
    assert result_after(game, 1) == result
    assert result == "victory" or words.why_lost(game.state) == "Time ran out."


def test_holding_out_is_won_on_the_second():
    game = line("P5 R50", GoalKind.HOLD_OUT, seconds=10)
    assert result_after(game, 9.9) is None
    assert words.goal_progress(game.state) == "0:01 to go"
    assert result_after(game, 0.1) == "victory"
    assert words.goal_progress(game.state) == "Goal reached"


@pytest.mark.parametrize(
    ("kind", "held"),
    [
        (GoalKind.HOLD_OUT, "You defended the marked region for 0:05."),
        (GoalKind.FACTORIES, "You held all the factories for 0:05."),
        (GoalKind.ALLY, "You kept your ally alive for 0:05."),
    ],
)
def test_a_goal_with_two_ways_to_win_names_both_and_the_ending_says_which(kind, held):
    patient, bold = (
        line(f"P20{factory} R4 N1{other} A1", kind, seconds=5) for factory, other in ("+#", "#+")
    )
    assert words.goal(patient.state.map).endswith(", or take every enemy region")
    assert (result_after(patient, 5), words.how_won(patient.state)) == ("victory", held)
    send(bold, 0, 1)
    assert result_after(bold, 1) == "victory"
    assert words.how_won(bold.state) == "You won because no enemy is left."
    assert words.goal_progress(bold.state) == "Goal reached"


@pytest.mark.parametrize(
    ("forces", "kind", "why"),
    [("P5 R50 P9", GoalKind.HOLD_OUT, Defeat.POST_LOST), ("A5 R50 P9", GoalKind.ALLY, Defeat.ALLY_LOST)],
)
def test_losing_what_must_be_kept_loses_even_on_the_last_tick(forces, kind, why):
    game = line(forces, kind, seconds=5)
    wait(game, 4)
    send(game, 1, 0)
    assert (result_after(game, 1), defeat(game.state)) == ("defeat", why)


def test_the_factories_clock_starts_again_when_one_is_lost():
    game = line("P200 P1+ R40 R99", GoalKind.FACTORIES, seconds=5)
    wait(game, 3)
    send(game, 2, 1)
    assert result_after(game, 3) is None
    assert (words.goal_progress(game.state), game.state.losses) == ("0 of 1 held", 1)
    send(game, 0, 1)
    assert result_after(game, 5.8) is None
    assert result_after(game, 0.1) == "victory"


@pytest.mark.parametrize(("enemy", "result"), [("R4", "victory"), ("R40", "defeat")])
def test_the_last_order_is_seen_out(enemy, result):
    game = line(f"P20 {enemy}", GoalKind.FEW_ORDERS, orders=1)
    send(game, 0, 1)
    assert game.refusal(order(game, 0, 1)).kind is ActionRefusal.NO_ORDERS_LEFT
    assert game.refusal(order(game, 1, 0)) is game.refusal(Blitzkrieg()) is None
    assert result_after(game, 0.9) is None
    assert result_after(game, 0.1) == result


def test_only_the_sides_in_the_set_up_have_powers():
    game = line("P20 R20", GoalKind.NO_POWERS, powers=True)
    assert game.refusal(Blitzkrieg()).kind is game.refusal(AirStrike(1)).kind is ActionRefusal.NO_POWERS
    assert game.refusal(Blitzkrieg(RED)) is None
    assert line("P20 R20").refusal(Blitzkrieg(RED)).kind is ActionRefusal.NO_POWERS


def test_an_enemy_has_its_powers_on_the_players_terms_and_is_announced():
    game = line("P21 R1 Y9 A9", powers=True)
    assert (
        game.refusal(AirStrike(2, RED)).kind is game.refusal(AirStrike(3)).kind is ActionRefusal.NOT_AN_ENEMY
    )
    events = game.act(Blitzkrieg(RED)) + game.act(AirStrike(0, RED))
    assert [news(game.state, event) for event in events] == [
        "Red began a Blitzkrieg.",
        "Red hit region 1 with an Air Strike: 11 troops lost.",
    ]
    assert game.refusal(Blitzkrieg()) is game.refusal(AirStrike(1)) is None
    wait(game, 19.9)
    assert shown(game) == "P29 R25 Y28 A28"
    assert game.refusal(AirStrike(0, RED)).kind is ActionRefusal.STRIKE_NOT_READY
    wait(game, 0.1)
    assert game.refusal(AirStrike(0, RED)) is None
    assert game.refusal(Blitzkrieg(RED)).kind is ActionRefusal.BLITZ_NOT_READY


def test_the_player_and_the_ally_reinforce_each_other_but_command_their_own():
    game = line("P20 A10 R5")
    assert game.refusal(Send(PLAYER, (1,), 2)).kind is ActionRefusal.NOT_YOURS
    send(game, 0, 1)
    game.act(Send(ALLY, (1,), 0))
    wait(game, 1)
    assert (shown(game), game.state.orders) == ("P16 A16 R6", 1)
