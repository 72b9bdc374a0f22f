"""Tactics that several bots share. Most yield the orders that they would like to give, best first."""

from collections.abc import Iterator

from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, Envoy, World
from game.world.rules.war import forces
from game.world.term.rules import aims, building, negotiation

TURN_DAYS = 5
"""The days between a bot's turns."""


def goal(world: World, aim: Aim) -> int:
    """Returns the value that the player's own figure must reach, or 0 if there is no such aim."""
    own = (row for row in aims.progress(world) if row.aim is aim and row.nation is None and not row.at_most)
    return max((row.goal for row in own), default=0)


def is_met(world: World, aim: Aim, margin: int = 0) -> bool:
    return world.player is not None and aims.figure(world, world.player, aim) >= goal(world, aim) + margin


def price(world: World, verb: OrderType, other: int) -> int:
    reply = negotiation.reply_to(world, Order(verb, other))
    return reply.price if reply else 0


def leave_lost_wars(world: World, me: int) -> Iterator[Order]:
    for enemy in world.partners(me, WAR):
        own, theirs = forces(world, me, enemy)
        if own < theirs * 11 // 10:
            yield Order(OrderType.PEACE, enemy, paid=True)


def answer(world: World, envoy: Envoy, accepts: bool) -> Iterator[Order]:
    """If it cannot pay for a yes, it saves up, and refuses at its last turn before the envoy leaves."""
    if accepts:
        yield Order(OrderType.ACCEPT, envoy.sender)
    if not accepts or envoy.leaves - world.day < TURN_DAYS:
        yield Order(OrderType.REFUSE, envoy.sender)


def by_alliance_price(world: World, me: int) -> list[int]:
    others = [other for other in NEIGHBOURS[me] if world.border(me, other).relation is not ALLIANCE]
    return sorted(others, key=lambda other: price(world, OrderType.ALLIANCE, other))


def courted(world: World, me: int) -> list[int]:
    """Returns the cheapest neighbours to ally with, as many as the Allies aim still needs."""
    missing = goal(world, Aim.ALLIES) - len(world.partners(me, ALLIANCE))
    return by_alliance_price(world, me)[: max(0, missing)]


def court(world: World, me: int) -> Iterator[Order]:
    """Trades with the wanted allies until an alliance is cheap or time is short, and then buys it."""
    late = world.last_day - world.day < 40
    for other in courted(world, me):
        if late or price(world, OrderType.ALLIANCE, other) <= 20:
            yield Order(OrderType.ALLIANCE, other, paid=True)
        yield Order(OrderType.TRADE, other)


def build(world: World, me: int, verb: OrderType, reserve: int) -> Iterator[Order]:
    """Builds while keeping some gold in hand, and buys the materials that are lacking."""
    if world.nations[me].gold // UNIT >= building.building_price(world, me, verb).gold + reserve:
        yield Order(verb)
        yield from (Order(OrderType.TRADE, other) for other in NEIGHBOURS[me])


def conquer(world: World, me: int) -> Iterator[Order]:
    if world.partners(me, WAR) or world.nations[me].stability < 40 * UNIT:
        return
    for other in world.partners(me, NEUTRAL):
        own, theirs = forces(world, me, other)
        if world.nations[other].territory and own >= theirs * 3 // 2:
            yield Order(OrderType.WAR, other)
