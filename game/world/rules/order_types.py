"""The orders that can be given."""

from dataclasses import dataclass
from enum import IntEnum


class OrderType(IntEnum):
    """Links hold these numbers, so add new ones at the end."""

    CHOOSE = 0
    PEACE = 1
    ALLIANCE = 2
    TRADE = 3
    WAR = 4
    RECRUIT = 5
    INVEST = 6
    ACCEPT = 7
    REFUSE = 8
    LUCK = 9
    NO_WAR = 10
    NO_ALLIANCE = 11
    NO_TREATY = 12


DIPLOMACY = (OrderType.PEACE, OrderType.ALLIANCE, OrderType.TRADE, OrderType.WAR)
BUILDING = (OrderType.RECRUIT, OrderType.INVEST)
ANSWERS = (OrderType.ACCEPT, OrderType.REFUSE)
"""To the envoy whom the target has sent."""
BANS = (OrderType.NO_WAR, OrderType.NO_ALLIANCE, OrderType.NO_TREATY)
WHAT_IFS = (OrderType.LUCK, *BANS)
LUCKS = 1000


@dataclass(frozen=True)
class Order:
    verb: OrderType
    target: int | None = None
    """CHOOSE without one picks at random; RECRUIT, INVEST and LUCK take none."""
    paid: bool = False
    """In a Mandate: pay what a reluctant neighbour asks."""
    number: int = 0
    """For LUCK, which one; for a ban, the nation that it holds back."""
