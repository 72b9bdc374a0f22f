"""What a bot sees, and the orders that it gives."""

import ast

import pytest

from game.balls.rules import RULES
from game.balls.rules.actions import Send
from game.balls.rules.board import BallKind
from game.balls.rules.maps import ALLY, PLAYER, RED, Map, MapBall, Opponent
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup
from game.lab import api
from game.lab.reports import Advice, LogKind
from game.lab.steps import STEPS
from game.lab.words import log, reference
from tests.lab.bots import bot, fight, printed, replayed

ROW = Map(
    (
        MapBall(100, 500, PLAYER, 40),
        MapBall(356, 500, PLAYER, 1),
        MapBall(612, 500, troops=8, kind=BallKind.FORTRESS),
        MapBall(868, 500, RED, 30, kind=BallKind.FACTORY),
        MapBall(1124, 500, ALLY, 1),
    ),
    roads=((0, 1), (1, 2), (2, 3), (3, 4)),
    opponent=Opponent(interval=100),
)
"""Two seconds' march apart."""
NAMES = "home, small, fort, red, ally = view.balls\n"


def on_row(body, seconds=1, nation=PlayerNation.NONE):
    return fight(bot(NAMES + body), seconds, map_setup(ROW, nation))


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        (
            "[[b.number for b in each] for each in (view.mine, view.enemies, view.neutral)]",
            [[1, 2], [4], [3]],
        ),
        ("[b.number for b in view.others]", [3, 4, 5]),
        ("[b.owner for b in view.balls]", ["me", "me", "neutral", "enemy", "ally"]),
        ("[b.troops for b in view.balls]", [41, 2, 8, 32, 2]),
        ("[b.production for b in view.balls]", [1, 1, 0, 2, 1]),
        ("[b.kind for b in (home, fort, red)]", ["plain", "fortress", "factory"]),
        ("[home.defence, round(fort.defence * 0.65, 9)]", [1, 1]),
        ("[b.number for b in fort.neighbours]", [2, 4]),
        ("[view.march_time(home, b) for b in (home, small, red)]", [0, 2, 6]),
        ("[view.seconds, view.sends_left, view.blitzkrieg_ready, view.air_strike_ready]", [1, 4, True, True]),
    ],
)
def test_the_view_shows_the_position(expression, value):
    assert ast.literal_eval(*printed(on_row(f"print({expression})"))) == value


def test_a_perk_shows_in_the_figures():
    assert printed(on_row("print(view.march_time(home, small))", nation=PlayerNation.USA)) == ["1.6"]
    assert printed(on_row("print(round(home.defence * 0.7, 9))", nation=PlayerNation.JAPAN)) == ["1.0"]
    assert printed(on_row("print(round(red.defence * 1.3, 9))", nation=PlayerNation.FRANCE)) == ["1.0"]


def test_the_goal_is_marked():
    battle = fight(bot("print([b.number for b in view.balls if b.is_goal])"), setup=STEPS[4].setups[0])
    assert printed(battle) == ["[4]"]


def test_the_module_the_reference_and_the_objects_have_the_same_names():
    body = "view.send(home, red)\nfor it in (view, home, view.swarms[0]): print(*sorted(vars(it)))"
    for kind, names in zip((api.View, api.Ball, api.Swarm), printed(on_row(body)), strict=True):
        declared = {name for name in (*kind.__annotations__, *vars(kind)) if not name.startswith("_")}
        told = {member.name for member in reference.members() if member.of == kind.__name__.lower()}
        assert set(names.split()) == declared == told


def test_an_order_shows_at_once_and_is_logged_with_its_line():
    battle = on_row("print(view.send(home, red, 75), home.troops, red.incoming, view.sends_left)")
    assert printed(battle) == ["True 11 [Swarm(owner='me', troops=30, target=4, lands_in=6.0)] 3"]
    sent = battle.log[0]
    assert (sent.tick, sent.line, log.entry(sent)) == (10, 3, "Sent 30 troops from region 1 to region 4.")


def test_the_powers():
    body = "view.blitzkrieg(); view.air_strike(red)\n"
    body += "print(red.troops, view.blitzkrieg_ready, view.air_strike_ready)"
    said = [log.entry(entry) for entry in on_row(body).log]
    assert said == ["Started a Blitzkrieg.", "Air Strike on region 4: it lost 16 troops.", "16 False False"]


@pytest.mark.parametrize("sources", ["view.mine", "(b for b in view.mine)", "{home, small}", "[home, home]"])
def test_a_list_sends_from_those_that_can(sources):
    for target in (1, 3):
        session = replayed(on_row(f"view.send({sources}, view.balls[{target}], 50.0)"))
        assert [RULES.unpack_action(action) for action in session.actions] == [Send(PLAYER, (0,), target)]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("view.send(home, red, 0.5)", "must be 25, 50, 75 or 100, but it is 0.5."),
        ("view.send(home, red, '50')", "but it is '50'."),
        ("view.send(home, red, 10**5000)", "but it is <int>."),
        ("view.send(home, None)", "The target must be one region, but it is None."),
        ("view.send(home, view.enemies)", "The target must be one region, but it is <list>."),
        ("view.send(1, red)", "The source must be a region or a list of regions, but it is 1."),
        ("view.send([home, None], red)", "but it is None."),
        ("view.send(__import__('itertools').count(), red)", "but it is 0."),
        ("view.send([], red)", "is empty"),
        ("view.send(red, home)", "Region 4 is not yours"),
        ("view.send([home, ally], red)", "Region 5 is not yours"),
        ("view.send(small, red)", "more than 2 troops"),
        ("view.send(home, home)", "another region"),
        ("view.air_strike(fort)", "an enemy region for the Air Strike"),
        ("view.air_strike(None)", "but it is None."),
        ("view.blitzkrieg() and view.blitzkrieg()", "not ready"),
        ("all(view.send(home, red, 25) for _ in range(5))", "may send 4 times in a turn"),
    ],
)
def test_a_refused_order_does_not_raise_and_says_why(order, reason):
    battle = on_row(f"print({order})")
    (refused,) = (entry for entry in battle.log if entry.kind is LogKind.REFUSED)
    assert (printed(battle), battle.refused, refused.line) == (["False"], 1, 3)
    assert reason in log.entry(refused)


def test_a_ball_from_an_earlier_turn_is_up_to_date():
    source = "kept = []\n" + bot("kept.append(view.mine[0])\nprint(kept[0].troops, kept[0] is kept[-1])")
    assert printed(fight(source, 3, map_setup(ROW))) == ["41 True", "42 True", "43 True"]


@pytest.mark.parametrize("change", ["home.troops = 999", "del red.owner", "view.mine = view.balls"])
def test_nothing_can_be_assigned(change):
    failure = on_row(change).failure
    assert (failure.slip.advice, failure.line) == (Advice.READ_ONLY, 3)


def test_spoiling_its_own_copies_changes_no_battle():
    spoil = "vars(home)['troops'] = 999; home.neighbours.clear(); view.mine.clear(); view.balls.reverse()"
    battle = on_row(f"print(home.troops, len(home.neighbours), len(view.mine))\n{spoil}", 2)
    assert printed(battle) == ["41 1 2", "42 1 2"]
    assert battle.replay == on_row("pass", 2).replay
