"""Whole battles: seeds, replays, and a bot in the enemy's seat."""

import random
from dataclasses import replace

import pytest

from game.balls.bots.turns import advance
from game.balls.rules import RULES
from game.balls.rules.check import check_setup
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import PLAYER, RED, YELLOW, BotKind, GoalKind, MapGoal
from game.balls.rules.setup import Difficulty
from game.balls.view.words import WORDS
from game.core import codec
from game.core.session import Session
from game.core.work import finish
from game.lab.matches import BotMatch, duel_setup, has_turn, other_seats, tally
from game.lab.messages import SeatRequest, TurnRequest, WorkerRequest, read_turn
from game.lab.runner import play
from game.lab.seat import BotSeat
from game.lab.solutions import solution
from tests.lab.bots import EASY, EXAMPLE, bot, fight, printed, replayed

WILD = "import random\nfrom random import choice\n" + bot(
    "for ball in set(view.mine):\n"
    "    if random.random() < 0.3:\n"
    "        view.send(ball, choice(view.others), view.random.choice([25, 50, 75]))"
)
MAP = LEVELS[1].map


def sides(battle):
    return [RULES.unpack_action(action).side for action in replayed(battle).actions]


@pytest.mark.parametrize("against", Difficulty)
def test_a_battle_is_an_ordinary_replay(against):
    for battle in map(play, BotMatch(EXAMPLE, against, games=2).requests()):
        end = replayed(battle).state
        assert (end.result, end.tick) == ({"won": "victory", "lost": "defeat"}[battle.outcome], battle.ticks)


def test_chance_follows_the_seed_and_nothing_else():
    before = random.getstate()
    assert fight(WILD, 20) == fight(WILD, 20)
    assert random.getstate() == before
    dice = "import random\n" + bot("print(random.random())")
    assert printed(fight(dice, 3)) == printed(fight(dice, 3, rival=dice))
    assert printed(fight(dice)) != printed(fight(dice, setup=replace(EASY, seed=2)))


def test_two_bots_fight_the_same_battle_on_every_python():
    battle = fight(WILD, 60, replace(duel_setup(None), duel=False), rival=solution(8))
    assert (battle.ticks, replayed(battle).checksum()) == (316, 644496832)


def test_a_win_over_a_learners_bot_does_not_pass_for_one_over_hard():
    battle = replayed(fight(WILD, 5, duel_setup(None), rival=bot("pass")))
    assert WORDS.setup(battle.setup) == "Skirmish 1, 12 regions, 1 enemy, Bot Lab duel, with no perk"
    assert "Bot Lab duel" in WORDS.setup(duel_setup(MAP))
    assert "Hard" in WORDS.setup(BotMatch("", Difficulty.HARD).setup(1))


def test_a_bot_remembers_nothing_of_the_last_battle():
    source = "turns = []\n" + bot("turns.append(1)\nprint(len(turns))")
    assert printed(fight(source, 2)) == printed(fight(source, 2)) == ["1", "2"]


@pytest.mark.parametrize("against", [Difficulty.NORMAL, Difficulty.HARD])
def test_the_general_moves_first_so_a_rush_does_not_beat_it(against):
    rush = bot("view.air_strike(view.enemies[0])\nview.send(view.mine, view.enemies[0], 100)")
    battles = [*map(play, BotMatch(rush, against, balls=8).requests())]
    assert {sides(battle)[0] for battle in battles} == {RED}
    assert tally(battles)["won"] <= 4


def test_the_better_bot_wins_from_either_seat():
    assert tally(map(play, BotMatch(solution(8), rival=EXAMPLE, games=4).requests()))["won"] == 4
    assert tally(map(play, BotMatch(EXAMPLE, rival=solution(8), games=4).requests()))["lost"] == 4


def test_two_bots_take_it_in_turns_to_move_first():
    busy = bot("view.send(view.mine, view.neutral[0], 25)")
    assert sides(fight(busy, 2, duel_setup(None), rival=busy)) == [PLAYER, RED, RED, PLAYER]


def test_two_idle_bots_draw():
    (battle,) = map(play, BotMatch(bot("pass"), rival=bot("pass"), games=1).requests())
    assert (tally([battle]), battle.ticks) == ({"won": 0, "lost": 0, "drawn": 1}, 6000)


def test_on_a_map_the_opponent_is_its_own_or_the_one_chosen():
    own, hard = (BotMatch("", against, map=MAP).setup(1) for against in (None, Difficulty.HARD))
    check_setup(hard)
    assert own.map == MAP
    assert (hard.map.opponent.bot, hard.powers) == (BotKind.GENERAL, (PLAYER, RED, YELLOW))


def test_on_a_map_a_rival_takes_the_first_enemy_and_has_the_players_powers():
    assert set(sides(fight(bot("pass"), 10, duel_setup(MAP), rival=bot("pass")))) == {YELLOW}
    assert duel_setup(MAP).powers == (PLAYER, RED)
    assert duel_setup(replace(MAP, goal=MapGoal(GoalKind.NO_POWERS))).powers == ()


def test_a_bot_plays_against_a_person_as_it_does_against_a_bot():
    setup = duel_setup(MAP)
    game, duel = Session(RULES, setup), BotSeat()

    def ask(request):
        return finish(read_turn(duel(codec.dumps(WorkerRequest(request)).encode()), WILD, RED, game.tick))

    ask(SeatRequest(WILD, setup, RED, True))
    while game.tick < 200 and not game.finished:
        advance(game, other_seats(game.state))
        if has_turn(game.tick):
            for action in ask(TurnRequest(game.state)).actions:
                game.act(RULES.unpack_action(action))
    duel.close()
    assert RED in sides(battle := fight(bot("pass"), 20, setup, rival=WILD))
    assert game.checksum() == replayed(battle).checksum()
