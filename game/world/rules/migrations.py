"""Reads the formats of older releases."""

from game.core import digits
from game.world.rules.state import Setup


def numbered_setup(number: int) -> Setup:
    """Reads a set-up from a link of the first release, which packed it into one number."""
    seed, nation = digits.split(number, (10**9, 17))
    return Setup(seed, nation - 1 if nation else None)
