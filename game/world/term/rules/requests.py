"""When a neighbour can send an envoy, and what the envoy asks for or offers."""

from dataclasses import replace

from game.core.dice import Dice
from game.world.rules import temperaments
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import gold_income
from game.world.rules.scenario import Request
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, UNIT, WAR, Envoy, World, clamp, share
from game.world.rules.war import forces, strength
from game.world.term.rules import negotiation
from game.world.term.rules.difficulty import difficulty_rules
from game.world.term.rules.influence import Stake

WAITS_DAYS = 12
HIGHEST_ALLIANCE_PRICE = 250
"""A neighbour that would ask no more than this for an alliance may offer one at half the price."""
DAYS_BEFORE_PEACE = 10
"""The enemy offers peace only after this many days of war."""
LEAST_GOLD = 15


def make_envoy(world: World, player: int, sender: int, errand: Request, dice: Dice) -> Envoy | None:
    """Returns the envoy that the neighbour would send with this request today, or None if it would not."""
    relation, leaves = world.border(player, sender).relation, world.day + WAITS_DAYS
    others = [other for other in NEIGHBOURS[player] if other != sender]
    match errand:
        case Request.ALLIANCE if relation in (NEUTRAL, PEACE):
            price = negotiation.alliance_reply(world, player, sender).price
            if price <= HIGHEST_ALLIANCE_PRICE:
                strongest = max(others, key=lambda at: strength(world, at))
                return Envoy(errand, sender, leaves, price // 2, strongest)
        case Request.PEACE if relation is WAR:
            border = world.border(player, sender)
            if world.day - border.since >= DAYS_BEFORE_PEACE:
                return Envoy(errand, sender, leaves, _peace_terms(world, player, sender))
        case Request.CALL_TO_ARMS if relation is ALLIANCE:
            if enemies := world.partners(sender, WAR):
                return Envoy(errand, sender, leaves, about=max(enemies, key=lambda at: strength(world, at)))
        case Request.TRIBUTE if relation in (NEUTRAL, ALLIANCE):
            own, theirs = forces(world, sender, player)
            if own > theirs or temperaments.of(world, sender) in temperaments.GREEDY or _may_bluff(world):
                days = difficulty_rules(world).tribute_days * dice.between(70, 130) // 100
                return Envoy(errand, sender, leaves, _days_of_income(world, player, days))
        case Request.RIVALRY if relation is not WAR:
            rival = max(others, key=lambda other: world.border(player, other).opinion)
            gift = min(_days_of_income(world, player, dice.between(30, 80)), _treasury(world, sender))
            if world.border(player, rival).relation is not WAR:
                return Envoy(errand, sender, leaves, -gift, rival)
    return None


def _may_bluff(world: World) -> bool:
    """With Influence, even a weak neighbour asks for Gold if no other has come on the due day."""
    return world.mode.influence and world.court is not None and world.day > world.court.next_envoy


def with_stake(world: World, player: int, envoy: Envoy, stake: Stake) -> Envoy:
    """Returns the envoy with the stake's Influence and Gold. The state of a war still sets its price."""
    gold = _days_of_income(world, player, stake.days)
    if envoy.errand is Request.RIVALRY:
        return replace(envoy, gold=-min(gold, _treasury(world, envoy.sender)), stake=-stake.influence)
    return replace(envoy, gold=envoy.gold if envoy.errand is Request.PEACE else gold, stake=stake.influence)


def is_still_valid(world: World, player: int, envoy: Envoy) -> bool:
    relation = world.border(player, envoy.sender).relation
    if envoy.errand is Request.PEACE:
        return relation is WAR
    if envoy.errand is Request.CALL_TO_ARMS:
        return relation is ALLIANCE and envoy.about in world.partners(envoy.sender, WAR)
    if envoy.errand is Request.TRIBUTE:
        return relation in (NEUTRAL, ALLIANCE)
    return relation is not WAR and (envoy.errand is Request.RIVALRY or relation is not ALLIANCE)


def _peace_terms(world: World, player: int, enemy: int) -> int:
    """Returns the Gold that the player pays for peace. It is negative if the enemy is doing worse."""
    own, theirs = forces(world, enemy, player)
    upper_hand = world.border(player, enemy).lead(enemy) + share(own - theirs, 100, own + theirs)
    return clamp(upper_hand, -min(100, _treasury(world, enemy)), 100)


def _days_of_income(world: World, player: int, days: int) -> int:
    """Returns that many days of the player's income, ignoring what a full treasury loses."""
    return max(LEAST_GOLD, gold_income(replace(world.nations[player], gold=0)) * days // UNIT)


def _treasury(world: World, nation: int) -> int:
    return world.nations[nation].gold // UNIT
