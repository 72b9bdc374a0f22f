"""The computer's strategy in each stage of a game. Each weight is in hundredths of a point."""

from typing import NamedTuple

from game.territory.rules import board
from game.territory.rules.model import Position, Stage


class Strategy(NamedTuple):
    capture: int
    """The bonus for each stone that the move captures."""
    territory: int
    """The bonus for each cell that the computer encloses."""
    blocking: int
    """The penalty for each cell that its opponent encloses."""
    proximity: int = 0
    """The bonus for each opposing stone that the move touches."""
    edge: int = 0
    mobility: int = 0
    """The bonus for each legal move that the computer would have more than its opponent."""


STRATEGIES = {
    Stage.BASIC: Strategy(capture=10, territory=4, blocking=4),
    Stage.INTERMEDIATE: Strategy(capture=40, territory=2, blocking=8, proximity=16),
    Stage.ADVANCED: Strategy(capture=10, territory=12, blocking=4, proximity=2, edge=6, mobility=3),
}


def fit(position: Position, cell: int, strategy: Strategy) -> int:
    """Returns how well a legal move suits the strategy."""
    after = position.after(cell)
    score = (
        strategy.capture * (position.theirs ^ after.theirs).bit_count()
        + strategy.territory * after.enclosed().bit_count()
        - strategy.blocking * after.turned.enclosed().bit_count()
        + strategy.proximity * (board.NEIGHBOURS[cell] & position.theirs).bit_count()
        + strategy.edge * (board.EDGE >> cell & 1)
    )
    if strategy.mobility:
        score += strategy.mobility * (after.legal().bit_count() - after.turned.legal().bit_count())
    return score


def preferred_cells(position: Position) -> int:
    """Returns the cells that Beginner prefers in this stage, which is all the strategy that it has."""
    if position.stage is Stage.INTERMEDIATE:
        return board.beside(position.theirs)
    if position.stage is Stage.ADVANCED:
        return board.EDGE & ~board.beside(position.theirs)
    return 0
