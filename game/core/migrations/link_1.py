"""Link version 1, whose set-up is a single number and which does not say whether it is an assignment."""

from game.core import codec

_ASSIGNED_GAME = 2
"""The index of the only game that a teacher could set at that time."""


def setup_text(number: int) -> str:
    """Returns the set-up as `setups.unpack` reads it. A save of that release holds the same number."""
    return codec.dumps([1, number])


def is_assignment(game_index: int) -> bool:
    return game_index == _ASSIGNED_GAME
