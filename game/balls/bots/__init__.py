"""The computer's factions: which bot plays them, and how often it gives an order."""

from game.balls.bots.general import general
from game.balls.bots.raider import raider
from game.balls.bots.seats import Bot, Seat
from game.balls.rules.levels import LEVELS
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import State

HUMAN_PACE = 12
"""Ticks between the orders of a practised player."""

SKIRMISH_RIVALS: dict[Difficulty, tuple[Bot, int]] = {
    Difficulty.EASY: (raider, 15),
    Difficulty.NORMAL: (general, 40),
    Difficulty.HARD: (general, HUMAN_PACE),
}
HARD_INTERVALS = {1: 25, 2: 32, 3: 46, 4: 62}
"""By level. The more troops the General starts with, the fewer orders it gets, or no one could win."""


def opponents(state: State) -> list[Seat]:
    setup = state.setup
    if setup.skirmish:
        bot, interval = SKIRMISH_RIVALS[setup.difficulty]
    elif setup.difficulty is Difficulty.HARD:
        bot, interval = general, HARD_INTERVALS[setup.level]
    else:
        bot, interval = raider, LEVELS[setup.level].enemy_interval
    return [Seat(side, bot, interval) for side in state.enemies]
