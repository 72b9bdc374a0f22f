"""The numbers that depend on the difficulty."""

from typing import NamedTuple

from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import World


class DifficultyRules(NamedTuple):
    tribute_days: int
    """A demand for tribute asks for about this many days of the player's income."""
    insult: int
    """The points that a refused demand adds to the sender's reasons for war."""
    peace_needs: int
    """The points at which a neighbour agrees to the player's offer of peace."""


_WITH_INFLUENCE = (DifficultyRules(45, 30, 0), DifficultyRules(70, 45, 10), DifficultyRules(80, 50, 15))
_WITHOUT_INFLUENCE = (DifficultyRules(25, 30, 0), DifficultyRules(35, 45, 10), DifficultyRules(45, 50, 15))


def difficulty_rules(world: World) -> DifficultyRules:
    """A scenario that names no difficulty is played on Normal."""
    difficulty = world.term.difficulty if world.term else None
    rules = _WITH_INFLUENCE if world.mode.influence else _WITHOUT_INFLUENCE
    return rules[TermDifficulty.NORMAL if difficulty is None else difficulty]
