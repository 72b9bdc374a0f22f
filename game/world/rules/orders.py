"""What the player's orders do. refusals.py says when one cannot be given."""

from game.core.dice import Dice
from game.world.rules import relations, whatif_orders
from game.world.rules.atlas import COUNT, NEIGHBOURS
from game.world.rules.news import Factor, News, NewsKind, Reason, fact
from game.world.rules.order_types import WHAT_IFS, Order, OrderType
from game.world.rules.state import WAR, Cause, World
from game.world.rules.war import forces, front


def treaty_days(world: World, player: int, target: int) -> int:
    at_war = world.border(player, target).relation is WAR
    return relations.POSTWAR_TREATY_DAYS if at_war else relations.OFFERED_TREATY_DAYS


def opinion_change(world: World, player: int, target: int, verb: OrderType) -> int:
    """Returns how much the order would change the opinion, within the opinion's limits."""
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
    elif target is None or target not in NEIGHBOURS[player]:
        world.report(NewsKind.NO_BORDER, player, target)
    elif order.verb is OrderType.TRADE:
        _trade(world, player, target)
    elif order.verb is OrderType.WAR:
        attack(world, player, target, [])
    elif world.border(player, target).relation is WAR:
        sign(world, player, target, order.verb, front(world, player, target))
    else:
        sign(world, player, target, order.verb, [fact(Factor.FORCES, *forces(world, player, target))])
    return world.news_since(before)


def _choose(world: World, target: int | None) -> None:
    if target is None:
        others = [nation for nation in range(COUNT) if nation != world.player]
        target = Dice(world.seed, "choice", world.day + world.reported).pick(others)
    world.player = target
    world.report(NewsKind.CHOSEN, target)


def _trade(world: World, player: int, target: int) -> None:
    border, gold = world.border(player, target), relations.trade_price(world, player)
    before = border.opinion
    relations.trade(world, player, target)
    world.report(NewsKind.TRADE, player, target, gold, [fact(Factor.GOODWILL, before, border.opinion)])


def attack(world: World, player: int, target: int, costs: list[Reason]) -> None:
    why = [fact(Factor.ORDER), fact(Factor.FORCES, *forces(world, player, target)), *costs]
    relations.declare_war(world, player, target, why)


def sign(world: World, player: int, target: int, verb: OrderType, reasons: list[Reason]) -> None:
    """Makes the treaty or the alliance that the player ordered."""
    why = [fact(Factor.ORDER), *reasons]
    if verb is OrderType.PEACE:
        relations.sign_treaty(world, player, target, treaty_days(world, player, target), why)
    else:
        relations.form_alliance(world, player, target, why)
