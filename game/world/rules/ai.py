"""How computer nations decide. A decision adds up a list of reasons, and the news stores that list."""

from collections.abc import Sequence

from game.core.dice import Dice
from game.world.rules import relations, temperaments
from game.world.rules.atlas import NEIGHBOURS, PAIRS
from game.world.rules.economy import keep_in_limits
from game.world.rules.news import Factor, NewsKind, Reason, fact, total, with_verdict
from game.world.rules.order_types import OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, Cause, World, clamp, share
from game.world.rules.war import forces, rise_up, strength

WAR_NEEDS = 75
WAR_DIE = 20
HIGH_THREAT = 3
ALLIANCE_NEEDS = 40
ALLIANCE_DIE = 20
NEW_ALLIANCE_DAYS = 180

WEALTHY = 150
SUPPORT_GOLD = 25
SUPPORT_ARMY = 3
SUPPORT_OPINION = 3


def take_turn(world: World, nation: int, dice: Dice) -> None:
    """A nation considers war on its most tempting neighbour. If it declares none, it may seek an ally."""
    if not world.nations[nation].territory:
        rise_up(world, nation, dice)
    if world.is_led(nation) or _consider_war(world, nation, dice):
        return
    other = dice.pick(tuple(NEIGHBOURS[nation]))
    if world.is_led(other):
        if world.mode.diplomacy and dice.chance(25) and world.border(nation, other).relation is ALLIANCE:
            _consider_leaving(world, nation, other)
    elif dice.chance(25):
        _consider_friendship(world, nation, other, dice)


def _general_reasons(world: World, nation: int) -> list[Reason]:
    """Returns the reasons for war that are the same for every target."""
    home = world.nations[nation]
    stability, economy = home.stability // UNIT, home.economy // UNIT
    fronts = len(world.partners(nation, WAR))
    abroad = world.count(WAR) - fronts
    weary = max(0, home.rested - world.day)
    return [
        (Factor.STABILITY, share(stability - 50, 1, 3), stability, 0),
        (Factor.ECONOMY, share(economy - 50, 1, 5), economy, 0),
        (Factor.FRONTS, -30 * fronts, fronts, 0),
        (Factor.WEARINESS, -(weary // 4), weary, 0),
        (Factor.WARS_ABROAD, -4 * abroad, abroad, 0),
        (Factor.CALM, min(70, world.calm * 3 // 2), world.calm, 0),
    ]


def war_case(world: World, nation: int, target: int, general: Sequence[Reason] = ()) -> list[Reason] | None:
    """Returns the reasons to attack, without the die roll, or None if the nation cannot attack."""
    own, theirs = forces(world, nation, target)
    if own <= theirs or world.is_banned(OrderType.NO_WAR, nation, target):
        return None
    general = general or _general_reasons(world, nation)
    held, land = world.nations[nation].territory, world.nations[target].territory
    opinion = world.border(nation, target).opinion
    return [
        (Factor.STRENGTH, min(30, 50 * (own - theirs) // theirs), own, theirs),
        *general[:2],
        (Factor.OPINION, share(opinion, -1, 2), opinion, 0),
        (Factor.LAND, clamp(8 * (land - held), -24, 24) if land else -24, held, land),
        *general[2:],
        *temperaments.for_war(world, nation, target),
    ]


def motives(case: list[Reason]) -> list[Reason]:
    """Leaves out the worldwide reasons, which affect when a war starts but not who fights it."""
    return [reason for reason in case if reason[0] not in (Factor.CALM, Factor.WARS_ABROAD)]


def attack_odds(case: list[Reason] | None) -> int:
    """Returns the percentage chance that a nation with these reasons declares war on its turn."""
    if case is None:
        return 0
    return clamp(total(case) + WAR_DIE - WAR_NEEDS + 1, 0, WAR_DIE) * 100 // WAR_DIE


def threat(world: World, nation: int, target: int) -> int:
    """Returns how much the nation threatens the target, from 0 (it cannot attack) to HIGH_THREAT."""
    case = war_case(world, nation, target)
    if case is None:
        return 0
    motive = total(motives(case))
    return 1 + (motive >= 15) + (motive >= 30)


def awaits_answer(world: World, nation: int, target: int) -> bool:
    """Whether the nation's envoy is waiting for the target's answer. It does not attack meanwhile."""
    envoys = world.court.envoys if world.court and target == world.player else ()
    return any(envoy.sender == nation for envoy in envoys)


def _consider_war(world: World, nation: int, dice: Dice) -> bool:
    general, targets = _general_reasons(world, nation), world.partners(nation, NEUTRAL)
    if world.player in targets and awaits_answer(world, nation, world.player):
        targets.remove(world.player)
    cases = {other: case for other in targets if (case := war_case(world, nation, other, general))}
    if not cases:
        return False
    target = max(cases, key=lambda other: total(cases[other]))
    roll = dice.between(1, WAR_DIE)
    case = [*cases[target], (Factor.CHANCE, roll, roll, WAR_DIE)]
    if total(case) < WAR_NEEDS:
        return False
    relations.declare_war(world, nation, target, with_verdict(case, WAR_NEEDS))
    return True


def alliance_case(world: World, nation: int, partner: int) -> list[Reason]:
    """Returns the nation's reasons to ally with the partner, without the die roll."""
    opinion = world.border(nation, partner).opinion
    own = strength(world, nation)
    rival = max(strength(world, other) for other in NEIGHBOURS[nation] if other != partner)
    ties = len(world.partners(nation, ALLIANCE)) + len(world.partners(partner, ALLIANCE))
    blocs = world.count(ALLIANCE)
    wars = len(world.partners(partner, WAR))
    return [
        (Factor.OPINION, opinion, opinion, 0),
        (Factor.DANGER, clamp((rival - own) // 3, 0, 15), rival, own),
        (Factor.ENTANGLEMENT, -8 * ties, ties, 0),
        (Factor.BLOCS, -2 * blocs, blocs, 0),
        (Factor.PARTNER_AT_WAR, -10 * wars, wars, 0),
        *temperaments.for_alliance(world, nation),
    ]


def wants_to_leave(world: World, nation: int, ally: int) -> bool:
    """Whether the nation will leave this alliance the next time that it considers it."""
    border = world.border(nation, ally)
    return (
        border.opinion < temperaments.lowest_ally_opinion(world, nation)
        and world.day - border.since >= NEW_ALLIANCE_DAYS
    )


def _consider_leaving(world: World, nation: int, ally: int) -> None:
    if wants_to_leave(world, nation, ally):
        soured = fact(
            Factor.SOURED, world.border(nation, ally).opinion, temperaments.lowest_ally_opinion(world, nation)
        )
        relations.leave_alliance(world, nation, ally, [soured])


def _consider_friendship(world: World, nation: int, other: int, dice: Dice) -> None:
    border = world.border(nation, other)
    if border.relation is ALLIANCE:
        _consider_leaving(world, nation, other)
    elif border.relation is NEUTRAL:
        roll = dice.between(1, ALLIANCE_DIE)
        case = [*alliance_case(world, nation, other), (Factor.CHANCE, roll, roll, ALLIANCE_DIE)]
        if total(case) >= ALLIANCE_NEEDS and not world.is_banned(OrderType.NO_ALLIANCE, nation, other):
            relations.form_alliance(world, nation, other, with_verdict(case, ALLIANCE_NEEDS))
        elif _can_trade(world, nation, other) and dice.chance(6):
            relations.trade(world, nation, other)


def _can_trade(world: World, buyer: int, seller: int) -> bool:
    return world.nations[buyer].gold >= WEALTHY * UNIT and world.nations[seller].materials >= 100 * UNIT


def support(world: World, at: int, dice: Dice) -> None:
    """Sometimes a wealthy ally pays for the weaker one's troops, and more often during a war."""
    roll = dice.below(200)
    if roll >= 10:
        return
    weaker, stronger = sorted(PAIRS[at], key=lambda nation: world.nations[nation].army)
    giver, taker = world.nations[stronger], world.nations[weaker]
    at_war = bool(world.partners(weaker, WAR))
    if world.is_led(stronger) or giver.gold < WEALTHY * UNIT or (roll and not at_war):
        return
    if at_war or world.is_led(weaker):
        why = [fact(Factor.AID, giver.gold // UNIT, WEALTHY), fact(Factor.COST, SUPPORT_GOLD)]
        world.report(NewsKind.SUPPORT, stronger, weaker, SUPPORT_ARMY, why)
    giver.gold -= SUPPORT_GOLD * UNIT
    taker.army += SUPPORT_ARMY * UNIT
    keep_in_limits(taker)
    world.borders[at].sway(Cause.SUPPORT, SUPPORT_OPINION)
