import pytest

from game.balls.rules import RULES, refusals
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.board import BallKind
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup
from game.balls.rules.refusals import ActionRefusal
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import PLAYER, RED
from game.balls.view.words.news import refusal
from game.core.session import Session
from tests.balls.positions import order, row, send, shown, wait


def test_level_1_has_its_layout():
    game = Session(RULES, level_setup(1))
    board = game.state.board
    assert shown(game) == "P16 N5 N4 R13 N6 Y10"
    assert [(x // 16, y // 10) for x, y in board.spots] == [
        (20, 30),
        (36, 18),
        (55, 32),
        (78, 22),
        (34, 62),
        (72, 58),
    ]
    assert [road[:2] for road in board.roads] == [
        (0, 1),
        (0, 2),
        (0, 4),
        (1, 2),
        (2, 3),
        (2, 4),
        (3, 5),
        (4, 5),
    ]


@pytest.mark.parametrize(
    ("level", "player", "enemies", "neutrals", "interval", "factory", "fortresses"),
    [
        (1, 16, "R13 Y10", [5, 4, 6], 60, 2, [5]),
        (2, 15, "R15 Y12 R11", [4, 5, 3, 5], 24, 3, [6]),
        (3, 14, "R17 Y14 R13 Y11", [4, 3, 5, 4, 3], 19, 3, [9]),
        (4, 13, "R18 Y16 R14 Y13 R12", [3, 4, 3, 5, 4, 3], 15, 6, [10, 11]),
    ],
)
def test_each_level_starts_with_its_forces(level, player, enemies, neutrals, interval, factory, fortresses):
    game = Session(RULES, level_setup(level))
    balls, kinds = shown(game).split(), game.state.board.kinds
    assert len(balls) == 4 + 2 * level
    assert balls[0] == f"P{player}"
    assert (
        sorted((ball for ball in balls if ball[0] in "RY"), key=lambda ball: -int(ball[1:]))
        == enemies.split()
    )
    assert [int(ball[1:]) for ball in balls if ball[0] == "N"] == neutrals
    assert LEVELS[level].map.opponent.interval == interval
    assert [ball for ball, kind in enumerate(kinds) if kind is BallKind.FACTORY] == [factory]
    assert [ball for ball, kind in enumerate(kinds) if kind is BallKind.FORTRESS] == fortresses


@pytest.mark.parametrize(
    ("nation", "after_20_seconds"),
    [
        (PlayerNation.NONE, "P20 P40 P20 R20 Y40 R20 N0"),
        (PlayerNation.GERMANY, "P24 P48 P24 R20 Y40 R20 N0"),
        (PlayerNation.INDIA, "P23 P46 P23 R20 Y40 R20 N0"),
        (PlayerNation.CHINA, "P20 P80 P20 R20 Y40 R20 N0"),
        (PlayerNation.BRAZIL, "P20 P40 P30 R20 Y40 R20 N0"),
    ],
)
def test_production(nation, after_20_seconds):
    game = row("P0 P0:factory P0:fortress R0 Y0:factory R0:fortress N0:factory", nation)
    wait(game, 20)
    assert shown(game) == after_20_seconds


def test_production_comes_once_a_second_and_stops_at_999():
    game = row("P5 P998:factory P1200 R5")
    wait(game, 0.9)
    assert shown(game) == "P5 P998 P1200 R5"
    wait(game, 0.1)
    assert shown(game) == "P6 P999 P1200 R6"


@pytest.mark.parametrize(("skirmish", "expected"), [(False, "P10 R6"), (True, "P10 R10")])
def test_easy_slows_enemy_production_in_the_levels_only(skirmish, expected):
    game = row("P0 R0", difficulty=Difficulty.EASY, skirmish=skirmish)
    wait(game, 10)
    assert shown(game) == expected


def test_the_uk_starts_every_level_with_more():
    assert [RULES.start(level_setup(level, PlayerNation.UK)).troops(0) for level in LEVELS] == [
        22,
        21,
        19,
        18,
    ]


def test_brazils_home_is_a_fortress_and_no_one_elses():
    homes = {nation: RULES.start(level_setup(1, nation)).board.kinds[0] for nation in PlayerNation}
    assert [nation for nation, kind in homes.items() if kind is BallKind.FORTRESS] == [PlayerNation.BRAZIL]


@pytest.mark.parametrize(("troops", "sent", "left"), [(3, 1, 2), (16, 8, 8), (17, 8, 9), (7.9, 3, 4)])
def test_an_order_sends_half_rounded_down(troops, sent, left):
    game = row(f"P{troops} N5")
    [launched] = send(game, 0, 1)
    assert (launched.swarm.troops, game.state.troops(0)) == (sent, left)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Send(PLAYER, (1,), 2), "more than 2 troops"),
        (Send(PLAYER, (3,), 0), "your own"),
        (Send(PLAYER, (0,), 0), "another region"),
        (Send(PLAYER, (0,), 9), "no such region"),
        (Send(PLAYER, (), 1), "no such region"),
        (Send(PLAYER, (0, 2), 3), "half of the troops in one region"),
        (Send(PLAYER, (0,), 3, 100), "half of the troops in one region"),
        (Send(PLAYER, (0,), 3, 33), "no such order"),
        (AirStrike(0), "enemy region"),
        (AirStrike(4), "enemy region"),
        (AirStrike(9), "no such region"),
    ],
)
def test_refusals(action, reason):
    assert reason in refusal(row("P10 P2.9 P10 R10 N10").refusal(action))


@pytest.mark.parametrize(("nation", "ticks"), [(PlayerNation.NONE, 100), (PlayerNation.USA, 80)])
def test_a_swarm_crosses_eight_percent_of_the_board_a_second(nation, ticks):
    game = row("P10 R10", nation, road=1280)
    assert send(game, 0, 1)[0].swarm.lands == ticks
    assert send(game, 1, 0)[0].swarm.lands == 100


def test_a_swarm_takes_the_shortest_road_and_passes_other_balls():
    game = Session(RULES, level_setup(1))
    assert game.state.board.route(0, 5) == [0, 4, 5]
    assert game.state.board.route(1, 3) == [1, 2, 3]
    game = row("P20 R50 N1", road=32)
    send(game, 0, 2)
    wait(game, 0.5)
    assert shown(game) == "P10 R50 P9"


@pytest.mark.parametrize(
    ("nation", "before", "after"),
    [
        (PlayerNation.NONE, "P20 N4", "P10 P6"),
        (PlayerNation.NONE, "P20 R10", "P10 P1"),
        (PlayerNation.NONE, "P20 R11", "P10 R1"),
        (PlayerNation.NONE, "P20 P4", "P10 P14"),
        (PlayerNation.NONE, "R20 Y4", "R10 Y14"),
        (PlayerNation.NONE, "Y20 P4", "Y10 Y6"),
        (PlayerNation.NONE, "P200 R100:fortress", "P100 R35"),
        (PlayerNation.NONE, "P200 N100:fortress", "P100 N35"),
        (PlayerNation.NONE, "R200 P100:fortress", "R100 P35"),
        (PlayerNation.NONE, "P200 R5:fortress", "P100 P60"),
        (PlayerNation.NONE, "P20 P4:fortress", "P10 P14"),
        (PlayerNation.FRANCE, "P20 R20", "P10 R7"),
        (PlayerNation.FRANCE, "P6 N4", "P3 N1"),
        (PlayerNation.FRANCE, "P20 P4", "P10 P14"),
        (PlayerNation.FRANCE, "R20 P20", "R10 P10"),
        (PlayerNation.JAPAN, "R180 P100", "R90 P37"),
        (PlayerNation.JAPAN, "R400 P100:fortress", "R200 P9"),
        (PlayerNation.JAPAN, "P20 R20", "P10 R10"),
        (PlayerNation.BRAZIL, "R200 P100:fortress", "R100 P60"),
        (PlayerNation.BRAZIL, "R20 P20", "R10 P10"),
        (PlayerNation.BRAZIL, "P200 R100:fortress", "P100 R35"),
    ],
)
def test_a_swarm_lands(nation, before, after):
    game = row(before, nation)
    send(game, 0, 1)
    wait(game, 0.5)
    assert shown(game) == after


def test_factions_fight_each_other_in_a_skirmish():
    game = row("R20 Y4 P1", skirmish=True)
    send(game, 0, 1)
    wait(game, 0.5)
    assert shown(game) == "R10 R6 P1"


def test_swarms_due_together_land_in_the_order_sent():
    for first, second, expected in ((0, 2, "R1"), (2, 0, "P1")):
        game = row("P20 N0 R20")
        send(game, first, 1)
        send(game, second, 1)
        wait(game, 0.5)
        assert shown(game).split()[1] == expected


def test_a_swarm_outlives_its_source_and_keeps_its_perk():
    game = row("R60 P20 P1 N5", PlayerNation.FRANCE, road=40)
    send(game, 1, 3)
    send(game, 0, 1)
    wait(game, 0.7)
    assert shown(game) == "R30 R20 P1 P8"


@pytest.mark.parametrize("delay", [0, 0.3, 0.9])
def test_blitzkrieg_doubles_five_cycles_and_returns_after_thirty_seconds(delay):
    game = row("P0 P0:factory R0")
    wait(game, delay)
    game.act(Blitzkrieg())
    wait(game, 4.9)
    assert game.state.blitzing()
    wait(game, 0.1)
    assert not game.state.blitzing()
    wait(game, 24.9)
    assert game.refusal(Blitzkrieg()).kind is ActionRefusal.BLITZ_NOT_READY
    wait(game, 0.1)
    assert game.refusal(Blitzkrieg()) is None
    assert shown(game) == "P35 P70 R30"


@pytest.mark.parametrize(
    ("before", "after"), [("R20", "R10"), ("Y13", "Y6"), ("R1", "R1"), ("R9:fortress", "R4")]
)
def test_air_strike_halves_and_returns_after_twenty_seconds(before, after):
    game = row(f"P5 {before}")
    game.act(AirStrike(1))
    assert shown(game) == f"P5 {after}"
    wait(game, 19.9)
    assert game.refusal(AirStrike(1)).kind is ActionRefusal.STRIKE_NOT_READY
    wait(game, 0.1)
    assert game.refusal(AirStrike(1)) is None


@pytest.mark.parametrize(
    ("position", "skirmish", "result"),
    [
        ("P20 R4", False, "victory"),
        ("P20 R4 N1", False, None),
        ("P20 R4 N1", True, "victory"),
        ("P20 R4 Y1", True, None),
        ("R20 P4 N1", False, "defeat"),
    ],
)
def test_how_a_game_ends(position, skirmish, result):
    game = row(position, skirmish=skirmish)
    send(game, 0, 1)
    wait(game, 0.5)
    assert game.state.result == result


def test_a_finished_game_stands_still():
    game = row("P20 R4")
    send(game, 0, 1)
    wait(game, 5)
    assert shown(game) == "P10 P6"
    assert game.refusal(order(game, 0, 1)).kind is ActionRefusal.GAME_OVER


@pytest.mark.parametrize(("share", "left"), [(25, "P15 P2"), (50, "P10 P2"), (75, "P5 P1"), (100, "P0 P0")])
def test_a_skirmish_order_sends_a_share_of_several_balls(share, left):
    game = row("P20 P3 R50", skirmish=True)
    assert len(game.act(Send(PLAYER, (0, 1), 2, share))) == 2
    assert shown(game) == f"{left} R50"


def test_full_roads_stop_one_side_and_not_another(monkeypatch):
    monkeypatch.setattr(refusals, "MOST_SWARMS", 2)
    game = row("P90 R90")
    send(game, 0, 1)
    send(game, 0, 1)
    assert game.refusal(order(game, 0, 1)).kind is ActionRefusal.ROADS_FULL
    assert game.refusal(Send(RED, (1,), 0)) is None
