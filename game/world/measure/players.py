"""Bots that play a Mandate or a scenario."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.core.session import Session
from game.world.measure import recipes, tactics
from game.world.measure.reader import reader
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import BUILDING, DIPLOMACY, Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, WAR, Setup, World
from game.world.simulation import RULES
from game.world.term.rules import envoys
from game.world.whatif.log import WorldSession

Plan = Callable[[World, int], Iterator[Order]]
"""Yields the orders that it would like to give, best first."""


class Player(NamedTuple):
    plan: Plan
    looks_every: int = tactics.TURN_DAYS
    """The number of days between the bot's turns."""
    orders: int = 1
    """The most orders that it gives in one turn."""


def repeating(verb: OrderType, world: World, me: int) -> Iterator[Order]:
    """Gives one type of order whenever it is allowed, to the weakest neighbour first, at any price."""
    if verb in BUILDING:
        yield Order(verb)
        return
    for other in sorted(NEIGHBOURS[me], key=lambda other: world.nations[other].army):
        yield Order(verb, other, paid=True)


def _build(world: World, me: int, verb: OrderType) -> Iterator[Order]:
    return tactics.build(world, me, verb, 30 if world.last_day - world.day > 60 else 0)


def peaceful(world: World, me: int) -> Iterator[Order]:
    """Never attacks: goes for economy, stability and allies, then spends what is left on the army."""
    yield from tactics.leave_lost_wars(world, me)
    yield from tactics.court(world, me)
    yield from _build(
        world, me, OrderType.RECRUIT if tactics.is_met(world, Aim.ECONOMY, 2) else OrderType.INVEST
    )


def warlike(world: World, me: int) -> Iterator[Order]:
    """Never allies: arms, takes land from weaker neighbours, then invests."""
    yield from tactics.leave_lost_wars(world, me)
    if not tactics.is_met(world, Aim.TERRITORY):
        yield from tactics.conquer(world, me)
    arming = not tactics.is_met(world, Aim.ARMY, 2) and not world.partners(me, WAR)
    yield from _build(world, me, OrderType.RECRUIT if arming else OrderType.INVEST)


def sensible(world: World, me: int) -> Iterator[Order]:
    """The peaceful plan, but it takes an easy conquest when it is occupied or the chance comes early."""
    early = world.day < world.last_day // 2
    if not world.nations[me].territory or (early and not tactics.is_met(world, Aim.TERRITORY)):
        yield from tactics.conquer(world, me)
    yield from peaceful(world, me)


def recipe(world: World, me: int, answer: OrderType | None = None) -> Iterator[Order]:
    """A fixed plan: leave any war, trade with each neighbour until it allies, recruit to the aim, invest."""
    if answer:
        yield from (Order(answer, envoy.sender) for envoy in envoys.waiting(world))
    yield from (Order(OrderType.PEACE, enemy, paid=True) for enemy in world.partners(me, WAR))
    for other in NEIGHBOURS[me]:
        if world.border(me, other).relation is not ALLIANCE:
            yield Order(OrderType.ALLIANCE, other)
            yield Order(OrderType.TRADE, other)
    yield Order(OrderType.INVEST if tactics.is_met(world, Aim.ARMY) else OrderType.RECRUIT)


PLAYERS = {
    "reader": Player(reader, orders=3),
    "reader, accepts all": Player(partial(reader, judgement=lambda *_: True), orders=3),
    "reader, refuses all": Player(partial(reader, judgement=lambda *_: False), orders=3),
    "recipe": Player(recipe, 15, orders=12),
    "recipe, accepts all": Player(partial(recipe, answer=OrderType.ACCEPT), 15, orders=12),
    "follower": Player(recipes.Recipe().plan, orders=3),
    "sensible": Player(sensible),
    "peaceful": Player(peaceful),
    "warlike": Player(warlike),
    "idle": Player(lambda _world, _me: iter(())),
    **{f"only {verb.name.lower()}": Player(partial(repeating, verb)) for verb in (*DIPLOMACY, *BUILDING)},
}


def play_term(player: Player, setup: Setup) -> WorldSession:
    return play_out(player, Session(RULES, setup))


def play_out(player: Player, session: WorldSession) -> WorldSession:
    world, me = session.state, session.setup.mandate or 0
    while not session.finished:
        for _ in range(player.orders if session.tick % player.looks_every == 0 else 0):
            order = next((order for order in player.plan(world, me) if not session.refusal(order)), None)
            if order is None:
                break
            session.act(order)
        session.step()
    return session
