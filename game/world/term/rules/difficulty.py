"""What each difficulty asks of a Mandate, and how hard the neighbours press."""

from typing import NamedTuple

from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import World


class DifficultyRules(NamedTuple):
    growth: int
    """The percentage of a term's budget that the Economy aim takes."""
    arms: int
    """And the Army aim."""
    composure: int
    """Points added to the Stability aim."""
    tribute_days: int
    """A demand is for about so many days of the player's income."""
    insult: int
    """What a refused demand adds to the case for war."""
    peace_needs: int
    """The points at which a neighbour agrees to the player's offer of peace."""


BY_DIFFICULTY = {
    TermDifficulty.EASY: DifficultyRules(22, 18, -16, 25, 30, 0),
    TermDifficulty.NORMAL: DifficultyRules(32, 29, -12, 35, 45, 10),
    TermDifficulty.HARD: DifficultyRules(54, 46, 2, 45, 50, 15),
}


def difficulty_rules(world: World) -> DifficultyRules:
    """A scenario that names no difficulty is played on the middle one."""
    difficulty = world.term.difficulty if world.term else None
    return BY_DIFFICULTY[TermDifficulty.NORMAL if difficulty is None else difficulty]
