"""The orders that can be given."""

from dataclasses import dataclass
from enum import IntEnum


class OrderType(IntEnum):
    """Links store these numbers, so add new ones at the end."""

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
"""These answer the envoy that the order's target has sent."""
BANS = (OrderType.NO_WAR, OrderType.NO_ALLIANCE, OrderType.NO_TREATY)
WHAT_IFS = (OrderType.LUCK, *BANS)
LUCKS = 1000


@dataclass(frozen=True)
class Order:
    verb: OrderType
    target: int | None = None
    """CHOOSE with no target picks a nation at random. RECRUIT, INVEST and LUCK have no target."""
    paid: bool = False
    """In a term, whether to pay the price that an unwilling neighbour asks."""
    number: int = 0
    """For LUCK, the number of the luck. For a ban, the nation that is forbidden to act."""
