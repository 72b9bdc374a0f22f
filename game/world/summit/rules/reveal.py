"""Carries out a round's sealed orders together: first what Gold buys, then the wars, and then the deals."""

from dataclasses import replace

from game.world.rules import relations
from game.world.rules.atlas import PAIRS
from game.world.rules.economy import keep_in_limits
from game.world.rules.news import Factor, fact
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import NEUTRAL, UNIT, WAR, Cause, World
from game.world.rules.summit_state import ROUND_DAYS, OrderResult, RevealedOrder
from game.world.rules.war import forces
from game.world.summit.rules.orders import DEALS, PRICES, round_of, summit_of

RECRUITS = 15
TRADE_GROWTH = 3
GIFT_OPINION = 15
ALLY_OPINION = 10
"""The opinion at which a computer nation agrees to an alliance."""
TREATY_ROUNDS = 2
SURPRISE = 25
"""The war score with which a war starts if the attacker alone broke a treaty or an alliance."""
WAR_DAMAGE = 2
"""The blocks that each war between two teams takes from the sea wall in a round."""


def reveal(world: World) -> None:
    summit = summit_of(world)
    sealed, summit.sealed = summit.sealed, []
    results = dict.fromkeys(sealed, OrderResult.DONE)
    for order in sealed:
        if order.verb in PRICES:
            _pay_for(world, order)
    wars = [order for order in sealed if order.verb is OrderType.WAR]
    for order in wars:
        if world.border(*_sides(order)).relation is not NEUTRAL:
            results[order] = OrderResult.BROKE_WORD
    for order in _once_a_pair(world, wars):
        _attack(
            world, order, surprises=results[order] is OrderResult.BROKE_WORD and answer(order) not in wars
        )
    deals = [order for order in sealed if order.verb in DEALS]
    results |= {order: _reply(world, order, sealed) for order in deals}
    for order in _once_a_pair(world, [order for order in deals if results[order] is OrderResult.DONE]):
        _agree(world, order)
    summit.revealed += [RevealedOrder(round_of(world.day), order, results[order]) for order in sealed]
    laid = sum(order.verb is OrderType.WALL for order in sealed)
    summit.wall.append(max(0, sum(summit.wall[-1:]) + laid - WAR_DAMAGE * len(wars_between_teams(world))))


def answer(order: Order) -> Order:
    """Returns the same order, given by its target."""
    return replace(order, target=order.by, by=order.target)


def wars_between_teams(world: World) -> list[tuple[int, int]]:
    fronts = (pair for pair, border in zip(PAIRS, world.borders, strict=True) if border.relation is WAR)
    return [(a, b) for a, b in fronts if world.is_led(a) and world.is_led(b)]


def would_agree(world: World, nation: int, team: int, verb: OrderType) -> bool:
    """Whether a computer nation would take the team's offer of peace or of an alliance."""
    border = world.border(nation, team)
    if verb is OrderType.PEACE:
        return border.relation is not WAR or border.lead(nation) <= 0
    return border.opinion >= ALLY_OPINION


def _sides(order: Order) -> tuple[int, int]:
    assert order.by is not None and order.target is not None
    return order.by, order.target


def _once_a_pair(world: World, orders: list[Order]) -> list[Order]:
    """Returns the orders, but only one of two that teams gave to each other. The dice pick which."""

    def is_first(order: Order) -> bool:
        low, high = sorted(_sides(order))
        return order.by == world.dice("first", low).pick((low, high))

    return [order for order in orders if answer(order) not in orders or is_first(order)]


def _pay_for(world: World, order: Order) -> None:
    assert order.by is not None
    nation, price = world.nations[order.by], PRICES[order.verb] * UNIT
    nation.gold -= price
    if order.target is not None:
        world.nations[order.target].gold += price
        if not world.is_led(order.target):
            world.border(*_sides(order)).sway(Cause.SUPPORT, GIFT_OPINION)
    elif order.verb is OrderType.RECRUIT:
        nation.army += RECRUITS * UNIT
        nation.army_target += RECRUITS * UNIT
        keep_in_limits(nation)


def _attack(world: World, order: Order, surprises: bool) -> None:
    attacker, defender = _sides(order)
    why = [fact(Factor.ORDER), fact(Factor.FORCES, *forces(world, attacker, defender))]
    relations.declare_war(world, attacker, defender, why)
    world.border(attacker, defender).score = SURPRISE * UNIT * surprises


def _reply(world: World, order: Order, sealed: list[Order]) -> OrderResult:
    team, other = _sides(order)
    if not world.is_led(other):
        return OrderResult.DONE if would_agree(world, other, team, order.verb) else OrderResult.DECLINED
    if Order(OrderType.WAR, team, by=other) in sealed:
        return OrderResult.ATTACKED
    return OrderResult.DONE if answer(order) in sealed else OrderResult.UNMATCHED


def _agree(world: World, order: Order) -> None:
    if order.verb is OrderType.PEACE:
        relations.sign_treaty(world, *_sides(order), TREATY_ROUNDS * ROUND_DAYS, [fact(Factor.ORDER)])
    elif order.verb is OrderType.ALLIANCE:
        relations.form_alliance(world, *_sides(order), [fact(Factor.ORDER)])
    else:
        for side in _sides(order):
            nation = world.nations[side]
            nation.economy += TRADE_GROWTH * UNIT
            nation.economy_target += TRADE_GROWTH * UNIT
            keep_in_limits(nation)
