"""Why an order cannot be given in a term, where that differs from the Sandbox."""

from game.core.facts import Fact
from game.world.rules import refusals, relations
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import ANSWERS, BUILDING, Order, OrderType
from game.world.rules.refusals import OrderRefusal
from game.world.rules.state import ARMY_LIMITS, ECONOMY_LIMITS, PEACE, UNIT, WAR, World
from game.world.term.rules import building, envoys, negotiation


def refusal(world: World, order: Order) -> Fact | None:
    if reason := obstacle(world, order):
        return reason
    reply = negotiation.reply_to(world, order)
    if world.player is None or order.target is None or not reply or not reply.price:
        return None
    if not order.paid:
        return Fact(OrderRefusal.UNWILLING, (order.target, reply.price))
    return _unaffordable(world, world.player, order.target, reply.price)


def obstacle(world: World, order: Order) -> Fact | None:
    """Returns what rules the order out even if the neighbour would agree to it."""
    player, target = world.player or 0, order.target
    if world.is_over:
        return Fact(OrderRefusal.TERM_OVER)
    if order.verb is OrderType.CHOOSE:
        return Fact(OrderRefusal.ONE_NATION)
    if order.verb in BUILDING:
        return _building_obstacle(world, player, order.verb)
    if order.verb in ANSWERS and (envoy := envoys.sent_by(world, target)):
        return (
            _unaffordable(world, player, envoy.sender, envoy.gold) if order.verb is OrderType.ACCEPT else None
        )
    reason = refusals.refusal(world, order)
    if target not in NEIGHBOURS[player] or (reason and reason.kind is not OrderRefusal.SOLD_OUT):
        return reason
    border = world.border(player, target)
    if order.verb is OrderType.TRADE and relations.trade_price(world, player) < relations.TRADE_GOLD:
        return Fact(OrderRefusal.FULL_PRICE, (target, relations.TRADE_GOLD))
    if order.verb is OrderType.WAR and border.relation is PEACE:
        return Fact(OrderRefusal.TREATY_BINDS, (target, border.until - world.day))
    if order.verb is OrderType.ALLIANCE and border.relation is WAR:
        return Fact(OrderRefusal.PEACE_FIRST, (target,))
    return reason


def _unaffordable(world: World, player: int, asker: int, gold: int) -> Fact | None:
    return Fact(OrderRefusal.TOO_DEAR, (asker, gold)) if world.nations[player].gold < gold * UNIT else None


def _building_obstacle(world: World, player: int, verb: OrderType) -> Fact | None:
    nation, price = world.nations[player], building.building_price(world, player, verb)
    if verb is OrderType.RECRUIT and nation.army + building.RECRUITS * UNIT > ARMY_LIMITS[1]:
        return Fact(OrderRefusal.ARMY_FULL)
    if verb is OrderType.INVEST and nation.economy + building.GROWTH * UNIT > ECONOMY_LIMITS[1]:
        return Fact(OrderRefusal.ECONOMY_FULL)
    lacking = max(0, price.gold - nation.gold // UNIT), max(0, price.materials - nation.materials // UNIT)
    return Fact(OrderRefusal.LACKING, lacking) if any(lacking) else None
