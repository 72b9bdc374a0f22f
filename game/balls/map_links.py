"""Reads a player's map from the token that a link or My maps holds."""

from game.balls.rules.faults import past_limits
from game.balls.rules.maps import Map
from game.balls.view.words.faults import fault
from game.core import links
from game.core.errors import BadData


def read_map(token: str) -> Map:
    """Returns the map in a token, which may be unfinished. Raises BadData if it is damaged or too large."""
    map = links.unpack(Map, token)
    if refusal := past_limits(map):
        raise BadData(fault(refusal))
    return map
