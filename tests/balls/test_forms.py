"""Set-ups, actions and states as data: they go round, and damage is refused."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.balls.bots import opponents
from game.balls.bots.turns import advance
from game.balls.measure import sample_sessions
from game.balls.rules import RULES
from game.balls.rules.actions import SHARES, AirStrike, Blitzkrieg, Send
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, map_setup, mission_setup, skirmish_setup
from game.balls.rules.setup import Difficulty, Setup, SetupMode
from game.balls.rules.state import ALLY, NEUTRAL, PLAYER, PURPLE, RED, YELLOW, State
from game.balls.rules.tour import MISSIONS
from game.balls.view.words.news import refusal
from game.core import codec
from game.core import setups as forms
from game.core.dice import SEEDS, Dice
from game.core.errors import BadData
from game.core.session import Session
from tests.balls.easel import frame

SAMPLES = sample_sessions()
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)

balls = st.integers(0, 59)
sources = st.sets(balls, min_size=1).map(lambda chosen: tuple(sorted(chosen)))
sides = st.sampled_from([PLAYER, RED, YELLOW, PURPLE, ALLY])
actions = (
    st.builds(Send, sides, sources, balls, st.sampled_from(SHARES))
    | st.builds(AirStrike, balls, sides)
    | st.builds(Blitzkrieg, sides)
)
choices = (st.sampled_from(PlayerNation), st.sampled_from(Difficulty), st.integers(0, SEEDS - 1))
setups = (
    st.builds(level_setup, st.integers(1, 4), *choices)
    | st.builds(skirmish_setup, st.sampled_from([12, 36, 60]), st.integers(1, 3), *choices)
    | st.builds(mission_setup, st.sampled_from(list(MISSIONS)))
    | st.builds(map_setup, st.sampled_from([mission.map for mission in MISSIONS.values()]), choices[0])
)


def resumed(game):
    return Session(RULES, game.setup, codec.read(State, codec.parse(codec.dumps(game.state))))


@quick
@given(setups, actions)
def test_set_ups_and_actions_go_round(setup, action):
    assert forms.unpack(RULES, forms.pack(setup)) == setup
    assert RULES.unpack_action(RULES.pack_action(action)) == action


@quick
@given(st.integers(0, 10**6) | st.integers(0, 10**25))
def test_a_number_means_one_thing_or_is_refused(number):
    with suppress(BadData):
        RULES.check_setup(RULES.numbered_setup(number))
    with suppress(BadData):
        action = RULES.unpack_action(number)
        assert RULES.pack_action(action) == number
        reasons = [game.refusal(action) for game in SAMPLES.values()]
        assert all(refusal(reason).endswith(".") for reason in filter(None, reasons))


@pytest.mark.parametrize(
    "setup",
    [
        Setup(balls=8),
        Setup(level=0),
        Setup(powers=(NEUTRAL,)),
        Setup(SetupMode.CUSTOM),
        Setup(map=MISSIONS["alps"].map),
        skirmish_setup(8, 2),
        skirmish_setup(4),
        Setup(SetupMode.MISSION, mission="atlantis"),
        replace(mission_setup("alps"), nation=PlayerNation.JAPAN),
        replace(mission_setup("spice"), powers=(PLAYER,)),
        replace(mission_setup("alps"), opponent_version=0),
        replace(level_setup(1), opponent_version=-1),
        replace(level_setup(1), opponent_version=99),
        replace(map_setup(MISSIONS["coral"].map), powers=(PLAYER,)),
        map_setup(replace(MISSIONS["alps"].map, roads=())),
    ],
)
def test_an_unfair_set_up_is_refused(setup):
    with pytest.raises(BadData):
        forms.unpack(RULES, forms.pack(setup))


@pytest.mark.parametrize("name", ["level-4", "skirmish", "own-map"])
def test_a_resumed_game_plays_on_alike(name):
    game = sample_sessions()[name]
    copy = resumed(game)
    assert game.state.swarms
    for _ in range(200):
        assert advance(game, opponents(game.state)) == advance(copy, opponents(copy.state))
        RULES.check(game.state)
    assert game.checksum() == copy.checksum()


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_a_damaged_state_is_refused_or_plays_and_draws():
    accepted = 0
    for seed in range(500):
        dice = Dice(seed, "damage")
        game = SAMPLES[dice.pick(list(SAMPLES))]
        data = codec.parse(codec.dumps(game.state))
        part = dice.pick(list(data))  # Or the map, which is most of the data, would take most of the blows.
        holder, key = dice.pick(
            [(data, part), *places(data[part])] if isinstance(data[part], dict | list) else [(data, part)]
        )
        value = holder[key]
        holder[key] = (
            value[1:] if isinstance(value, list) else dice.pick([-1, 0, 1, 3, 59, 4000, 10**7, 10**400])
        )
        try:
            RULES.check(state := codec.read(State, data))
        except BadData:
            continue
        accepted += 1
        damaged = Session(RULES, state.setup, state)
        frame(state)
        for _ in range(30):
            advance(damaged, opponents(state))
    assert 30 < accepted < 400
