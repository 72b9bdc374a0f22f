"""Recruit and Invest: the orders that buy Army and Economy."""

from typing import NamedTuple

from game.world.rules.news import Factor, NewsKind, fact
from game.world.rules.order_types import OrderType
from game.world.rules.state import UNIT, World

RECRUITS = 5
GROWTH = 3


class Price(NamedTuple):
    gold: int
    materials: int


def recruit_price(army: int) -> Price:
    return Price(15 + army // 2, 30)


def invest_price(economy: int) -> Price:
    return Price(20 + economy, 15 + economy // 2)


def building_price(world: World, player: int, verb: OrderType) -> Price:
    nation = world.nations[player]
    if verb is OrderType.RECRUIT:
        return recruit_price(nation.army // UNIT)
    return invest_price(nation.economy // UNIT)


def build(world: World, player: int, verb: OrderType) -> None:
    """Raises the stat, and also its target, so that the gain does not fade."""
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
