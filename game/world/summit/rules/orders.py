"""Which orders a team may give. An order stays sealed, and changes nothing, until the next step."""

from collections.abc import Sequence
from enum import StrEnum, auto

from game.core.facts import Fact
from game.world.rules import orders, refusals
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import News
from game.world.rules.order_types import TEAM_ORDERS, WHAT_IFS, Order, OrderType, pack_order
from game.world.rules.state import ALLIANCE, PEACE, UNIT, WAR, World
from game.world.rules.summit_state import ROUND_DAYS, Summit

MOST_ORDERS = 2
PRICES = {OrderType.GIFT: 40, OrderType.RECRUIT: 40, OrderType.WALL: 40}
AT_HOME = (OrderType.RECRUIT, OrderType.WALL)
"""These have no target."""
DEALS = (OrderType.PEACE, OrderType.ALLIANCE, OrderType.TRADE)
"""Between two teams, these need both to order them."""


class SummitRefusal(StrEnum):
    NOT_NOW = auto()
    NOT_AN_ORDER = auto()
    TOO_MANY = auto()
    TOO_LITTLE_GOLD = auto()
    CLASH = auto()
    """It repeats or contradicts the team's other order."""
    AT_WAR = auto()
    AT_PEACE = auto()
    ALLIED = auto()


def summit_of(world: World) -> Summit:
    assert world.summit
    return world.summit


def round_of(day: int) -> int:
    """Returns the number of the round, from 1, whose orders or weeks are on that day."""
    return (day - 1) // ROUND_DAYS + 1


def takes_orders(world: World) -> bool:
    return (world.day - 1) % ROUND_DAYS == 0 and not world.is_over


def targets(seats: Sequence[int], nation: int, verb: OrderType) -> list[int]:
    """A team trades with any other team, and gives to those and its neighbours. The rest needs a border."""
    teams = [other for other in seats if other != nation]
    if verb in AT_HOME:
        return []
    if verb is OrderType.TRADE:
        return teams
    everyone = teams + [other for other in NEIGHBOURS[nation] if other not in seats]
    return [other for other in everyone if verb is OrderType.GIFT or other in NEIGHBOURS[nation]]


def every_order(seats: Sequence[int], nation: int) -> list[Order]:
    """Returns each order that the team could ever give."""
    abroad = [Order(verb, to, by=nation) for verb in TEAM_ORDERS for to in targets(seats, nation, verb)]
    return abroad + [Order(verb, by=nation) for verb in AT_HOME]


def is_team_order(seats: Sequence[int], order: Order) -> bool:
    return order.by is not None and order.by in seats and order in every_order(seats, order.by)


def refusal(world: World, order: Order) -> Fact | None:
    if order.verb in WHAT_IFS and not world.is_over:
        return refusals.refusal(world, order)
    return refusal_beside(world, order, [one for one in summit_of(world).sealed if one.by == order.by])


def refusal_beside(world: World, order: Order, others: Sequence[Order]) -> Fact | None:
    """Returns why a team cannot give this order as well as `others`, or None. Their sequence is ignored."""
    if not takes_orders(world):
        return Fact(SummitRefusal.NOT_NOW)
    if order.by is None or not is_team_order(summit_of(world).plan.seats, order):
        return Fact(SummitRefusal.NOT_AN_ORDER)
    if len(others) >= MOST_ORDERS:
        return Fact(SummitRefusal.TOO_MANY)
    if sum(PRICES.get(one.verb, 0) for one in (order, *others)) * UNIT > world.nations[order.by].gold:
        return Fact(SummitRefusal.TOO_LITTLE_GOLD)
    if order.target is None or order.verb is OrderType.GIFT:
        return None
    if order.target in NEIGHBOURS[order.by] and (kind := _barred(world, order.by, order.target, order.verb)):
        return Fact(kind)
    return Fact(SummitRefusal.CLASH) if any(_clash(order, other) for other in others) else None


def _barred(world: World, nation: int, target: int, verb: OrderType) -> SummitRefusal | None:
    relation = world.border(nation, target).relation
    if relation is WAR and verb is not OrderType.PEACE:
        return SummitRefusal.AT_WAR
    if relation is PEACE and verb is OrderType.PEACE:
        return SummitRefusal.AT_PEACE
    if relation is ALLIANCE and verb in (OrderType.PEACE, OrderType.ALLIANCE):
        return SummitRefusal.ALLIED
    return None


def _clash(order: Order, other: Order) -> bool:
    """Returns whether two orders conflict.

    Orders toward the same nation do, unless one is a gift, or they are a trade and a peace or an alliance.
    """
    verbs = {order.verb, other.verb}
    fit = OrderType.GIFT in verbs or (OrderType.TRADE in verbs and len(verbs & {*DEALS}) == 2)
    return order.target == other.target and not fit


def apply(world: World, order: Order) -> list[News]:
    if order.verb in WHAT_IFS:
        return orders.apply(world, order)
    summit = summit_of(world)
    summit.sealed = sorted([*summit.sealed, order], key=pack_order)
    return []
