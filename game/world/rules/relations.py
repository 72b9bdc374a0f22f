"""What war, peace, alliance and trade do to a border, whoever decides on them."""

from game.core.dice import Dice
from game.world.rules.atlas import NEIGHBOURS, PAIRS
from game.world.rules.news import Factor, NewsKind, Reason, fact
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, UNIT, WAR, Border, Cause, Relation, World, share

OFFERED_TREATY_DAYS = 35
SIMULATED_TREATY_DAYS = 40
POSTWAR_TREATY_DAYS = 45
ALLIANCE_DAYS = 730
WEARY_DAYS = 120

TRADE_GOLD = 20
TRADE_MATERIALS = 10

WAR_OPINION = -30
AGGRESSION_OPINION = -5
BETRAYAL_OPINION = -25
TREATY_OPINION = 5
ALLIANCE_OPINION = 20
TRADE_OPINION = 10


def _set_relation(world: World, a: int, b: int, relation: Relation, days: int = 0) -> Border:
    border = world.border(a, b)
    if border.relation is WAR:
        world.nations[a].rested = world.nations[b].rested = world.day + WEARY_DAYS
    border.relation = relation
    border.since = world.day
    border.until = world.day + days if days else 0
    border.score = 0
    return border


def apply_war_opinion(border: Border) -> None:
    border.sway(Cause.WAR, WAR_OPINION)
    if border.relation is not NEUTRAL:
        border.sway(Cause.BETRAYAL, BETRAYAL_OPINION)


def apply_treaty_opinion(border: Border) -> None:
    if border.relation is ALLIANCE:  # Otherwise, alternating Alliance and Peace would raise opinion.
        border.causes[Cause.ALLIANCE] = 0
    else:
        border.sway(Cause.TREATIES, TREATY_OPINION)


def declare_war(world: World, attacker: int, defender: int, why: list[Reason]) -> None:
    betrayal = world.border(attacker, defender).relation is not NEUTRAL
    apply_war_opinion(world.border(attacker, defender))
    _set_relation(world, attacker, defender, WAR).attacker = attacker
    for other in NEIGHBOURS[attacker]:
        if other != defender:
            world.border(attacker, other).sway(Cause.AGGRESSION, AGGRESSION_OPINION)
    world.calm = 0
    world.report(NewsKind.BETRAYAL if betrayal else NewsKind.DECLARATION, attacker, defender, why=why)


def sign_treaty(world: World, a: int, b: int, days: int, why: list[Reason]) -> None:
    apply_treaty_opinion(world.border(a, b))
    _set_relation(world, a, b, PEACE, days)
    world.report(NewsKind.TREATY, a, b, days, why)


def form_alliance(world: World, a: int, b: int, why: list[Reason]) -> None:
    _set_relation(world, a, b, ALLIANCE, ALLIANCE_DAYS).sway(Cause.ALLIANCE, ALLIANCE_OPINION)
    world.report(NewsKind.ALLIANCE, a, b, ALLIANCE_DAYS, why)


def leave_alliance(world: World, a: int, b: int, why: list[Reason]) -> None:
    _set_relation(world, a, b, NEUTRAL)
    world.report(NewsKind.ALLIANCE_LEFT, a, b, why=why)


def trade_price(world: World, buyer: int) -> int:
    return min(TRADE_GOLD, world.nations[buyer].gold // UNIT)


def trade_goodwill(gold: int) -> int:
    return max(1, TRADE_OPINION * gold // TRADE_GOLD)


def trade(world: World, buyer: int, seller: int) -> None:
    gold = trade_price(world, buyer)
    pay(world, buyer, seller, gold)
    world.nations[buyer].materials += TRADE_MATERIALS * UNIT
    world.nations[seller].materials -= TRADE_MATERIALS * UNIT
    world.border(buyer, seller).sway(Cause.TRADE, trade_goodwill(gold))


def pay(world: World, payer: int, payee: int, gold: int) -> None:
    world.nations[payer].gold -= gold * UNIT
    world.nations[payee].gold += gold * UNIT


def lapse(world: World, at: int) -> None:
    """Ends a treaty or an alliance whose time is up."""
    a, b = PAIRS[at]
    border = world.borders[at]
    why = [fact(Factor.EXPIRY, world.day - border.since)]
    if border.relation is ALLIANCE:
        world.report(NewsKind.ALLIANCE_OVER, a, b, why=why)
    elif world.is_led(a) or world.is_led(b):
        world.report(NewsKind.TREATY_OVER, a, b, why=why)
    _set_relation(world, a, b, NEUTRAL)


def fade(border: Border, dice: Dice) -> None:
    """Moves each cause of opinion toward 0, except heritage and a current alliance. Incidents are random."""
    for cause, points in enumerate(border.causes):
        lasting = cause <= Cause.INCIDENTS or (cause == Cause.ALLIANCE and border.relation is ALLIANCE)
        if points and not lasting:
            border.causes[cause] -= share(points, 1, 12) + (1 if points > 0 else -1)
    border.sway(Cause.INCIDENTS, dice.between(-4, 4) - share(border.causes[Cause.INCIDENTS], 1, 8))
