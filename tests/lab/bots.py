"""Small bots, and a battle to put them in."""

from textwrap import indent

from game.balls.rules import RULES
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup import Difficulty
from game.core import links
from game.core.replay import Replay
from game.core.work import finish
from game.lab.reports import BattleRequest, LogKind
from game.lab.runner import play

EASY = skirmish_setup(12, difficulty=Difficulty.EASY, seed=1)
EXAMPLE = """\
def turn(view):
    for ball in view.mine:
        if ball.troops > 10 and view.others:
            view.send(ball, min(view.others, key=lambda other: other.troops))
"""


def bot(body):
    """The body starts on line 2."""
    return f"def turn(view):\n{indent(body, '    ')}\n"


def fight(source, seconds=1, setup=EASY, **more):
    return play(BattleRequest(source, setup, seconds=seconds, **more))


def printed(battle):
    assert battle.failure is None
    return [entry.text for entry in battle.log if entry.kind is LogKind.PRINT]


def replayed(battle):
    """At its end, which the rules have checked."""
    replay = Replay(RULES, links.decode(battle.replay))
    finish(replay.verify())
    return replay.session
