"""The bot that reacts to threats and envoys. It uses only figures that the page shows a player."""

from collections.abc import Callable, Iterator

from game.world.measure import diplomat, tactics
from game.world.rules import ai, temperaments
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, Envoy, World
from game.world.rules.war import forces
from game.world.term.rules import aims, answers, building, envoys

Judgement = Callable[[World, int, Envoy], bool]

# The bot's value of each thing, in Gold.
_SOLDIER = 4
_STABILITY = 4
_NEEDED_ALLY = 120
_SPARE_ALLY = 20
_LOST_WAR = 200
_WON_WAR = 100
_OPINION = 2
"""The price of a point by trade. It counts a quarter with a neighbour that is no friend or threat."""

_RESERVE = 50
_CUSHION = 15
_CHEAP = 30


def weighs(world: World, me: int, envoy: Envoy) -> bool:
    """Accepts if that leaves it better off than refusing."""
    if world.mode.influence:
        return diplomat.weighs(world, me, envoy)
    worths = []
    for accepted in (True, False):
        after, odds = answers.preview(world, me, envoy, accepted)
        worths.append(_worth(world, after, me) - odds * _LOST_WAR // 100)
    return worths[0] > worths[1]


def _worth(world: World, after: World, me: int) -> int:
    nation, allies = after.nations[me], len(after.partners(me, ALLIANCE))
    needed = min(allies, tactics.goal(world, Aim.ALLIES))
    worth = (nation.gold + _SOLDIER * nation.army + _STABILITY * nation.stability) // UNIT
    worth += _NEEDED_ALLY * needed + _SPARE_ALLY * (allies - needed)
    friends = world.partners(me, ALLIANCE) + tactics.courted(world, me)
    for other in NEIGHBOURS[me]:
        matters = other in friends or ai.threat(world, other, me) > 1
        worth += after.border(me, other).opinion * _OPINION // (1 if matters else 4)
        if after.border(me, other).relation is WAR:
            worth += _WON_WAR if _is_worth_fighting(world, me, other) else -_LOST_WAR
    return worth


def _is_worth_fighting(world: World, me: int, enemy: int) -> bool:
    own, theirs = forces(world, me, enemy)
    return (
        own >= theirs * 5 // 4
        and world.nations[enemy].territory > 0
        and not tactics.is_met(world, Aim.TERRITORY)
    )


def reader(world: World, me: int, judgement: Judgement = weighs) -> Iterator[Order]:
    if world.mode.influence:
        for envoy in envoys.waiting(world):
            yield from tactics.answer(world, envoy, judgement(world, me, envoy))
        yield from diplomat.plan(world, me)
        return
    for envoy in envoys.waiting(world):
        yield Order(OrderType.ACCEPT if judgement(world, me, envoy) else OrderType.REFUSE, envoy.sender)
    for enemy in world.partners(me, WAR):
        if not _is_worth_fighting(world, me, enemy):
            yield Order(OrderType.PEACE, enemy, paid=True)
    if envoys.waiting(world):
        return  # It saves up for what the envoy asks.
    yield from _guard(world, me)
    if not world.nations[me].territory:
        yield from tactics.conquer(world, me)
    yield from tactics.court(world, me)
    yield from _build(world, me)


def _guard(world: World, me: int) -> Iterator[Order]:
    """Improves opinion with the neighbours that may attack, and with the allies that may leave."""
    for other in world.partners(me, NEUTRAL):
        if ai.threat(world, other, me) == ai.HIGH_THREAT:
            if tactics.price(world, OrderType.PEACE, other) <= _CHEAP:
                yield Order(OrderType.PEACE, other, paid=True)
            yield Order(OrderType.TRADE, other)
    allies = sorted(world.partners(me, ALLIANCE), key=lambda ally: -world.border(me, ally).opinion)
    for ally in allies[: tactics.goal(world, Aim.ALLIES)]:
        if world.border(me, ally).opinion < temperaments.lowest_ally_opinion(world, ally) + _CUSHION:
            yield Order(OrderType.TRADE, ally)


def _build(world: World, me: int) -> Iterator[Order]:
    """Builds toward the cheaper of the Army and Economy aims first, and then toward the other."""

    def cost(verb: OrderType, aim: Aim, gain: int) -> int:
        missing = tactics.goal(world, aim) + 2 - aims.figure(world, me, aim)
        return -(-missing // gain) * building.building_price(world, me, verb).gold

    costs = {
        OrderType.RECRUIT: cost(OrderType.RECRUIT, Aim.ARMY, building.RECRUITS),
        OrderType.INVEST: cost(OrderType.INVEST, Aim.ECONOMY, building.GROWTH),
    }
    verb = min((verb for verb in costs if costs[verb] > 0), key=costs.__getitem__, default=OrderType.INVEST)
    yield from tactics.build(world, me, verb, _RESERVE if world.last_day - world.day > 60 else 0)
