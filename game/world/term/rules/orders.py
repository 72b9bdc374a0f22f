"""What the player's orders do in a term, where that differs from the Sandbox."""

from game.world.rules import orders, relations
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import keep_in_limits
from game.world.rules.news import Factor, News, fact, with_verdict
from game.world.rules.order_types import ANSWERS, BUILDING, Order, OrderType
from game.world.rules.state import ALLIANCE, UNIT, Cause, World
from game.world.term.rules import answers, building, envoys, influence, negotiation
from game.world.term.rules.negotiation import BETRAYAL_STABILITY, GOLD_PER_POINT, TRADE_COOLDOWN


def apply(world: World, order: Order) -> list[News]:
    before, player, target = world.reported, world.player or 0, order.target
    if order.verb is OrderType.WAR and target in NEIGHBOURS[player] and world.court:
        world.court.influence -= influence.war_cost(world, player)
    if order.verb in BUILDING:
        building.build(world, player, order.verb)
    elif order.verb in ANSWERS and (envoy := envoys.sent_by(world, target)):
        (answers.accept if order.verb is OrderType.ACCEPT else answers.refuse)(world, player, envoy)
    elif order.verb is OrderType.WAR and target in world.partners(player, ALLIANCE):
        _betray(world, player, target)
    elif target is not None and (reply := negotiation.reply_to(world, order)):
        gift = [(Factor.GIFT, reply.price // GOLD_PER_POINT, reply.price, 0)] if reply.price else []
        relations.pay(world, player, target, reply.price)
        orders.sign(world, player, target, order.verb, with_verdict(reply.reasons + gift, reply.needed))
    else:
        orders.apply(world, order)
        if order.verb is OrderType.TRADE and target in NEIGHBOURS[player]:
            world.border(player, target).next_trade = world.day + TRADE_COOLDOWN
    envoys.recall_outdated(world, player)
    return world.news_since(before)


def _betray(world: World, player: int, ally: int) -> None:
    world.nations[player].stability -= BETRAYAL_STABILITY * UNIT
    keep_in_limits(world.nations[player])
    for other in NEIGHBOURS[player].keys() - {ally}:
        world.border(player, other).sway(Cause.BETRAYAL, relations.BETRAYAL_OPINION)
    orders.attack(world, player, ally, [fact(Factor.SHAME, BETRAYAL_STABILITY, relations.BETRAYAL_OPINION)])
