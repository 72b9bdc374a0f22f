"""A set-up's advantages change one side's traits, and nobody else's."""

from dataclasses import replace

import pytest

from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Blitzkrieg
from game.balls.rules.advantages import Advantage, TraitName
from game.balls.rules.maps import PLAYER, RED
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.core.errors import BadData
from game.core.session import Session


def start(*advantages, nation=PlayerNation.NONE):
    return Session(RULES, replace(skirmish_setup(8, nation=nation), advantages=advantages))


def growth(game, side):
    home = game.state.balls_of(side)[0]
    before = game.state.garrisons[home]
    for _ in range(10):
        game.step()
    return game.state.garrisons[home] - before


def test_more_production_is_for_one_side_and_multiplies_a_perk():
    game = start(Advantage(RED, TraitName.PRODUCTION, 150))
    assert (growth(game, PLAYER), growth(game, RED)) == (100, 150)
    game = start(Advantage(PLAYER, TraitName.PRODUCTION, 150), nation=PlayerNation.GERMANY)
    assert growth(game, PLAYER) == 180


def test_changed_powers_make_a_valid_save():
    game = start(Advantage(PLAYER, TraitName.BLITZ_LENGTH, 200), Advantage(PLAYER, TraitName.STRIKE_WAIT, 50))
    game.act(Blitzkrieg())
    game.act(AirStrike(game.state.balls_of(RED)[0]))
    assert (game.state.powers[PLAYER].blitz_ends, game.state.powers[PLAYER].strike_ready) == (100, 100)
    RULES.check(game.state)


@pytest.mark.parametrize(
    "setup, percents", [(skirmish_setup(8), [0]), (skirmish_setup(8), [150, 150]), (level_setup(1), [150])]
)
def test_impossible_advantages_are_refused(setup, percents):
    advantages = tuple(Advantage(PLAYER, TraitName.SPEED, percent) for percent in percents)
    with pytest.raises(BadData):
        RULES.check_setup(replace(setup, advantages=advantages))
