"""Why an order cannot be given, as a kind and its figures."""

from enum import StrEnum, auto

from game.core.facts import Fact
from game.world.rules import economy, orders, relations, whatif_orders
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import ANSWERS, BUILDING, WHAT_IFS, Order, OrderType
from game.world.rules.state import ALLIANCE, ARMY_LIMITS, ECONOMY_LIMITS, PEACE, UNIT, WAR, World
from game.world.term.rules import envoys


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
    # The first figure of these is a nation; a second is days, Gold or Materials.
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
    if reason := obstacle(world, order):
        return reason
    reply = orders.answer(world, order)
    if world.player is None or order.target is None or not reply or not reply.price:
        return None
    if not order.paid:
        return Fact(OrderRefusal.UNWILLING, (order.target, reply.price))
    return _unaffordable(world, world.player, order.target, reply.price)


def obstacle(world: World, order: Order) -> Fact | None:
    """What rules the order out, whatever a neighbour may think of it."""
    player, target = world.player, order.target
    if world.is_over:
        return Fact(OrderRefusal.TERM_OVER)
    if order.verb in WHAT_IFS:
        return None if whatif_orders.is_possible(order) else Fact(OrderRefusal.NO_BORDER)
    if order.verb is OrderType.CHOOSE:
        if world.term:
            return Fact(OrderRefusal.ONE_NATION)
        return (
            Fact(OrderRefusal.ALREADY_LEADING, (target,)) if target is not None and target == player else None
        )
    if player is None:
        return Fact(OrderRefusal.NO_NATION)
    if order.verb in BUILDING:
        return _building_obstacle(world, player, order.verb)
    if order.verb in ANSWERS:
        return _answer_obstacle(world, player, order)
    if target is None or target == player:
        return Fact(OrderRefusal.NO_TARGET)
    if target not in NEIGHBOURS[player]:
        return None  # The news rejects it, for all to read.
    if order.verb is OrderType.TRADE:
        return _trade_obstacle(world, player, target)
    return _relation_obstacle(world, player, target, order.verb)


def _unaffordable(world: World, player: int, asker: int, gold: int) -> Fact | None:
    return Fact(OrderRefusal.TOO_DEAR, (asker, gold)) if world.nations[player].gold < gold * UNIT else None


def _answer_obstacle(world: World, player: int, order: Order) -> Fact | None:
    envoy = envoys.sent_by(world, order.target)
    if envoy is None:
        return Fact(OrderRefusal.NO_ENVOY)
    return _unaffordable(world, player, envoy.sender, envoy.gold) if order.verb is OrderType.ACCEPT else None


def _relation_obstacle(world: World, player: int, target: int, verb: OrderType) -> Fact | None:
    border = world.border(player, target)
    left = border.until - world.day
    if verb is OrderType.PEACE and border.relation is PEACE:
        return Fact(OrderRefusal.ALREADY_AT_PEACE, (target, left))
    if verb is OrderType.ALLIANCE and border.relation is ALLIANCE:
        return Fact(OrderRefusal.ALREADY_ALLIED, (target, left))
    if verb is OrderType.WAR and border.relation is WAR:
        return Fact(OrderRefusal.ALREADY_AT_WAR, (target,))
    if world.term and verb is OrderType.WAR and border.relation is PEACE:
        return Fact(OrderRefusal.TREATY_BINDS, (target, left))
    if world.term and verb is OrderType.ALLIANCE and border.relation is WAR:
        return Fact(OrderRefusal.PEACE_FIRST, (target,))
    return None


def _trade_obstacle(world: World, player: int, target: int) -> Fact | None:
    border, gold = world.border(player, target), relations.trade_price(world, player)
    if border.relation is WAR:
        return Fact(OrderRefusal.TRADE_AT_WAR, (target,))
    if border.next_trade > world.day:
        return Fact(OrderRefusal.TRADE_LATER, (target, border.next_trade - world.day))
    if not gold:
        return Fact(OrderRefusal.NO_GOLD)
    if world.term and gold < relations.TRADE_GOLD:
        return Fact(OrderRefusal.FULL_PRICE, (target, relations.TRADE_GOLD))
    if world.nations[target].materials < relations.TRADE_MATERIALS * UNIT:
        return Fact(OrderRefusal.SOLD_OUT, (target, relations.TRADE_MATERIALS))
    return None


def _building_obstacle(world: World, player: int, verb: OrderType) -> Fact | None:
    if not world.term:
        return Fact(OrderRefusal.SANDBOX)
    nation, price = world.nations[player], orders.building_price(world, player, verb)
    if verb is OrderType.RECRUIT and nation.army + economy.RECRUITS * UNIT > ARMY_LIMITS[1]:
        return Fact(OrderRefusal.ARMY_FULL)
    if verb is OrderType.INVEST and nation.economy + economy.GROWTH * UNIT > ECONOMY_LIMITS[1]:
        return Fact(OrderRefusal.ECONOMY_FULL)
    lacking = max(0, price.gold - nation.gold // UNIT), max(0, price.materials - nation.materials // UNIT)
    return Fact(OrderRefusal.LACKING, lacking) if any(lacking) else None
