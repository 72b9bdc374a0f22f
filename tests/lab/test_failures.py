"""A mistake ends the battle with its kind, its line and a sentence."""

import sys

import pytest

from game.core import codec
from game.lab import log, program
from game.lab.reports import Advice, BattleReport, BotFailure, Failed, LogKind, Slip
from game.lab.words import failures
from tests.lab.bots import EXAMPLE, bot, fight, printed, replayed


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(program, "STEPS_A_TURN", 20_000)


CATCHING = """\
while True:
    try:
        while True: pass
    except BaseException:
        pass"""


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        (bot("x = 1\nwhile True: pass"), Failed.STEPS, 3),
        ("while True:\n    pass", Failed.STEPS, 1),
        (bot("while True:\n    for ball in view.balls: pass"), Failed.STEPS, 2),
        (bot("for ball in view.balls:\n    while True: pass"), Failed.STEPS, 3),
        ("def rest():\n    for _ in range(50): pass\n" + bot("while True: rest()"), Failed.STEPS, 4),
        (bot(CATCHING), Failed.STEPS, 4),
        (bot("try:\n    while True: pass\nexcept BaseException:\n    return"), Failed.STEPS, 3),
        (bot("sum(n for n in range(10**12))"), Failed.STEPS, 2),
        (bot("[n for n in range(10**12) if n < 0]"), Failed.STEPS, 2),
        (bot("any(iter(lambda: 0, 1))"), Failed.STEPS, 2),
        (bot("while True: view.send(view.mine, view.others[0])"), Failed.STEPS, 2),
        (bot("x = 1\nturn(view)"), Failed.RECURSION, 3),
        (bot("print(view)\nmax(view.mine, key=lambda ball: turn(view))"), Failed.RECURSION, 3),
        (bot("bytearray(1 << 60)"), Failed.MEMORY, 2),
        (bot("while True:\n    print('again')"), Failed.PRINTS, 3),
        (bot("print('x' * 10**7)"), Failed.PRINTS, 2),
        (bot("import sys\nsys.exit(3)"), Failed.EXIT, 3),
        (bot("quit()"), Failed.EXIT, 2),
        (bot("input('Where? ')"), Failed.INPUT, 2),
        (bot("raise KeyboardInterrupt"), Failed.ERROR, 2),
        (bot("assert False"), Failed.ERROR, 2),
        ("import math\nimport no_such_module", Failed.MODULE, 2),
        ("x = 1\ndef turn(view)\n    pass", Failed.SYNTAX, 2),
        ("def turn(view):\npass", Failed.SYNTAX, 2),
        (bot("print(“hello”)"), Failed.SYNTAX, 2),
        ("x = 1\nreturn", Failed.SYNTAX, 2),
        ("", Failed.NO_TURN, 0),
        ("def Turn(view): pass", Failed.NO_TURN, 0),
        ("\ndef turn(): pass", Failed.BAD_TURN, 2),
        ("async def turn(view): pass", Failed.BAD_TURN, 1),
        (bot("yield"), Failed.BAD_TURN, 1),
        pytest.param("#" * 100_001, Failed.TOO_LONG, 0, id="long"),
    ],
)
def test_a_mistake_has_a_kind_and_a_line(source, kind, line):
    before = sys.stdout, sys.stderr, sys.getrecursionlimit()
    battle = fight(source)
    assert (battle.outcome, battle.failure.kind, battle.failure.line) == ("failed", kind, line)
    assert (sys.stdout, sys.stderr, sys.getrecursionlimit()) == before
    assert codec.read(BattleReport, codec.parse(codec.dumps(battle))) == battle
    assert replayed(battle).tick == battle.ticks == battle.failure.tick


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("view.mine[0].troop", "Did you mean troops?"),
        ("view.mine[0].neighbors", "Did you mean neighbours?"),
        ("view.airstrike(view.enemies[0])", "Did you mean air_strike?"),
        ("target = 1; targte", "Did you mean target"),
        ("min(view.others)", "key=lambda"),
        ("min(view.swarms)", "is empty"),
        ("view.mine[1]", "too short"),
        ("view.mine.troops", "whole list"),
        ("view.march_time(view.mine[0], None)", "is None"),
        ("sent += 1", "sent has no value yet."),
    ],
)
def test_a_common_slip_gets_advice(body, advice):
    said = failures.failure(fight(bot(body)).failure)
    assert said.startswith("Your bot stopped at line 2.") and advice in said


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("view.mine\ndef turn(view):\n    pass", "You can use view only inside the function turn."),
        ("def mine():\n    view.mine\ndef turn(view):\n    mine()", "The function mine is not given view."),
        ("sent = 0\ndef turn(view):\n    sent += 1", "begin the function with global sent."),
    ],
)
def test_a_name_from_another_scope_gets_advice(source, advice):
    assert advice in failures.failure(fight(source).failure)


def test_the_traceback_has_the_learners_frames_only():
    source = "import statistics\ndef middle(xs):\n    return statistics.mean(xs)\n"
    source += bot("if view.seconds == 3:\n    [middle([]) for _ in view.mine]")
    failure = fight(source.replace("\n", "\r\n"), 5).failure
    assert (failure.tick, failure.line) == (30, 3)
    assert failures.traceback(failure).splitlines() == [
        'File "bot.py", line 6, in turn',
        "    [middle([]) for _ in view.mine]",
        'File "bot.py", line 3, in middle',
        "    return statistics.mean(xs)",
        "StatisticsError: mean requires at least one data point",
    ]


def test_a_rivals_mistake_is_not_blamed_on_the_learner():
    failure = fight(EXAMPLE, rival=bot("1 / 0")).failure
    assert failure.rival and failures.failure(failure).startswith("The opponent’s bot stopped at line 2.")


def test_every_failure_and_advice_has_words_of_its_own():
    each = [BotFailure(kind, figures=(5,)) for kind in Failed] + [
        BotFailure(Failed.ERROR, slip=Slip(it, 1, ("a", "b"), 2)) for it in Advice
    ]
    assert len({*map(failures.failure, each)}) == len(Failed) + len(Advice) - 1


def test_the_budget_is_for_each_turn():
    assert fight(bot("for _ in range(19_000): pass"), 3).failure is None


def test_ordinary_python_runs_as_written():
    source = '''\ufefffrom __future__ import annotations
import collections, heapq, itertools, math, statistics, sys
from dataclasses import dataclass
from game.lab.api import View

@dataclass(order=True)
class Plan:
    """Kept."""
    worth: int
    squares = [n * n for n in range(3)]

def deep(n):
    """Kept too."""
    return n and 1 + deep(n - 1)

def turn(view: View, spare=None):
    print(min(Plan(2), Plan(1)), Plan.squares, deep.__doc__, deep(150), (lambda: 0)())
    print("a", end="")
    print("b\\nc", end="", file=sys.stderr)

if __name__ == "__main__":
    input()
'''
    assert printed(fight(source)) == ["Plan(worth=1) [0, 1, 4] Kept too. 150 0", "ab", "c"]


@pytest.mark.parametrize("line", ["view", "'x' * 400"])
def test_a_talkative_bot_fills_the_log_and_plays_on(line):
    battle = fight(bot(f"for _ in range(200): print({line})"), 20)
    assert (battle.failure, battle.ticks, battle.log[-1].kind) == (None, 200, LogKind.FULL)
    assert len(battle.log) <= log.MOST_ENTRIES + 1 and len(codec.dumps(battle)) < 400_000
