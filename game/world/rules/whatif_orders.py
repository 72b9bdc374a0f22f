"""What if changes the luck or bans an event by an order, so a changed game replays like any other."""

from game.world.rules.atlas import YEAR
from game.world.rules.news import Factor, News, NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Ban, WhatIfChanges, World

BAN_DAYS = {OrderType.NO_WAR: 3 * YEAR, OrderType.NO_ALLIANCE: 3 * YEAR, OrderType.NO_TREATY: 60}

_UNDONE_BY = {
    NewsKind.DECLARATION: OrderType.NO_WAR,
    NewsKind.ALLIANCE: OrderType.NO_ALLIANCE,
    NewsKind.TREATY: OrderType.NO_TREATY,
}


def order_to_prevent(news: News) -> Order | None:
    """Returns the ban that prevents this news if given the day before.

    Returns None if no ban could, as when the player ordered it or a war was won outright.
    """
    settled = any(factor in (Factor.ORDER, Factor.DECISIVE) for factor, *_ in news.reasons)
    if settled or news.kind not in _UNDONE_BY or news.by is None:
        return None
    return Order(_UNDONE_BY[news.kind], news.to, number=news.by)


def apply(world: World, order: Order) -> None:
    """Reports no news, so that two worlds' chronicles differ only by what happens in them."""
    fate = world.fate or WhatIfChanges()
    if order.verb is OrderType.LUCK or order.target is None:
        world.fate = WhatIfChanges(order.number, fate.bans)
        return
    pairs = [(order.number, order.target)]
    if order.verb is not OrderType.NO_WAR:
        pairs.append((order.target, order.number))
    current = [ban for ban in fate.bans if ban.until >= world.day]
    kept = [ban for ban in current if not any(ban.bars(order.verb, *pair) for pair in pairs)]
    added = [Ban(order.verb, by, to, world.day + BAN_DAYS[order.verb]) for by, to in pairs]
    world.fate = WhatIfChanges(fate.luck, (*kept, *added))
