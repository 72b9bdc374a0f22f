"""The page believes no answer of its worker unchecked."""

from dataclasses import replace

import pytest

from game.balls.rules import RULES
from game.balls.rules.actions import Blitzkrieg, pack_action
from game.core import codec
from game.core.errors import BadData
from game.core.work import finish
from game.lab import runner
from game.lab.isolation import ANSWER_BYTES
from game.lab.matches import BotMatch, duel_setup
from game.lab.messages import TurnRequest, WorkerRequest, read_battle, read_turn, written
from game.lab.reports import BattleRequest, TurnReport

SETUP = BotMatch("").setup(1)
CHATTY = BattleRequest("def turn(view):\n    for _ in range(900): print('😀' * 30)", SETUP, seconds=8)


@pytest.fixture(scope="module")
def battle():
    return runner.play(CHATTY)


def test_questions_cross_whole():
    for asked in (CHATTY, TurnRequest(RULES.start(SETUP), "turn = print"), TurnRequest(RULES.start(SETUP))):
        assert codec.read(WorkerRequest, codec.parse(codec.dumps(WorkerRequest(asked)))).asked == asked


def test_a_full_log_crosses_whole_and_is_read_in_slices(battle):
    data = written(battle).encode()
    assert battle.log[-1].kind == "full" and len(data) < ANSWER_BYTES
    assert finish(read_battle(data, CHATTY)) == battle
    assert len([*read_battle(data, CHATTY)]) > 100


@pytest.mark.parametrize(
    "data", [b"", b"\xff", b"[" * 100_000, b"7" * 300_000, b'{"outcome":"won"}', b"null"]
)
def test_what_is_no_battle_is_refused(data):
    with pytest.raises(BadData):
        finish(read_battle(data, CHATTY))


@pytest.mark.parametrize(
    "change", [{"replay": "<b>"}, {"ticks": 1}, {"seed": 2}, {"outcome": "won!"}, {"log": (7,)}], ids=str
)
def test_a_changed_battle_is_refused(battle, change):
    with pytest.raises(BadData):
        finish(read_battle(written(replace(battle, **change)).encode(), CHATTY))


def test_a_battle_of_another_set_up_is_refused(battle):
    with pytest.raises(BadData):
        finish(read_battle(written(battle).encode(), replace(CHATTY, setup=BotMatch("", balls=8).setup(1))))


def test_a_bot_gives_orders_only_for_its_own_side():
    state = RULES.start(duel_setup(None))
    own = TurnReport((pack_action(Blitzkrieg(state.enemies[0])),))
    assert finish(read_turn(written(own).encode(), state)) == own
    for action in (pack_action(Blitzkrieg()), -1, 10**40):
        with pytest.raises(BadData):
            finish(read_turn(written(TurnReport((action,))).encode(), state))
