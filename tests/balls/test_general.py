import pytest

from game.balls.bots import opponents
from game.balls.bots.general import general
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.measure.balance import GENERAL
from game.balls.measure.matches import play, tally
from game.balls.measure.recipes import Rush
from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, mission_setup, skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import PLAYER, RED
from game.core.session import Session
from tests.balls.positions import row, send

NORMAL, HARD = Difficulty.NORMAL, Difficulty.HARD


def test_the_general_combines_balls_that_could_not_win_alone():
    order = general(row("R30 P28 R30", skirmish=True).state, RED)
    assert (order.sources, order.target) == ((0, 2), 1)


def test_the_general_does_not_attack_what_it_cannot_take():
    assert general(row("R20 P25", skirmish=True).state, RED) is None


def test_the_general_sends_nothing_after_troops_that_will_do():
    game = row("R18 N5 P500", skirmish=True)
    send(game, 0, 1)
    assert general(game.state, RED) is None


def test_the_general_keeps_the_troops_that_a_ball_needs():
    game = row("N2 R20 P36", skirmish=True)
    assert general(game.state, RED).target == 0
    send(game, 2, 1)
    assert general(game.state, RED) is None


def test_the_general_relieves_a_ball_that_is_about_to_fall():
    game = row("R30 R5 N90 P30", skirmish=True)
    send(game, 3, 1)
    order = general(game.state, RED)
    assert (order.sources, order.target) == ((0,), 1)


def test_the_general_leaves_a_last_ball_that_will_fall():
    game = row("N3 R10 N90 N90 P80", skirmish=True, road=200)
    send(game, 4, 1)
    assert general(game.state, RED).target == 0


def test_the_general_evacuates_a_ball_that_it_cannot_save():
    game = row("N90 R2 R12 N90 P200", skirmish=True, road=200)
    send(game, 4, 2)
    assert general(game.state, RED) == Send(RED, (2,), 1, 100)


def test_the_general_strikes_an_emptied_home_and_so_wins():
    game = row("R10 N1 N90 R8 P60", skirmish=True, road=200)
    game.act(Send(PLAYER, (4,), 0, 100))
    assert general(game.state, RED).target == 4


def test_the_general_empties_its_home_before_an_air_strike_could_hit_it():
    state = play(skirmish_setup(12), [], 1).state
    assert [state.troops(ball) for ball in state.balls_of(RED)] == [0]


@pytest.mark.parametrize("setup", [level_setup(4, difficulty=HARD), skirmish_setup(24, 3, difficulty=HARD)])
def test_the_general_does_not_cheat(setup):
    game, actions = Session(RULES, setup), []

    def watched(seat):
        def bot(state, side):
            before = (state.garrisons.copy(), state.owners.copy(), state.swarms.copy())
            actions.append(action := seat.choose(state, side))
            assert (state.garrisons, state.owners, state.swarms) == before
            assert action is None or game.refusal(action) is None
            return action

        return ScheduledBot(seat.side, bot, seat.interval, seat.opens)

    seats = [*map(watched, opponents(game.state)), *STEADY.bots]
    assert len(set(game.state.traits[:4])) == 1
    for _ in range(400):
        advance(game, seats)
    assert sum(map(bool, actions)) > 8


@pytest.mark.parametrize(
    ("setup", "armed"),
    [
        (skirmish_setup(12, difficulty=HARD), True),
        (mission_setup("world"), True),
        (skirmish_setup(12, difficulty=NORMAL), False),
        (level_setup(3, difficulty=HARD), False),
    ],
)
def test_where_the_general_has_powers(setup, armed):
    actions = map(RULES.unpack_action, play(setup, [], 300).actions)
    assert {type(action) for action in actions} - {Send} == ({AirStrike, Blitzkrieg} if armed else set())


@pytest.mark.parametrize(
    ("difficulty", "nation", "rush", "most"),
    [
        (NORMAL, PlayerNation.USA, Rush(35), 5),
        (NORMAL, PlayerNation.BRAZIL, Rush(10, "nearest"), 5),
        (HARD, PlayerNation.UK, Rush(10), 2),
        (HARD, PlayerNation.USA, Rush(2, "nearest", 4), 2),
    ],
)
@pytest.mark.parametrize("balls", [8, 12])
def test_a_rush_seldom_wins(balls, difficulty, nation, rush, most):
    assert tally(skirmish_setup(balls, 1, nation, difficulty), rush.bots, range(10)).won <= most


def test_the_rush_is_one_that_beats_the_classic_enemy():
    assert tally(skirmish_setup(12, 1, PlayerNation.USA, Difficulty.EASY), Rush(35).bots, range(10)).won >= 9


def test_the_general_beats_the_classic_enemy_but_can_be_beaten_on_normal():
    assert tally(skirmish_setup(12, difficulty=Difficulty.EASY), GENERAL, range(10)).won == 10
    assert 5 <= tally(skirmish_setup(12), STEADY.bots, range(20)).won < 20
