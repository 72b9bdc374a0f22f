"""The eight rivals' styles, weakest first. Their names and lines are in `view.words.rivals`."""

from typing import NamedTuple


class RivalStyle(NamedTuple):
    interval: int
    """The ticks between two of its orders."""
    powers: bool = False
    neutral: int = 100
    enemy: int = 100
    own: int = 100
    """How it rates taking a neutral ball, taking an enemy ball and saving its own, as percentages."""
    snipe: int = 100
    """How it rates landing on a neutral ball just after a foe has paid for it."""
    margin: int = 0
    """It expects an enemy ball to have this percentage more troops than it shows."""
    guard: int = 0
    """A ball keeps this many troops at home."""
    second_cost: int = 4
    """A second of marching counts as much as losing this many troops."""
    shares: tuple[int, ...] = (25, 50, 75, 100)
    sources: int = 4
    """The most balls in one attack."""
    regroups: bool = True
    """Whether it moves troops out of the rear, and out of a ball that is lost."""
    caution: int = 0
    """How much a foe's best reply counts in the value of an order, as a percentage."""


RIVALS = {
    1: RivalStyle(30, neutral=1000, own=0, shares=(50,), sources=2, regroups=False),
    2: RivalStyle(25, own=400, margin=50, guard=5, regroups=False),
    3: RivalStyle(22, enemy=300, own=0, second_cost=1, sources=1),
    4: RivalStyle(20, shares=(100,), sources=8),
    5: RivalStyle(14, snipe=400),
    6: RivalStyle(12, powers=True),
    7: RivalStyle(7, powers=True),
    8: RivalStyle(4, powers=True, caution=50),
}
