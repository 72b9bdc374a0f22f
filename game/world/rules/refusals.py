"""Why the Sandbox refuses an order. A refusal is a code and some numbers; the view words it."""

from enum import StrEnum, auto

from game.core.facts import Fact
from game.world.rules import relations
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import ANSWERS, BUILDING, WHAT_IFS, Order, OrderType
from game.world.rules.state import ALLIANCE, PEACE, UNIT, WAR, World


class OrderRefusal(StrEnum):
    TERM_OVER = auto()
    ONE_NATION = auto()
    NO_NATION = auto()
    NO_TARGET = auto()
    NO_BORDER = auto()
    NO_ENVOY = auto()
    NO_GOLD = auto()
    SANDBOX = auto()
    ARMY_FULL = auto()
    ECONOMY_FULL = auto()
    LACKING = auto()
    """The Gold and the Materials that are missing."""
    # In the rest, the first figure is a nation. The second, if any, is days, Gold or Materials.
    ALREADY_LEADING = auto()
    ALREADY_AT_PEACE = auto()
    ALREADY_ALLIED = auto()
    ALREADY_AT_WAR = auto()
    TREATY_BINDS = auto()
    PEACE_FIRST = auto()
    TRADE_AT_WAR = auto()
    TRADE_LATER = auto()
    FULL_PRICE = auto()
    SOLD_OUT = auto()
    UNWILLING = auto()
    TOO_DEAR = auto()


def refusal(world: World, order: Order) -> Fact | None:
    """Returns why the Sandbox does not allow the order, or None if it does."""
    player, target = world.player, order.target
    if order.verb in WHAT_IFS:
        possible = order.verb is OrderType.LUCK or (target is not None and order.number in NEIGHBOURS[target])
        return None if possible else Fact(OrderRefusal.NO_BORDER)
    if order.verb is OrderType.CHOOSE:
        return (
            Fact(OrderRefusal.ALREADY_LEADING, (target,)) if target is not None and target == player else None
        )
    if player is None:
        return Fact(OrderRefusal.NO_NATION)
    if order.verb in BUILDING:
        return Fact(OrderRefusal.SANDBOX)
    if order.verb in ANSWERS:
        return Fact(OrderRefusal.NO_ENVOY)
    if target is None or target == player:
        return Fact(OrderRefusal.NO_TARGET)
    if target not in NEIGHBOURS[player]:
        return None  # The order is accepted, and then reported in the news as rejected.
    if order.verb is OrderType.TRADE:
        return _trade_refusal(world, player, target)
    return _relation_refusal(world, player, target, order.verb)


def _relation_refusal(world: World, player: int, target: int, verb: OrderType) -> Fact | None:
    border = world.border(player, target)
    left = border.until - world.day
    if verb is OrderType.PEACE and border.relation is PEACE:
        return Fact(OrderRefusal.ALREADY_AT_PEACE, (target, left))
    if verb is OrderType.ALLIANCE and border.relation is ALLIANCE:
        return Fact(OrderRefusal.ALREADY_ALLIED, (target, left))
    if verb is OrderType.WAR and border.relation is WAR:
        return Fact(OrderRefusal.ALREADY_AT_WAR, (target,))
    return None


def _trade_refusal(world: World, player: int, target: int) -> Fact | None:
    border, gold = world.border(player, target), relations.trade_price(world, player)
    if border.relation is WAR:
        return Fact(OrderRefusal.TRADE_AT_WAR, (target,))
    if border.next_trade > world.day:
        return Fact(OrderRefusal.TRADE_LATER, (target, border.next_trade - world.day))
    if not gold:
        return Fact(OrderRefusal.NO_GOLD)
    if world.nations[target].materials < relations.TRADE_MATERIALS * UNIT:
        return Fact(OrderRefusal.SOLD_OUT, (target, relations.TRADE_MATERIALS))
    return None
