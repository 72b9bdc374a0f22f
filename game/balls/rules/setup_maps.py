"""Finds the map and the board that a set-up is played on, with the opponent for its difficulty."""

from dataclasses import replace

from game.balls.content.rivals import RIVALS
from game.balls.rules.board import BallKind, Board
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import PLAYER, BotKind, GoalKind, Map, MapGoal, Opponent
from game.balls.rules.nations import PERKS
from game.balls.rules.setup import Difficulty, Setup, SetupMode
from game.balls.rules.skirmish import generate
from game.balls.rules.together import shared_map

HUMAN_PACE = 12
"""The ticks between two orders of a practiced player."""
EASY_PRODUCTION = 60

SKIRMISH_RIVALS = {
    Difficulty.EASY: Opponent(BotKind.RAIDER, 15, allied=False),
    Difficulty.NORMAL: Opponent(BotKind.GENERAL, 40, allied=False),
    Difficulty.HARD: Opponent(BotKind.GENERAL, HUMAN_PACE, allied=False),
}


def rival_opponent(rung: int, allied: bool = False) -> Opponent:
    """Returns the opponent that puts this rival in command of a map's enemies."""
    return Opponent(BotKind(f"rival{rung}"), powers=RIVALS[rung].powers, allied=allied)


def map_of(setup: Setup) -> Map:
    if setup.match:
        rival = rival_opponent(setup.rung, allied=True) if setup.rung else Opponent()
        return replace(shared_map(setup), goal=MapGoal(GoalKind.ENEMIES), opponent=rival)
    if setup.map:
        return setup.map
    if setup.mode is SetupMode.MISSION:
        from game.balls.rules.tour import MISSIONS  # Only the World Tour loads its content.

        return MISSIONS[setup.mission].map
    if setup.skirmish:
        map = generate(setup.seed, setup.balls, setup.rivals + 1).map
        opponent = rival_opponent(setup.rung) if setup.rung else SKIRMISH_RIVALS[setup.difficulty]
    else:
        map, opponent = LEVELS[setup.level].map, _level_opponent(setup)
    return replace(map, opponent=replace(opponent, powers=any(side in setup.powers for side in map.enemies)))


def _level_opponent(setup: Setup) -> Opponent:
    level = LEVELS[setup.level]
    if setup.difficulty is Difficulty.HARD:
        return Opponent(BotKind.GENERAL, level.hard_interval)
    if setup.difficulty is Difficulty.EASY:
        return replace(level.map.opponent, production=EASY_PRODUCTION)
    return level.map.opponent


def board_of(setup: Setup) -> Board:
    """Returns the set-up's board. The player's home is a fortress if the nation's perk says so."""
    map = map_of(setup)
    board = generate(setup.seed, setup.balls, setup.rivals + 1).board if setup.skirmish else map.board
    if not PERKS[setup.nation].fortified_home:
        return board
    home = map.balls_of(PLAYER)[0]
    return replace(board, kinds=(*board.kinds[:home], BallKind.FORTRESS, *board.kinds[home + 1 :]))
