from itertools import pairwise

import pytest

from game.balls import commands
from game.balls.bots import opponents
from game.balls.bots.matches import Tally
from game.balls.bots.raider import raider, raids
from game.balls.bots.stand_ins import CASUAL, STEADY
from game.balls.bots.trial import trial
from game.balls.bots.turns import Turns, advance
from game.balls.measure import arrows_in_flight, big_skirmish, last_mission, level_4_battle
from game.balls.measure.matches import median_seconds, play, tally
from game.balls.measure.tables import percent
from game.balls.rules import RULES
from game.balls.rules.actions import Send
from game.balls.rules.levels import LEVELS
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import PLAYER, RED, YELLOW
from game.core.session import Session
from game.core.work import finish
from tests.balls.positions import row


@pytest.mark.parametrize(
    ("position", "allowed"),
    [
        ("R4 N0", []),
        ("R5 N4", [(0, 1)]),
        ("R11 P10", []),
        ("R12 P10", [(0, 1)]),
        ("R50 P60 N1", []),
        ("Y3 R20 R3", [(1, 0), (1, 2)]),
    ],
)
def test_the_classic_enemy_raids_or_reinforces_a_weaker_neighbour(position, allowed):
    state = row(position).state
    assert raids(state, RED) == allowed
    assert raider(state, RED) in ([Send(RED, (source,), target) for source, target in allowed] or [None])


@pytest.mark.parametrize("level", LEVELS)
def test_each_faction_moves_once_an_interval_with_a_little_jitter(level):
    game, turns = Session(RULES, level_setup(level)), {RED: [], YELLOW: []}
    seats = [
        seat._replace(choose=lambda state, side: turns[side].append(state.tick))
        for seat in opponents(game.state)
    ]
    interval = LEVELS[level].map.opponent.interval
    for _ in range(21 * interval - 1):
        advance(game, seats)
    for ticks in turns.values():
        assert [tick // interval for tick in ticks] == list(range(1, 21))
        assert len({later - tick for tick, later in pairwise(ticks)}) > 1
        assert all(tick % interval <= interval / 4 for tick in ticks)


def test_the_levels_get_harder_for_the_steady_stand_in():
    results = [tally(level_setup(level), STEADY.bots, range(60)) for level in LEVELS]
    won = [percent(result) for result in results]
    assert won[0] >= 90 and 35 <= won[3] <= 65
    assert all(easier > harder for easier, harder in pairwise(won))
    assert all(30 <= median_seconds(result.wins) <= 180 for result in results)


@pytest.mark.parametrize("level", LEVELS)
def test_easy_is_easy_hard_is_winnable_and_idling_loses(level):
    assert tally(level_setup(level, difficulty=Difficulty.EASY), CASUAL.bots, range(20)).won >= 17
    assert 0 < tally(level_setup(level, difficulty=Difficulty.HARD), STEADY.bots, range(20)).won < 20
    assert tally(level_setup(level), [], range(5)).lost == 5


def test_the_steady_stand_in_opens_in_several_ways():
    def first_order(seed):
        game = play(level_setup(3, seed=seed), STEADY.bots, 15)
        return next(swarm.target for swarm in game.state.swarms if swarm.side is PLAYER)

    assert len({first_order(seed) for seed in range(12)}) >= 3


def test_a_trial_comes_in_slices_and_counts_as_it_goes():
    result, seen = Tally(), []
    for _ in trial(LEVELS[1].map, result, games=3):
        seen.append(result.games)
    assert len(seen) > 100 and set(seen) == {0, 1, 2}
    assert (result.won, result.games) == (3, 3)
    assert finish(trial(LEVELS[1].map, Tally(result.wins[:2]), games=3)) == result


def test_a_trial_gives_up_on_a_game_that_goes_on_too_long(monkeypatch):
    monkeypatch.setattr("game.balls.bots.trial.DRAW_SECONDS", 3)
    assert finish(trial(LEVELS[4].map, Tally(), games=2)) == Tally(drawn=2)


def test_the_steady_stand_in_drags_at_human_pace():
    game = play(level_setup(4), STEADY.bots)
    actions = map(RULES.unpack_action, game.actions)
    drags = [action for action in actions if isinstance(action, Send) and action.side is PLAYER]
    assert 0 < len(drags) <= game.tick / HUMAN_PACE


@pytest.mark.parametrize(("scene", "fewest", "most"), [(level_4_battle, 100, 200), (big_skirmish, 900, 1150)])
def test_a_benchmark_scene_stays_busy_for_five_seconds(scene, fewest, most):
    game = scene()
    for _ in range(50):
        advance(game, opponents(game.state))
        assert fewest <= arrows_in_flight(game.state) <= most
    assert not game.finished


def test_balance_prints_every_table(capsys):
    assert commands.main(["balance", "--games", "1", "--jobs", "1", "--balls", "8"]) == 0
    heads = [line.split("|")[1].strip() for line in capsys.readouterr().out.splitlines() if "%" in line]
    assert len(heads) == 9 + 9 + 1
    assert {"Steady, Normal", "Casual, Easy", "Idle, Hard", "No perk", "China", "8 balls"} <= set(heads)


@pytest.mark.parametrize("options", ["--games 0", "--balls 9", "--seed 999999999", "--only all"])
def test_balance_names_a_bad_option(options, capsys):
    with pytest.raises(SystemExit):
        commands.main(["balance", *options.split()])
    assert options.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_thinking_ahead_changes_no_game_even_if_the_player_then_gives_an_order():
    plain, ahead = last_mission(), last_mission()
    before = len(plain.actions)
    bots = opponents(plain.state)
    turns = Turns(ahead, bots)
    for tick in range(400):
        turns.think_ahead()
        assert ahead.state == plain.state
        if tick % 3 == 0 and (order := STEADY.drag(plain.state, PLAYER)) and not plain.refusal(order):
            assert ahead.act(order) == plain.act(order)
        assert turns.advance() == advance(plain, bots)
    assert ahead.record() == plain.record()
    assert {RULES.unpack_action(order).side for order in plain.actions[before:]} >= {PLAYER, RED, YELLOW}
