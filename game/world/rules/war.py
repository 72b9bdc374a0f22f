"""One day of a war: the score, plunder, captures, and how the war ends."""

from game.core.dice import Dice
from game.world.rules.atlas import NATIONS, NEIGHBOURS, PAIRS
from game.world.rules.economy import keep_in_limits
from game.world.rules.news import Factor, NewsKind, Reason, fact
from game.world.rules.order_types import OrderType
from game.world.rules.relations import SIMULATED_TREATY_DAYS, sign_treaty
from game.world.rules.state import ALLIANCE, UNIT, WAR, Cause, World, clamp, share

WINNING = 50
DECISIVE = 100
DESTABILISED = 25
LONGEST_WAR = 150
SHORTEST_WAR = 20
FASTEST_GAIN = 4 * UNIT

PLUNDER_CHANCE = 6
PLEA_CHANCE = 6
COLLAPSE_CHANCE = 10
UPRISING_ODDS = 140
LOOT_GOLD = 20
LOOT_MATERIALS = 12
ARMY_LOSS = 3
ECONOMY_LOSS = 2
LAND_OPINION = -20


def strength(world: World, nation: int, enemy: int | None = None) -> int:
    """Returns its army plus a quarter of each ally's, minus 15% for each war with someone else."""
    nations, borders = world.nations, world.borders
    force = nations[nation].army
    percent = 100 if nations[nation].territory else 125  # The occupied fight for their homes.
    for other, at in NEIGHBOURS[nation].items():
        if other != enemy:
            relation = borders[at].relation
            if relation is ALLIANCE:
                force += nations[other].army // 4
            elif relation is WAR:
                percent -= 15
    return force * percent // (100 * UNIT)


def forces(world: World, nation: int, enemy: int) -> tuple[int, int]:
    return strength(world, nation, enemy), strength(world, enemy, nation)


def daily_gain(own: int, theirs: int) -> int:
    """What a day adds to the war score, before luck."""
    return clamp(share(own - theirs, 10 * UNIT, own + theirs), -FASTEST_GAIN, FASTEST_GAIN)


def fight(world: World, at: int, dice: Dice) -> None:
    border = world.borders[at]
    attacker = border.attacker
    defender = sum(PAIRS[at]) - attacker
    attack, defence = forces(world, attacker, defender)
    gain = daily_gain(attack, defence) + dice.between(-3 * UNIT, 3 * UNIT)
    border.score = clamp(border.score + gain, -DECISIVE * UNIT, DECISIVE * UNIT)
    for side, against in ((attacker, defence), (defender, attack)):
        world.nations[side].army -= against * 3
        world.nations[side].economy -= 30
    winner, loser = (attacker, defender) if border.score >= 0 else (defender, attacker)
    lead = border.lead(winner)
    if lead >= DECISIVE or (lead >= WINNING and dice.chance(PLUNDER_CHANCE)):
        _plunder(world, winner, loser)
    keep_in_limits(world.nations[attacker])
    keep_in_limits(world.nations[defender])
    if ending := _ending(world, winner, loser, dice):
        why = [ending, *front(world, winner, loser)]
        if lead >= DECISIVE and world.nations[loser].territory:
            _capture(world, winner, loser, why)
        sign_treaty(world, winner, loser, SIMULATED_TREATY_DAYS, why)


def front(world: World, nation: int, enemy: int) -> list[Reason]:
    """Returns the war's score, the two strengths and its length, from this nation's side."""
    border = world.border(nation, enemy)
    return [
        fact(Factor.SCORE, border.lead(nation)),
        fact(Factor.FORCES, *forces(world, nation, enemy)),
        fact(Factor.LENGTH, world.day - border.since),
    ]


def _ending(world: World, winner: int, loser: int, dice: Dice) -> Reason | None:
    border = world.border(winner, loser)
    lead, length = border.lead(winner), world.day - border.since
    if lead >= DECISIVE:
        return fact(Factor.DECISIVE, DECISIVE)
    if world.is_banned(OrderType.NO_TREATY, winner, loser):
        return None
    if length >= LONGEST_WAR:
        return fact(Factor.EXHAUSTION, length)
    if length < SHORTEST_WAR:
        return None
    # Whether to spare a beaten enemy is the winner's choice, so it is never made for the player.
    if lead >= WINNING and not world.is_led(winner) and dice.chance(PLEA_CHANCE):
        return fact(Factor.PLEA, WINNING, PLEA_CHANCE)
    shakiest = min(world.nations[winner].stability, world.nations[loser].stability) // UNIT
    if shakiest < DESTABILISED and dice.chance(COLLAPSE_CHANCE):
        return fact(Factor.COLLAPSE, shakiest, DESTABILISED)
    return None


def _plunder(world: World, winner: int, loser: int) -> None:
    victor, victim = world.nations[winner], world.nations[loser]
    gold = min(LOOT_GOLD, victim.gold // UNIT)
    materials = min(LOOT_MATERIALS, victim.materials // UNIT)
    why = [
        fact(Factor.BREAKTHROUGH, world.border(winner, loser).lead(winner), WINNING),
        fact(Factor.LOSSES, ARMY_LOSS, ECONOMY_LOSS),
        fact(Factor.LOOT, gold, materials),
    ]
    victim.army -= ARMY_LOSS * UNIT
    victim.economy -= ECONOMY_LOSS * UNIT
    victim.gold -= gold * UNIT
    victor.gold += gold * UNIT
    victim.materials -= materials * UNIT
    victor.materials += materials * UNIT
    world.report(NewsKind.PLUNDER, winner, loser, gold, why)


def _capture(world: World, winner: int, loser: int, why: list[Reason]) -> None:
    world.nations[winner].territory += 1
    world.nations[loser].territory -= 1
    world.border(winner, loser).sway(Cause.LAND, LAND_OPINION)
    world.report(NewsKind.CAPTURE, winner, loser, world.nations[loser].territory, why)


def rise_up(world: World, occupied: int, dice: Dice) -> None:
    """An occupied nation may win land back from the nation that holds the most land for its Stability."""
    if not dice.chance(1, UPRISING_ODDS):
        return
    nations = world.nations
    holders = [other for other in NATIONS if nations[other].territory > 1]
    near = [other for other in holders if other in NEIGHBOURS[occupied]]
    holder = max(near or holders, key=lambda at: nations[at].territory * 100 * UNIT // nations[at].stability)
    why = [fact(Factor.HOLDINGS, nations[holder].territory, nations[holder].stability // UNIT)]
    nations[holder].territory -= 1
    nations[occupied].territory += 1
    world.report(NewsKind.UPRISING, occupied, holder, why=why)
