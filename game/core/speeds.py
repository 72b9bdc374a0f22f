"""The speeds at which a timed game may be played, as percentages, and how a result names one."""

from game.core.text import tr

FULL_SPEED = 100
SLOW_SPEEDS = (50, 75)


def at_speed(result: str, speed: int) -> str:
    """Adds the speed to a result, unless it is full speed."""
    if speed == 50:
        # Translators: {result} is like "1:02.5" or "Won in 1:02". The game was slowed down.
        return tr("{result} at half speed", result=result)
    # Translators: {result} is like "1:02.5" or "Won in 1:02". The game was slowed down.
    return tr("{result} at three-quarter speed", result=result) if speed == 75 else result


def ranking_note(speed: int, other: int) -> str:
    """Explains the comparison of two wins, if their speeds decide it."""
    return "" if speed == other else tr("A win at a higher speed always ranks higher.")
