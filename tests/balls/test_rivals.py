"""The rivals play by the rules, finish their games, and do what their lines say."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.balls.bots import opponents
from game.balls.bots.forecast import incoming, outlook
from game.balls.bots.planner import Planner
from game.balls.bots.rivals import rival_bots
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import advance
from game.balls.content.levels import LevelRecord
from game.balls.content.rivals import RIVALS
from game.balls.editor.edits import set_bot
from game.balls.measure.ladder import against_rival
from game.balls.measure.matches import play, tally
from game.balls.measure.recipes import NEAREST_RUSH
from game.balls.progress.skirmishes import SkirmishChoice, Skirmishes, SkirmishResult
from game.balls.rules import RULES
from game.balls.rules.actions import Bombed, Landed, Send
from game.balls.rules.levels import read_level
from game.balls.rules.maps import BotKind
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup, skirmish_setup
from game.balls.rules.setup_maps import rival_opponent
from game.balls.rules.state import NEUTRAL, PLAYER, RED, SECOND
from game.balls.rules.tour import MISSIONS
from game.core import codec
from game.core.session import Session

RABBIT, TURTLE, WASP, BULL, VULTURE, HAWK, FOX, OWL = RIVALS


def checked(game, bot, seen=lambda action: None):
    """Returns the bot, made to fail on an action that the rules would refuse."""

    def choose(state, side):
        if action := bot.choose(state, side):
            assert game.refusal(action) is None
            seen(action)
        return action

    return bot._replace(choose=choose)


def position(forces, spots, roads):
    return Session(RULES, map_setup(read_level(LevelRecord(spots, roads, forces, 100, 100)).map))


@cache
def habits(rung):
    """Counts the kinds of a rival's orders in the first half minute of some games against the stand-in."""
    counts = Counter()

    def count(order):
        if isinstance(order, Send):
            state, target = game.state, order.target
            owner, heir = state.owners[target], outlook(state, target, incoming(state)[target]).owner
            kinds = {
                "orders": True,
                "neutral": heir is NEUTRAL,
                "snipe": owner is NEUTRAL and heir is PLAYER,
                "raid": owner is PLAYER,
                "rescue": owner is RED and heir is PLAYER,
                "move up": heir is RED,
                "everything": order.share == 100,
            }
            counts.update(kind for kind, holds in kinds.items() if holds)

    for seed in range(8):
        game = Session(RULES, skirmish_setup(12, seed=seed, rung=rung))
        bots = [*(checked(game, bot, count) for bot in opponents(game.state)), *STEADY.bots]
        while not game.finished and game.tick < 30 * SECOND:
            advance(game, bots)
    return {kind: number / counts["orders"] for kind, number in counts.items()}


@pytest.mark.parametrize(
    ("rung", "habit"), [(RABBIT, "neutral"), (WASP, "raid"), (VULTURE, "snipe"), (FOX, "move up")]
)
def test_a_rival_has_more_of_its_habit_than_the_others_have_on_average(rung, habit):
    others = [habits(other).get(habit, 0) for other in RIVALS if other != rung]
    assert habits(rung)[habit] > 1.25 * sum(others) / len(others)


def test_the_rabbit_never_defends_the_turtle_keeps_a_guard_and_the_bull_sends_everything():
    assert "rescue" not in habits(RABBIT) and "rescue" in habits(TURTLE)
    assert "everything" not in habits(TURTLE) and habits(BULL)["everything"] == 1


def test_the_hawk_sends_too_few_and_bombs_just_before_they_land():
    game = position("P18 R4", "30,50 60,50", "0-1")
    game = Session(RULES, replace(game.setup, powers=(RED,)))
    game.state.tick, game.state.garrisons[:] = 20, [1800, 1700]
    events, bots = [], rival_bots(HAWK, RED)
    while not game.finished and game.tick < 100:
        events += [(game.tick, event) for event in advance(game, bots) if isinstance(event, Bombed | Landed)]
    (bombed, strike), (landed, landing) = events
    assert isinstance(strike, Bombed) and 0 < landed - bombed <= 2 * SECOND
    assert landing.outcome == "captured" and landing.swarm.troops < 2 * strike.lost


def test_the_owl_leaves_a_ball_that_would_be_taken_straight_back():
    state = position("N5 R12 N4 P15#", "20,50 45,50 62,50 72,50", "0-1 1-2 2-3").state
    rash = RIVALS[OWL]._replace(caution=0)
    assert [Planner(state, RED, style).order().target for style in (rash, RIVALS[OWL])] == [2, 0]


@pytest.mark.parametrize("rung", RIVALS)
def test_a_rival_beats_an_idle_player_with_no_extra_troops(rung):
    game = play(skirmish_setup(12, seed=rung, rung=rung), [], 180 * SECOND)
    assert game.state.result == "defeat" and game.state.traits[RED] == game.state.traits[PLAYER]


def test_rivals_give_only_legal_orders_under_every_goal():
    for number, mission in enumerate(MISSIONS.values()):
        opponent = rival_opponent(number % len(RIVALS) + 1, mission.map.opponent.allied)
        game = Session(RULES, map_setup(replace(mission.map, opponent=opponent), seed=number))
        orders = []
        bots = [*(checked(game, bot, orders.append) for bot in opponents(game.state)), *STEADY.bots]
        while not game.finished and game.tick < 15 * SECOND:
            advance(game, bots)
        assert orders, mission.record.id


@pytest.mark.parametrize("rung", range(3, 9))
def test_a_rival_beats_the_one_two_below(rung):
    assert against_rival(rung, rung - 2, range(6)).won >= 4


@pytest.mark.parametrize("rung", [VULTURE, HAWK, FOX, OWL])
def test_sending_everything_at_the_nearest_enemy_does_not_beat_a_top_rival(rung):
    setup = skirmish_setup(8, nation=PlayerNation.FRANCE, rung=rung)
    assert tally(setup, NEAREST_RUSH.bots, range(8)).won <= 1


def test_only_a_win_marks_a_rival_as_beaten_and_an_import_keeps_it():
    here, there = Skirmishes(), Skirmishes()
    for kept, rung, won in ((here, 0, True), (here, 2, False), (here, 1, True), (there, 5, True)):
        kept.record(SkirmishResult(SkirmishChoice.of(skirmish_setup(12, rung=rung)), won, 300))
    here.merge(there)
    assert here.beaten == {1, 5}
    assert "rung" not in codec.dumps(SkirmishChoice.of(skirmish_setup(12)))


def test_the_editor_gives_a_rival_its_own_powers():
    armed = set_bot(next(iter(MISSIONS.values())).map, BotKind.RIVAL6)
    assert armed.opponent.powers and set_bot(armed, BotKind.GENERAL).opponent.powers
    assert not set_bot(armed, BotKind.RIVAL1).opponent.powers
