"""The computer opponent. Each game is played, and later checked, by the version that its set-up names."""

from collections.abc import Callable, Collection

from game.core.work import Work
from game.territory.bots import version_1, version_2
from game.territory.rules.model import LATEST_OPPONENT, Game, Level, Move, Position

Opponent = Callable[[Position, Level, int, Collection[tuple[int, int]]], Work[int]]
"""Chooses a cell, given the position, the level, the seed and the earlier boards as (its stones, theirs)."""

VERSIONS: dict[int, Opponent] = {1: version_1.choose, 2: version_2.choose}
choose = VERSIONS[LATEST_OPPONENT]


def reply(game: Game) -> Work[Move]:
    """Returns the move that this game's computer makes for the side to move."""
    setup, side = game.setup, game.to_move
    earlier = {(stones[side], stones[side.other]) for stones in game.boards}
    version = VERSIONS[setup.opponent_version]
    return Move((yield from version(game.position, setup.level, setup.seed, earlier)))


def played_by_computer(game: Game, index: int) -> Work[bool]:
    """Returns whether the move at this index is the one that this game's computer makes."""
    return (yield from reply(game.until(index))) == game.moves[index]
