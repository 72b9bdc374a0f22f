"""Stand-in teams. They talk as a class would: one proposes a deal, and the other says yes or no."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.session import Session
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, WAR, Setup, World
from game.world.rules.summit_state import ROUND_DAYS, SummitPlan
from game.world.rules.war import forces, strength
from game.world.simulation import RULES
from game.world.summit.rules import goals, orders, reveal
from game.world.summit.rules.goals import SecretGoal
from game.world.whatif.log import WorldSession

PEACE, ALLY, TRADE, ATTACK = OrderType.PEACE, OrderType.ALLIANCE, OrderType.TRADE, OrderType.WAR
GIFT, RECRUIT, WALL = OrderType.GIFT, OrderType.RECRUIT, OrderType.WALL

Wishes = Iterator[tuple[OrderType, int | None]]
"""The orders that a team would like to give, the most wanted first. A gift to a team asks for one back."""


class TeamBot(NamedTuple):
    wishes: Callable[[World, int, Dice], Wishes]
    agrees: Callable[[World, int, Order, Dice], bool]
    """Whether the team promises this order, which another team asks of it."""
    cheats: int = 0
    """The percentage of its promises that it does not keep."""


def _teams(world: World, nation: int, dice: Dice) -> list[int]:
    return dice.shuffled(other for other in orders.summit_of(world).plan.seats if other != nation)


def _weakest_first(world: World, nation: int) -> list[int]:
    return sorted(NEIGHBOURS[nation], key=lambda other: strength(world, other, nation))


def _attack(world: World, nation: int, _dice: Dice) -> Wishes:
    if not world.partners(nation, WAR):
        yield ATTACK, _weakest_first(world, nation)[0]
    yield from [(RECRUIT, None)] * 2


def _attack_and_pay(world: World, nation: int, dice: Dice) -> Wishes:
    enemies = [other for other in _teams(world, nation, dice) if other in NEIGHBOURS[nation]]
    yield ATTACK, enemies[0]
    yield from [(WALL, None)] * 2


def _ally(world: World, nation: int, dice: Dice) -> Wishes:
    for other in dice.shuffled(NEIGHBOURS[nation]):
        relation = world.border(nation, other).relation
        if relation is WAR:
            yield PEACE, other
        elif relation is not ALLIANCE:
            if not world.is_led(other) and not reveal.would_agree(world, other, nation, ALLY):
                yield GIFT, other
            yield ALLY, other


def _trade(world: World, nation: int, dice: Dice) -> Wishes:
    return ((TRADE, other) for other in _teams(world, nation, dice))


def _is_wall_behind(world: World) -> bool:
    plan = orders.summit_of(world).plan
    return goals.blocks(world) * plan.rounds < goals.blocks_needed(plan) * orders.round_of(world.day)


def _cooperate(world: World, nation: int, dice: Dice) -> Wishes:
    if _is_wall_behind(world):
        yield WALL, None
    yield from ((PEACE, enemy) for enemy in world.partners(nation, WAR))
    yield from _trade(world, nation, dice)


def _for_its_goal(world: World, nation: int, dice: Dice) -> Wishes:
    teams = _teams(world, nation, dice)
    match goals.brief_of(world, nation).goal:
        case SecretGoal.LAND:
            yield from _attack(world, nation, dice)
        case SecretGoal.ALLIES:
            yield from _ally(world, nation, dice)
        case SecretGoal.TRADES | SecretGoal.ECONOMY:
            yield from _trade(world, nation, dice)
        case SecretGoal.GIFTS:
            yield from ((GIFT, other) for other in teams)
        case SecretGoal.ARMY:
            yield RECRUIT, None
        case SecretGoal.BLOCKS:
            yield WALL, None
        case SecretGoal.TREATIES:
            yield from ((PEACE, other) for other in teams)


def mixed(habits: Dice) -> TeamBot:
    """Returns a team that works for its secret goal, with habits of its own in everything else."""
    generous, warlike, willing = habits.between(20, 100), habits.between(0, 30), habits.between(40, 100)

    def wishes(world: World, nation: int, dice: Dice) -> Wishes:
        losing = [one for one in world.partners(nation, WAR) if world.border(nation, one).lead(nation) < 0]
        yield from ((PEACE, enemy) for enemy in losing)
        if not goals.meets_secret_goal(world, nation):
            yield from _for_its_goal(world, nation, dice)
        if _is_wall_behind(world) and dice.chance(generous):
            yield WALL, None
        own, theirs = forces(world, nation, weakest := _weakest_first(world, nation)[0])
        if own > theirs and dice.chance(warlike):
            yield ATTACK, weakest
        if dice.chance(25) and (neutral := world.partners(nation, NEUTRAL)):
            yield dice.pick((ALLY, PEACE)), dice.pick(neutral)
        yield from _trade(world, nation, dice)

    return TeamBot(wishes, lambda _world, _nation, _order, dice: dice.chance(willing), habits.between(0, 20))


def _agrees_to(*verbs: OrderType) -> Callable[[World, int, Order, Dice], bool]:
    return lambda _world, _nation, order, _dice: order.verb in verbs


RECIPES = {
    "always attack": TeamBot(_attack, _agrees_to()),
    "always ally": TeamBot(_ally, _agrees_to(ALLY, PEACE)),
    "do nothing": TeamBot(lambda *_: iter(()), _agrees_to()),
    "always trade": TeamBot(_trade, _agrees_to(TRADE)),
    "attack a team, and pay": TeamBot(_attack_and_pay, _agrees_to()),
    "cooperate": TeamBot(_cooperate, _agrees_to(PEACE, TRADE)),
}


def round_orders(world: World, bots: Sequence[TeamBot]) -> list[Order]:
    """The teams take turns, in an order that the dice pick, to settle one order each, and then another."""
    teams = dict(zip(orders.summit_of(world).plan.seats, bots, strict=True))
    dice = Dice(world.seed, "talk", world.day)
    wishes = {nation: bot.wishes(world, nation, dice) for nation, bot in teams.items()}
    plans: dict[int, list[Order]] = {nation: [] for nation in teams}
    for nation in dice.shuffled(teams) * orders.MOST_ORDERS:
        for verb, target in wishes[nation]:
            order = Order(verb, target, by=nation)
            if orders.refusal_beside(world, order, plans[nation]):
                continue
            if target in teams and verb is not ATTACK:
                asked, other = reveal.answer(order), teams[target]
                if orders.refusal_beside(world, asked, plans[target]):
                    continue
                if not other.agrees(world, target, asked, dice):
                    continue
                if not dice.chance(other.cheats):
                    plans[target].append(asked)
            plans[nation].append(order)
            break
    return [order for plan in plans.values() for order in plan]


def mixed_teams(seed: int, count: int) -> list[TeamBot]:
    return [mixed(Dice(seed, "habits", seat)) for seat in range(count)]


def play(
    seed: int, bots: Sequence[TeamBot], rounds: int, until_round: int | None = None, names: Sequence[str] = ()
) -> WorldSession:
    """Returns the Summit at its end, or after `until_round` rounds."""
    teams = tuple(names) or tuple(f"Team {seat + 1}" for seat in range(len(bots)))
    session = Session(RULES, Setup(seed, summit=SummitPlan(teams, rounds)))
    for _ in range(rounds if until_round is None else until_round):
        for order in round_orders(session.state, bots):
            session.act(order)
        for _ in range(ROUND_DAYS):
            session.step()
    return session
