"""How hard each battle of a run is. After a change, run `three-fronts balls balance --only conquest`."""

from game.balls.progress.conquest import WINS_NEEDED, ConquestRun

RUNGS_CLIMBED = 3
ENEMY_ARMIES = (70, 190)
"""The enemy's troops in the first and the last battle, as a percentage of the player's before any reward."""
MORE_EACH_TIER = 12
"""Each tier after the first adds this to those percentages."""


def rung(run: ConquestRun) -> int:
    """Returns the next rival's place on the ladder. Each tier starts one rung higher."""
    return _climb(run.tier, run.tier + RUNGS_CLIMBED, run.wins)


def enemy_percent(run: ConquestRun) -> int:
    return _climb(*ENEMY_ARMIES, run.wins) + MORE_EACH_TIER * (run.tier - 1)


def _climb(first: int, last: int, wins: int) -> int:
    steps = WINS_NEEDED - 1
    return first + ((last - first) * wins + steps // 2) // steps
