"""What the player's orders do. refusals.py says when one cannot be given."""

from game.core.dice import Dice
from game.world.rules import economy, relations, whatif_orders
from game.world.rules.atlas import COUNT, NEIGHBOURS
from game.world.rules.economy import GROWTH, RECRUITS, Price, keep_in_limits
from game.world.rules.news import Factor, News, NewsKind, Reason, fact, with_verdict
from game.world.rules.order_types import ANSWERS, BUILDING, WHAT_IFS, Order, OrderType
from game.world.rules.state import ALLIANCE, UNIT, WAR, Cause, World
from game.world.rules.war import forces, front
from game.world.term.rules import answers, envoys, negotiation


def building_price(world: World, player: int, verb: OrderType) -> Price:
    nation = world.nations[player]
    if verb is OrderType.RECRUIT:
        return economy.recruit_price(nation.army // UNIT)
    return economy.invest_price(nation.economy // UNIT)


def answer(world: World, order: Order) -> negotiation.OfferReply | None:
    """How the neighbour takes the order, where it has a say."""
    player, target = world.player, order.target
    if not world.term or player is None or target is None or target not in NEIGHBOURS[player]:
        return None
    if order.verb is OrderType.ALLIANCE:
        return negotiation.alliance_answer(world, player, target)
    if order.verb is OrderType.PEACE and world.border(player, target).relation is not ALLIANCE:
        return negotiation.peace_answer(world, player, target)
    return None


def treaty_days(world: World, player: int, target: int) -> int:
    at_war = world.border(player, target).relation is WAR
    return relations.POSTWAR_TREATY_DAYS if at_war else relations.OFFERED_TREATY_DAYS


def opinion_change(world: World, player: int, target: int, verb: OrderType) -> int:
    """How far the order would really move opinion, which has its limits."""
    border = world.border(player, target)
    after = border.copy()
    if verb is OrderType.WAR:
        relations.apply_war_opinion(after)
    elif verb is OrderType.PEACE:
        relations.apply_treaty_opinion(after)
    elif verb is OrderType.ALLIANCE:
        after.sway(Cause.ALLIANCE, relations.ALLIANCE_OPINION)
    else:
        after.sway(Cause.TRADE, relations.trade_goodwill(relations.trade_price(world, player)))
    return after.opinion - border.opinion


def apply(world: World, order: Order) -> list[News]:
    before, player, target = world.reported, world.player, order.target
    if order.verb in WHAT_IFS:
        whatif_orders.apply(world, order)
    elif order.verb is OrderType.CHOOSE or player is None:
        _choose(world, target)
    elif order.verb in BUILDING or target is None:
        _build(world, player, order.verb)
    elif order.verb in ANSWERS and (envoy := envoys.sent_by(world, target)):
        (answers.accept if order.verb is OrderType.ACCEPT else answers.refuse)(world, player, envoy)
    elif target not in NEIGHBOURS[player]:
        world.report(NewsKind.NO_BORDER, player, target)
    elif order.verb is OrderType.TRADE:
        _trade(world, player, target)
    elif order.verb is OrderType.WAR:
        _attack(world, player, target)
    else:
        _offer(world, player, target, order)
    if player is not None:
        envoys.recall_outdated(world, player)
    return world.news_since(before)


def _choose(world: World, target: int | None) -> None:
    if target is None:
        others = [nation for nation in range(COUNT) if nation != world.player]
        target = Dice(world.seed, "choice", world.day + world.reported).pick(others)
    world.player = target
    world.report(NewsKind.CHOSEN, target)


def _build(world: World, player: int, verb: OrderType) -> None:
    """What is bought raises the target too, so it lasts."""
    nation, price = world.nations[player], building_price(world, player, verb)
    nation.gold -= price.gold * UNIT
    nation.materials -= price.materials * UNIT
    why = [fact(Factor.COST, *price)]
    if verb is OrderType.RECRUIT:
        nation.army += RECRUITS * UNIT
        nation.army_target += RECRUITS * UNIT
        world.report(NewsKind.RECRUITED, player, amount=RECRUITS, why=why)
    else:
        nation.economy += GROWTH * UNIT
        nation.economy_target += GROWTH * UNIT
        world.report(NewsKind.INVESTED, player, amount=GROWTH, why=why)


def _trade(world: World, player: int, target: int) -> None:
    border, gold = world.border(player, target), relations.trade_price(world, player)
    before = border.opinion
    relations.trade(world, player, target)
    if world.term:
        border.next_trade = world.day + negotiation.TRADE_COOLDOWN
    world.report(NewsKind.TRADE, player, target, gold, [fact(Factor.GOODWILL, before, border.opinion)])


def _attack(world: World, player: int, target: int) -> None:
    why = [fact(Factor.ORDER), fact(Factor.FORCES, *forces(world, player, target))]
    if world.term and world.border(player, target).relation is ALLIANCE:
        world.nations[player].stability -= negotiation.BETRAYAL_STABILITY * UNIT
        keep_in_limits(world.nations[player])
        for other in NEIGHBOURS[player]:
            if other != target:
                world.border(player, other).sway(Cause.BETRAYAL, relations.BETRAYAL_OPINION)
        why.append(fact(Factor.SHAME, negotiation.BETRAYAL_STABILITY, relations.BETRAYAL_OPINION))
    relations.declare_war(world, player, target, why)


def _offer(world: World, player: int, target: int, order: Order) -> None:
    why: list[Reason] = [fact(Factor.ORDER)]
    if reply := answer(world, order):
        gift = (
            [(Factor.GIFT, reply.price // negotiation.GOLD_PER_POINT, reply.price, 0)] if reply.price else []
        )
        why += with_verdict(reply.reasons + gift, reply.needed)
        relations.pay(world, player, target, reply.price)
    elif world.border(player, target).relation is WAR:
        why += front(world, player, target)
    else:
        why.append(fact(Factor.FORCES, *forces(world, player, target)))
    if order.verb is OrderType.PEACE:
        relations.sign_treaty(world, player, target, treaty_days(world, player, target), why)
    else:
        relations.form_alliance(world, player, target, why)
