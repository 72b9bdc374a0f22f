"""The referee believes no answer of a bot unchecked."""

from dataclasses import replace

import pytest

from game.balls.rules.actions import AirStrike, Blitzkrieg, Send, pack_action
from game.balls.rules.state import PLAYER, RED
from game.core.work import finish
from game.lab import referee, runner
from game.lab.isolation import ANSWER_BYTES
from game.lab.matches import BotMatch, duel_setup
from game.lab.messages import read_turn, stopped, written
from game.lab.reports import BattleRequest, Failed, TurnReport
from game.lab.solutions import solution
from tests.lab.bots import EASY, EXAMPLE, bot, fight


def forged(*actions):
    return written(TurnReport(tuple(map(pack_action, actions))))


def answered(answer):
    """The battle of a bot that loads, and then gives this answer to every question."""
    request = BattleRequest("", duel_setup(None), "", seconds=3)
    return runner.play_asking(request, lambda asked: b"" if asked.is_first or asked.seat else answer)


def test_a_full_log_crosses_whole_and_is_read_in_slices():
    turn = TurnReport((), fight(bot("for _ in range(900): print('😀' * 30)"), 8).log)
    data = written(turn)
    assert turn.log[-1].kind == "full" and len(data) < ANSWER_BYTES
    assert finish(read_turn(data, "", PLAYER, 10)) == turn
    assert len([*read_turn(data, "", PLAYER, 10)]) > 100


@pytest.mark.parametrize(
    "answer",
    [
        *(b"\xff", b"[" * 100_000, b"7" * 300_000, b'{"outcome":"won"}', b"null"),
        *(written(TurnReport((number,))) for number in (-1, 10**40)),
        forged(Blitzkrieg(RED)),
        forged(Blitzkrieg(), Blitzkrieg()),
        forged(AirStrike(59)),
        forged(*[Send(PLAYER, (0,), 1, 25)] * 5),
    ],
    ids=lambda answer: str(answer[:24]),
)
def test_an_answer_that_no_honest_bot_could_give_is_that_bots_failure(answer):
    failure = answered(answer).failure
    assert (failure.kind, failure.rival) == (Failed.BROKE_OUT, False)


def test_a_bot_cannot_blame_its_rival():
    own = fight(bot("1 / 0")).failure
    assert answered(b"").failure is None
    assert answered(written(TurnReport((), failure=replace(own, rival=True)))).failure.rival is False


def test_a_stopped_python_names_the_bots_line():
    dump = b'File "/lib/x.py", line 9 in wait\n  File "<bot>", line 2 in turn\n'
    failure = finish(read_turn(stopped(Failed.STUCK, dump), bot("wait()"), PLAYER, 10)).failure
    assert (failure.kind, failure.line, failure.frames[0].code) == (Failed.STUCK, 2, "wait()")


def test_asking_for_several_turns_at_once_changes_no_game(monkeypatch):
    requests = [BattleRequest(EXAMPLE, EASY), *BotMatch(solution(8), rival=EXAMPLE, games=2).requests(True)]
    together = [*map(runner.play, requests)]
    monkeypatch.setattr(referee, "_turns_in_a_row", lambda *_: 1)
    assert [*map(runner.play, requests)] == together


def test_a_bot_that_is_slow_in_all_fails(monkeypatch):
    monkeypatch.setattr(referee, "monotonic", iter(range(10_000)).__next__)
    battle = fight(bot("pass"), 600, thinking_seconds=3)
    assert (battle.failure.kind, battle.failure.figures) == (Failed.SLOW, (3,))
