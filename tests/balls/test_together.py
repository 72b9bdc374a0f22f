"""Two people's maps, their best of three, its saves and links, and whose finger is whose."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.bots import opponents
from game.balls.bots.general import general
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.progress.together import TOGETHER, MatchChoice, Together
from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Send
from game.balls.rules.advantages import Advantage, TraitName
from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, RED, YELLOW, Map, MapBall
from game.balls.rules.new_game import next_battle, together_setup
from game.balls.rules.setup import Match
from game.balls.rules.setup_maps import HUMAN_PACE, map_of
from game.balls.rules.tour import MISSIONS
from game.balls.together.touch import Touches, owner_of_press
from game.balls.view.gestures import Gestures
from game.balls.view.layout import lay_out
from game.balls.view.words import describe, standing
from game.balls.view.words.battle import Misclick, banner
from game.balls.view.words.news import news
from game.core import links, saves, seals, setups
from game.core.errors import BadData
from game.core.replay import Replay
from game.core.session import Session
from game.core.work import finish
from game.ui.input import Pointer


def row(*owners):
    balls = tuple(MapBall(200 + 200 * n, 500, owner, troops) for n, (owner, troops) in enumerate(owners))
    return Map(balls, tuple((n, n + 1) for n in range(len(balls) - 1)))


def played(setup, *active, ticks=3000):
    game = Session(RULES, setup)
    bots = [bot for bot in opponents(game.state) if bot.side not in setup.people]
    bots += [ScheduledBot(side, general, HUMAN_PACE) for side in active]
    while not game.finished and game.tick < ticks:
        for event in advance(game, bots):
            assert "You" not in (news(game.state, event) or "")
    return game


@pytest.mark.parametrize("rung", [0, 8])
def test_every_map_gives_both_people_a_start_which_the_next_battle_swaps(rung):
    for ground in (*MISSIONS, 8, 12, 60, row((PLAYER, 9), (NEUTRAL, 2), (YELLOW, 5))):
        setup = together_setup(ground, 3, rung)
        assert setups.unpack(RULES, setups.pack(setup)) == setup
        map, swapped, (first, second) = map_of(setup), map_of(next_battle(setup, True)), setup.people
        assert map.balls_of(first) == swapped.balls_of(second) != []
        assert map.balls_of(second) == swapped.balls_of(first) != []
        assert {*setup.powers} == {first, second, *map.enemies}
        if setup.versus and not setup.map:
            blue, red = (sum(map.balls[ball].troops for ball in map.balls_of(side)) for side in setup.people)
            assert blue == red and map.enemies == (RED,) and not map.balls_of(ALLY)


def test_the_first_to_win_two_battles_wins_the_match_and_each_battle_saves_and_replays():
    setup, said = together_setup(8, seed=2), []
    for winner in (RED, PLAYER, RED):
        game = played(setup, winner)
        said.append(banner(game.state)[1:])
        assert standing(game.record().standing).startswith("Red won" if winner is RED else "Blue won")
        assert saves.unsealed(RULES, saves.Save(game).sealed()).session.record() == game.record()
        finish(Replay(RULES, links.decode(links.encode(game.record()))).verify())
        setup = next_battle(setup, game.state.result == "victory")
    assert said == [
        ("Red wins the battle!", "Blue 0–1 Red"),
        ("Blue wins the battle!", "Blue 1–1 Red"),
        ("Red wins the match!", "Blue 1–2 Red"),
    ]
    assert setup.match == Match(swapped=True)


def test_more_production_stays_with_its_person_when_the_sides_swap():
    first = together_setup(8, production=(100, 150))
    assert describe(first) == "Two players, Skirmish 0, 8 regions, Red has 150% production, Battle 1 of 3"
    for setup in (first, next_battle(first, True)):
        state = played(setup, ticks=100).state
        assert [state.troops(state.balls_of(side)[0]) for side in setup.people] == [30, 35]


def test_allies_lose_only_when_both_are_out():
    game = Session(RULES, together_setup(row((ALLY, 5), (PLAYER, 1), (RED, 200)), rung=1))
    for target, result in ((1, None), (0, "defeat")):
        game.act(Send(RED, (2,), target))
        while game.state.swarms:
            game.step()
        assert PLAYER not in game.state.owners and game.state.result == result
        assert saves.unsealed(RULES, saves.Save(game).sealed()).session.state == game.state


@pytest.mark.parametrize(
    "change",
    [
        {"match": None},
        {"match": Match((True, True))},
        {"balls": 0},
        {"balls": 10},
        {"mission": "biscay"},
        {"rung": 9},
        {"balls": 0, "mission": "atlantis"},
        {"balls": 0, "map": row((PLAYER, 5), (NEUTRAL, 5))},
        {"balls": 0, "map": row((PLAYER, 5), (RED, 5)), "rung": 1},
        {"advantages": (Advantage(NEUTRAL, TraitName.PRODUCTION, 200),)},
    ],
)
def test_an_impossible_match_is_refused(change):
    with pytest.raises(BadData):
        RULES.check_setup(replace(together_setup(8), **change))


def test_a_drag_is_its_owner_s_and_a_tap_never_sends_troops():
    state = RULES.start(together_setup(row((PLAYER, 9), (NEUTRAL, 2), (RED, 9))))
    layout, touches = lay_out(state.board, state.setup, 800, 400), Touches()
    gestures = {side: Gestures(side) for side in state.setup.people}

    def touch(start, end):
        down, up = Pointer("down", *layout.centres[start], True), Pointer("up", *layout.centres[end], True)
        side = owner_of_press(state, layout, down)
        touches.point(state, layout, gestures, side, down)
        return touches.point(state, layout, gestures, side, up)

    assert touch(0, 0) == {PLAYER: None} and touch(2, 2) == {RED: None}
    assert [each.selected for each in gestures.values()] == [[0], [2]]
    assert touch(1, 1) == dict.fromkeys(gestures, Misclick.NOT_DRAGGED)
    gestures[PLAYER].aiming = True
    assert touch(2, 0) == {RED: Send(RED, (2,), 0)}
    assert touch(2, 2) == {PLAYER: AirStrike(2, PLAYER)} and not gestures[RED].dragging


def test_the_stored_choices_still_open():
    golden = Path(__file__).parents[1] / "golden"
    stored = TOGETHER.read(seals.unseal((golden / "balls/together-1.json").read_text("utf-8")))
    assert stored == Together(MatchChoice(True, 3, "tour:alps", 24, 7, (100, 150)), True, True)
