"""What accepting or refusing an envoy does."""

from game.world.rules import ai, relations, temperaments
from game.world.rules.economy import keep_in_limits
from game.world.rules.news import Factor, NewsKind, Reason, fact, total, with_verdict
from game.world.rules.scenario import Request
from game.world.rules.state import ALLIANCE, ARMY_LIMITS, NEUTRAL, UNIT, Cause, Envoy, World
from game.world.rules.war import front
from game.world.term.rules import influence
from game.world.term.rules.difficulty import difficulty_rules

THANKS = {
    Request.ALLIANCE: 5,
    Request.PEACE: 5,
    Request.CALL_TO_ARMS: 10,
    Request.TRIBUTE: 10,
    Request.RIVALRY: 15,
}
OFFENCE = {
    Request.ALLIANCE: -10,
    Request.PEACE: -5,
    Request.CALL_TO_ARMS: -15,
    Request.TRIBUTE: -15,
    Request.RIVALRY: -10,
}
ENVY = -10
"""The change in opinion with the strongest other neighbour when the player accepts an alliance."""
BREACH = -20
FIDELITY = 5
"""The changes in opinion with the rival when the player agrees to break with it, and when not."""
EMBARGO_DAYS = 180
BOUGHT_TREATY_DAYS = 90
HUMILIATION = 4
"""The Stability that paying tribute costs."""
LEVY_PERCENT = 10
LEVY_STABILITY = 3


def payment(world: World, envoy: Envoy) -> int:
    """Returns what accepting costs today. A sender who offers Gold pays no more than it still has."""
    return max(envoy.gold, -(world.nations[envoy.sender].gold // UNIT))


def accept(world: World, player: int, envoy: Envoy) -> None:
    sender, about, nation = envoy.sender, envoy.about, world.nations[player]
    gold = payment(world, envoy)
    relations.pay(world, player, sender, gold)
    paid = [fact(Factor.COST, gold)] if gold > 0 else [fact(Factor.RECEIVED, -gold)] if gold else []
    _dismiss(world, player, envoy, NewsKind.ENVOY_ACCEPTED, paid)
    why = [fact(Factor.ORDER)]
    if envoy.errand is Request.PEACE:
        days = relations.POSTWAR_TREATY_DAYS
        relations.sign_treaty(world, player, sender, days, why + front(world, player, sender))
    elif envoy.errand is Request.TRIBUTE or about is None:
        nation.stability -= HUMILIATION * UNIT
        if world.border(player, sender).relation is NEUTRAL:
            relations.sign_treaty(world, player, sender, BOUGHT_TREATY_DAYS, why)
    elif envoy.errand is Request.ALLIANCE:
        world.border(player, about).sway(Cause.SLIGHTS, ENVY)
        relations.form_alliance(world, player, sender, why)
    elif envoy.errand is Request.CALL_TO_ARMS:
        _send_troops(world, player, sender)
    else:
        _break_with(world, player, about)
    keep_in_limits(nation)


def _send_troops(world: World, player: int, ally: int) -> None:
    nation = world.nations[player]
    troops = min(nation.army * LEVY_PERCENT // 100, nation.army - ARMY_LIMITS[0]) // UNIT * UNIT
    nation.army -= troops
    nation.stability -= LEVY_STABILITY * UNIT
    world.nations[ally].army += troops
    keep_in_limits(world.nations[ally])


def _break_with(world: World, player: int, rival: int) -> None:
    border = world.border(player, rival)
    border.sway(Cause.SLIGHTS, BREACH)
    border.next_trade = world.day + EMBARGO_DAYS
    if border.relation is ALLIANCE:
        relations.leave_alliance(world, player, rival, [fact(Factor.ORDER)])


def refuse(world: World, player: int, envoy: Envoy, kind: NewsKind = NewsKind.ENVOY_REFUSED) -> None:
    _apply_refusal(world, player, envoy, kind)
    if case := reprisal_case(world, player, envoy):
        roll = world.dice("reprisals", envoy.sender, envoy.leaves).between(1, ai.WAR_DIE)
        case.append((Factor.CHANCE, roll, roll, ai.WAR_DIE))
        if total(case) >= ai.WAR_NEEDS:
            relations.declare_war(world, envoy.sender, player, with_verdict(case, ai.WAR_NEEDS))


def _apply_refusal(world: World, player: int, envoy: Envoy, kind: NewsKind) -> None:
    """Applies the effects of a refusal that do not depend on the dice."""
    _dismiss(world, player, envoy, kind, [])
    if envoy.errand is Request.RIVALRY and envoy.about is not None:
        world.border(player, envoy.about).sway(Cause.FAVOURS, FIDELITY)
    border, patience = (
        world.border(player, envoy.sender),
        temperaments.lowest_ally_opinion(world, envoy.sender),
    )
    if border.relation is ALLIANCE and border.opinion < patience:
        relations.leave_alliance(world, envoy.sender, player, [fact(Factor.SOURED, border.opinion, patience)])


def reprisal_case(world: World, player: int, envoy: Envoy) -> list[Reason] | None:
    """Returns the sender's reasons to attack after its demand is refused, or None if it cannot attack."""
    if envoy.errand is not Request.TRIBUTE or world.border(player, envoy.sender).relation is not NEUTRAL:
        return None
    case = ai.war_case(world, envoy.sender, player)
    return case and [*ai.motives(case), (Factor.INSULT, difficulty_rules(world).insult, envoy.gold, 0)]


def _dismiss(world: World, player: int, envoy: Envoy, kind: NewsKind, why: list[Reason]) -> None:
    border = world.border(player, envoy.sender)
    before = border.opinion
    if kind is NewsKind.ENVOY_ACCEPTED:
        border.sway(Cause.FAVOURS, THANKS[envoy.errand])
    else:
        border.sway(Cause.SLIGHTS, OFFENCE[envoy.errand])
    if world.court:
        world.court.envoys.remove(envoy)
        gain = influence.earned(world, player, envoy, accepted=kind is NewsKind.ENVOY_ACCEPTED)
        if gain and kind is not NewsKind.ENVOY_IGNORED:
            world.court.influence += gain
            why = [*why, fact(Factor.INFLUENCE, gain)]
    world.report(
        kind, player, envoy.sender, envoy.errand, [*why, fact(Factor.GOODWILL, before, border.opinion)]
    )


def preview(world: World, player: int, envoy: Envoy, accepted: bool) -> tuple[World, int]:
    """Returns a copy of the world after the answer, and the percentage chance of an attack at once."""
    after = world.copy()
    if accepted:
        accept(after, player, envoy)
        return after, 0
    _apply_refusal(after, player, envoy, NewsKind.ENVOY_REFUSED)
    return after, ai.attack_odds(reprisal_case(after, player, envoy))
