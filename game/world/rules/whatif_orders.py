"""What "What if?" may change: the luck, and things that do not happen.

Both are orders, so a branch is saved, shared and replayed like any other game.
"""

from game.world.rules.atlas import NEIGHBOURS, YEAR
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
    """The order that, given the day before, keeps this from happening.

    None for what the player ordered, and for the peace that follows a decisive victory.
    """
    settled = any(factor in (Factor.ORDER, Factor.DECISIVE) for factor, *_ in news.reasons)
    if settled or news.kind not in _UNDONE_BY or news.by is None:
        return None
    return Order(_UNDONE_BY[news.kind], news.to, number=news.by)


def is_possible(order: Order) -> bool:
    return order.verb is OrderType.LUCK or (
        order.target is not None and order.number in NEIGHBOURS[order.target]
    )


def apply(world: World, order: Order) -> None:
    """Makes no news, so that the chronicles of two branches differ only by what happens in them."""
    fate = world.fate or WhatIfChanges()
    if order.verb is OrderType.LUCK or order.target is None:
        world.fate = WhatIfChanges(order.number, fate.bans)
        return
    pairs = [(order.number, order.target)]
    if order.verb is not OrderType.NO_WAR:
        pairs.append((order.target, order.number))
    kept = [
        ban
        for ban in fate.bans
        if ban.until >= world.day and not any(ban.bars(order.verb, *p) for p in pairs)
    ]
    added = [Ban(order.verb, by, to, world.day + BAN_DAYS[order.verb]) for by, to in pairs]
    world.fate = WhatIfChanges(fate.luck, (*kept, *added))
