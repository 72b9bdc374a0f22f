"""The settings and best results, which are stored apart from any game."""

from game.world.progress.results import RESULTS
from game.world.progress.settings import SETTINGS

FORMATS = (SETTINGS, RESULTS)
