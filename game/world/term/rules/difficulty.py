"""The numbers that depend on the difficulty."""

from typing import NamedTuple

from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import World


class DifficultyRules(NamedTuple):
    growth: int
    """The percentage of a term's budget that the Economy aim takes."""
    arms: int
    """The percentage of a term's budget that the Army aim takes."""
    stability: int
    """Points added to the Stability aim."""
    tribute_days: int
    """A demand for tribute asks for about this many days of the player's income."""
    insult: int
    """The points that a refused demand adds to the sender's reasons for war."""
    peace_needs: int
    """The points at which a neighbour agrees to the player's offer of peace."""


BY_DIFFICULTY = {
    TermDifficulty.EASY: DifficultyRules(22, 18, -16, 25, 30, 0),
    TermDifficulty.NORMAL: DifficultyRules(32, 29, -12, 35, 45, 10),
    TermDifficulty.HARD: DifficultyRules(54, 46, 2, 45, 50, 15),
}


def difficulty_rules(world: World) -> DifficultyRules:
    """A scenario that names no difficulty is played on Normal."""
    difficulty = world.term.difficulty if world.term else None
    return BY_DIFFICULTY[TermDifficulty.NORMAL if difficulty is None else difficulty]
