"""Reads what older releases of Territory stored or put in links."""

from game.core import digits
from game.territory.rules.model import Level, Setup


def numbered_setup(number: int) -> Setup:
    """Returns the set-up that the first release packed into one number."""
    level, two_players, seed = digits.split(number, (5, 2, 10**9))
    return Setup(Level(level), bool(two_players), seed)
