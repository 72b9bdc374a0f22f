"""Measuring the game with bots. Never shipped to the page."""

from game.balls.measure.samples import sample_sessions

__all__ = ["sample_sessions"]
