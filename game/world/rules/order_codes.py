"""Packs an order into one number, for logs and links. A released number must keep its meaning."""

from math import prod

from game.core import digits
from game.core.errors import Impossible
from game.world.rules.order_types import Order, OrderType

_FIRST_BASES = (7, 17, 2)
"""The digits of the first seven order types: the type, the target and whether it is paid for."""
_LATER_BASES = (16, 17, 1000)
"""The digits of later types, whose numbers follow those: the type, the target and `Order.number`."""
_FIRST_VERBS, _FIRST_CODES = _FIRST_BASES[0], prod(_FIRST_BASES)


def pack_order(order: Order) -> int:
    target = 0 if order.target is None else order.target + 1
    if order.verb < _FIRST_VERBS:
        return digits.join((order.verb, target, order.paid), _FIRST_BASES)
    return _FIRST_CODES + digits.join((order.verb - _FIRST_VERBS, target, order.number), _LATER_BASES)


def unpack_order(code: int) -> Order:
    if code < _FIRST_CODES:
        verb, target, paid = digits.split(code, _FIRST_BASES)
        return Order(OrderType(verb), target - 1 if target else None, bool(paid))
    verb, target, number = digits.split(code - _FIRST_CODES, _LATER_BASES)
    if verb + _FIRST_VERBS >= len(OrderType):
        raise Impossible("order")
    return Order(OrderType(verb + _FIRST_VERBS), target - 1 if target else None, number=number)
