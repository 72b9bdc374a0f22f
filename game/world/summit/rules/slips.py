"""Each order has a number of two digits, which a team writes on a paper slip: its type, then its target."""

import re
import unicodedata
from collections.abc import Sequence

from game.world.rules.order_types import TEAM_ORDERS, Order, OrderType
from game.world.summit.rules import orders


def partners(seats: Sequence[int], nation: int) -> list[int]:
    """Returns every nation toward which the team has any order."""
    return orders.targets(seats, nation, OrderType.GIFT)


def number_of(seats: Sequence[int], order: Order) -> int:
    assert order.by is not None
    target = 0 if order.target is None else partners(seats, order.by).index(order.target) + 1
    return 10 * (TEAM_ORDERS.index(order.verb) + 1) + target


def read(seats: Sequence[int], nation: int, typed: str) -> list[Order] | None:
    """Returns the orders in "31 70" or "3170", and none for "0". Returns None if a number is no order's."""
    digits = re.sub(r"[\s,.;、]", "", unicodedata.normalize("NFKC", typed))
    known = {str(number_of(seats, order)): order for order in orders.every_order(seats, nation)}
    pairs = [] if digits in ("0", "00") else [digits[at : at + 2] for at in range(0, len(digits), 2)]
    return [known[pair] for pair in pairs] if known.keys() >= {*pairs} else None
