"""The orders, and the number that each is packed into for logs and links. A number never changes meaning."""

from dataclasses import dataclass
from enum import IntEnum
from math import prod

from game.core import digits
from game.core.errors import Impossible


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
    GIFT = 13
    WALL = 14


DIPLOMACY = (OrderType.PEACE, OrderType.ALLIANCE, OrderType.TRADE, OrderType.WAR)
BUILDING = (OrderType.RECRUIT, OrderType.INVEST)
ANSWERS = (OrderType.ACCEPT, OrderType.REFUSE)
"""These answer the envoy that the order's target has sent."""
BANS = (OrderType.NO_WAR, OrderType.NO_ALLIANCE, OrderType.NO_TREATY)
WHAT_IFS = (OrderType.LUCK, *BANS)
TEAM_ORDERS = (*DIPLOMACY, OrderType.GIFT, OrderType.RECRUIT, OrderType.WALL)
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
    by: int | None = None
    """In a Summit, the nation whose team gives the order. Only a Summit has GIFT and WALL."""


def other_answer(answer: Order) -> Order:
    return Order(OrderType.REFUSE if answer.verb is OrderType.ACCEPT else OrderType.ACCEPT, answer.target)


_FIRST_BASES = (7, 17, 2)
"""The digits of the first seven order types: the type, the target and whether it is paid for."""
_LATER_BASES = (16, 17, 1000)
"""The digits of later types, whose numbers follow those: the type, the target and `Order.number`."""
_TEAM_BASES = (32, 17, 16)
"""The digits of a team's order, whose numbers come last: the type, the target and `Order.by`."""
_FIRST_VERBS, _FIRST_CODES = _FIRST_BASES[0], prod(_FIRST_BASES)
_TEAM_CODES = _FIRST_CODES + prod(_LATER_BASES)


def pack_order(order: Order) -> int:
    target = 0 if order.target is None else order.target + 1
    if order.by is not None:
        return _TEAM_CODES + digits.join((order.verb, target, order.by), _TEAM_BASES)
    if order.verb < _FIRST_VERBS:
        return digits.join((order.verb, target, order.paid), _FIRST_BASES)
    return _FIRST_CODES + digits.join((order.verb - _FIRST_VERBS, target, order.number), _LATER_BASES)


def unpack_order(code: int) -> Order:
    if code < _FIRST_CODES:
        verb, target, paid = digits.split(code, _FIRST_BASES)
        return Order(OrderType(verb), target - 1 if target else None, bool(paid))
    if code >= _TEAM_CODES:
        verb, target, by = digits.split(code - _TEAM_CODES, _TEAM_BASES)
        if verb not in TEAM_ORDERS:
            raise Impossible("order")
        return Order(OrderType(verb), target - 1 if target else None, by=by)
    verb, target, number = digits.split(code - _FIRST_CODES, _LATER_BASES)
    if verb + _FIRST_VERBS >= len(OrderType) or verb + _FIRST_VERBS in (OrderType.GIFT, OrderType.WALL):
        raise Impossible("order")
    return Order(OrderType(verb + _FIRST_VERBS), target - 1 if target else None, number=number)
