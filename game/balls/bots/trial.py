"""Measures how hard a map is, for the editor's "Test with bots"."""

from game.balls.bots.matches import Tally as Tally
from game.balls.bots.matches import match
from game.balls.bots.stand_ins import STEADY
from game.balls.rules.maps import Map
from game.balls.rules.new_game import map_setup
from game.balls.rules.state import SECOND
from game.core.work import Work

GAMES = 20
DRAW_SECONDS = 5 * 60
"""A game is drawn after this many seconds, plus any that the goal asks for."""


def trial(map: Map, tally: Tally, games: int = GAMES) -> Work[Tally]:
    """The steady stand-in plays a map that has no faults, with no perk. It goes on from `tally`."""
    seeds = range(tally.games, games)
    return match(map_setup(map), STEADY.bots, seeds, tally, (DRAW_SECONDS + map.goal.seconds) * SECOND)
