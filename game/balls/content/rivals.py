"""The eight rivals' styles, weakest first. Their names and lines are in `view.words.rivals`.

After a change, run `three-fronts balls balance --only rivals`: one number can move a rung by 20 points.
"""

from typing import NamedTuple


class RivalStyle(NamedTuple):
    interval: int
    """The ticks between two of its orders."""
    noise: int
    """It overrates each target by a random percentage up to this, so a higher number makes more mistakes."""
    second_cost: int
    """A second of marching counts as much as losing this many troops."""
    idle: int
    """With nothing to attack, a ball that has this many troops sends them toward the foe."""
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
    watch: int = 0
    """A ball also keeps this percentage of its strongest hostile neighbor's garrison."""
    shares: tuple[int, ...] = (25, 50, 75, 100)
    sources: int = 4
    """The most balls in one attack."""
    caution: int = 0
    """How much a foe's best reply counts in the value of an order, as a percentage."""
    powers: bool = False
    """Whether it has the powers in a Skirmish. A map decides this for itself."""
    blitz_balls: int = 2
    """It starts a Blitzkrieg only if it has this many balls."""
    worth_bombing: int = 10
    """It bombs a ball with fewer troops than this only in order to take it."""
    ambush: bool = False
    """Whether it attacks with too few troops, and counts on an Air Strike just before they land."""
    alert: bool = False
    """Whether it drops its style during a plain rush, and answers as the General does."""


RIVALS = {
    1: RivalStyle(22, noise=210, second_cost=7, idle=18, neutral=800, own=0, shares=(75, 100)),
    2: RivalStyle(22, noise=240, second_cost=9, idle=18, own=400, margin=50, guard=4, shares=(50, 75)),
    3: RivalStyle(20, noise=210, second_cost=2, idle=4, enemy=800, sources=2, alert=True),
    4: RivalStyle(26, noise=290, second_cost=1, idle=4, margin=30, shares=(100,), sources=6,
                  powers=True, blitz_balls=3),
    5: RivalStyle(17, noise=160, second_cost=4, idle=12, neutral=40, snipe=800,
                  powers=True, blitz_balls=4, worth_bombing=24, alert=True),
    6: RivalStyle(10, noise=150, second_cost=4, idle=16, enemy=250,
                  powers=True, worth_bombing=20, ambush=True, alert=True),
    7: RivalStyle(6, noise=10, second_cost=6, idle=3, own=200, watch=20,
                  powers=True, blitz_balls=1, worth_bombing=12, alert=True),
    8: RivalStyle(4, noise=10, second_cost=9, idle=3, own=150, watch=10, sources=3, caution=40,
                  powers=True, blitz_balls=1, alert=True),
}  # fmt: skip
