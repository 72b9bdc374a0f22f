"""The reader bot's plan in a Mandate with Influence. It uses only figures that the page shows a player."""

from collections.abc import Iterator
from dataclasses import replace

from game.world.measure import tactics
from game.world.rules import ai, temperaments
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import gold_income
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, Envoy, World
from game.world.rules.war import forces
from game.world.term.rules import aims, answers, building, envoys, influence

# The bot's value of each thing, in Gold.
_SOLDIER = 3
_WAR = 250
_ALLY = 80
_OPINION = 1

_RESERVE_DAYS = 80
_USUAL_SPARE_DAYS = 35
_CUSHION = 5
_CHEAP = 40
_POINT_DAYS = ((-1, 15), (0, 30), (5, 50))
"""Pairs of (least, days). If the bot needs more than `least` from each envoy, it values Influence at `days`.

That is the value of one point, in days of its income.
"""


def _income(world: World, me: int) -> float:
    return gold_income(replace(world.nations[me], gold=0)) / UNIT


def _needed_from_each(world: World, me: int) -> float:
    """Returns the Influence that it still needs from each envoy, beyond what its allies add."""
    missing = tactics.goal(world, Aim.INFLUENCE) - aims.figure(world, me, Aim.INFLUENCE)
    left = influence.envoys_to_come(world) + len(envoys.waiting(world))
    return missing / left - influence.from_allies(world, me) if left else 0


def _spare_days(world: World, me: int) -> float:
    """Returns the days of income that each later envoy could have, once the Economy aim is paid for."""
    economy, income = aims.figure(world, me, Aim.ECONOMY), _income(world, me)
    steps = range(economy, tactics.goal(world, Aim.ECONOMY), building.GROWTH)
    gold = world.nations[me].gold // UNIT - sum(building.invest_price(at).gold for at in steps)
    return (gold / income + world.last_day - world.day) / (1 + influence.envoys_to_come(world))


def _point_worth(world: World, me: int) -> float:
    """Returns the Gold that a point of Influence is worth: more if it needs many, or has Gold to spare."""
    needed = _needed_from_each(world, me)
    days = max((days for least, days in _POINT_DAYS if needed > least), default=0)
    return _income(world, me) * days * min(3, max(1, _spare_days(world, me) / _USUAL_SPARE_DAYS))


def weighs(world: World, me: int, envoy: Envoy) -> bool:
    """Accepts if that leaves it better off than refusing."""
    point = _point_worth(world, me)
    if not influence.envoys_to_come(world):
        point = _WAR if 0 < _needed_from_each(world, me) <= abs(envoy.stake) else 0
    worths = []
    for accepted in (True, False):
        after, odds = answers.preview(world, me, envoy, accepted)
        gain = influence.earned(world, me, envoy, accepted)
        worths.append(_worth(world, after, me) + point * gain - odds * _WAR // 100)
    return worths[0] > worths[1]


def _wanted_allies(world: World, me: int) -> list[int]:
    return [] if world.partners(me, ALLIANCE) else tactics.by_alliance_price(world, me)[:1]


def _worth(world: World, after: World, me: int) -> int:
    nation, friends = after.nations[me], world.partners(me, ALLIANCE) + _wanted_allies(world, me)
    worth = (nation.gold + _SOLDIER * nation.army) // UNIT - _WAR * len(after.partners(me, WAR))
    worth += min(_ALLY, 20 * influence.envoys_to_come(world)) * influence.from_allies(after, me)
    for other in NEIGHBOURS[me]:
        matters = other in friends or ai.threat(world, other, me) > 1
        worth += after.border(me, other).opinion * _OPINION // (1 if matters else 4)
    return worth


def plan(world: World, me: int) -> Iterator[Order]:
    """Yields every order but the answers to envoys."""
    for enemy in world.partners(me, WAR):
        own, theirs = forces(world, me, enemy)
        cheap = tactics.price(world, OrderType.PEACE, enemy) <= _CHEAP
        if cheap or (own < theirs and world.border(me, enemy).lead(me) < -25):
            yield Order(OrderType.PEACE, enemy, paid=True)
    if envoys.waiting(world) or world.partners(me, WAR):
        return  # It saves up for what the envoy or the enemy asks.
    if not world.nations[me].territory:
        yield from tactics.conquer(world, me)
        yield Order(OrderType.RECRUIT)
    for other in world.partners(me, NEUTRAL):
        if ai.threat(world, other, me) == ai.HIGH_THREAT:
            yield Order(OrderType.TRADE, other)
    if influence.envoys_to_come(world) > 2 and _needed_from_each(world, me) > 1:
        fair = max(_CHEAP, _point_worth(world, me) * influence.envoys_to_come(world) / 3)
        for other in _wanted_allies(world, me):
            if tactics.price(world, OrderType.ALLIANCE, other) <= fair:
                yield Order(OrderType.ALLIANCE, other, paid=True)
            yield Order(OrderType.TRADE, other)
    allies = world.partners(me, ALLIANCE)
    needs_ally = len(allies) == 1 and influence.envoys_to_come(world) and _needed_from_each(world, me) > 0
    for ally in allies if needs_ally else ():
        if world.border(me, ally).opinion < temperaments.lowest_ally_opinion(world, ally) + _CUSHION:
            yield Order(OrderType.TRADE, ally)
    built = tactics.is_met(world, Aim.ECONOMY)
    reserve = int(_RESERVE_DAYS * _income(world, me)) if influence.envoys_to_come(world) else 0
    if built and not tactics.is_met(world, Aim.INFLUENCE):
        reserve *= 2
    yield from tactics.build(world, me, OrderType.RECRUIT if built else OrderType.INVEST, reserve)
