"""Measures the game with bots. The site does not ship this package."""

from game.balls.measure.samples import big_skirmish, last_mission, level_4_battle, sample_sessions
from game.balls.view.swarms import arrows_in_flight

__all__ = ["arrows_in_flight", "big_skirmish", "last_mission", "level_4_battle", "sample_sessions"]
