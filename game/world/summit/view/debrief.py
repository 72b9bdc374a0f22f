"""The debrief after a Summit: its verdict, turning points, questions, and a note on the model.

Translators: A Summit is a game in which teams lead nations, and give secret orders in rounds. All teams share
the goal of building a sea wall out of blocks. A teacher puts the questions to the class. {nation} and {other}
are invented names: no article, and no word that agrees with them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.notation import listed, sentences
from game.core.text import tr, tr_n
from game.world.rules import history
from game.world.rules.atlas import NAMES
from game.world.rules.news import Factor, NewsKind
from game.world.rules.order_types import OrderType, pack_order
from game.world.rules.state import World
from game.world.rules.summit_state import ROUND_DAYS, OrderResult, RevealedOrder
from game.world.summit.rules import goals
from game.world.summit.rules.orders import round_of, summit_of
from game.world.summit.view import brief_text, order_text
from game.world.view.words import headlines
from game.world.view.words.summit import parties
from game.world.whatif import moments
from game.world.whatif.log import Log
from game.world.whatif.moments import Moment
from game.world.whatif.snapshot import Figures, distance

QUESTIONS = 5
WARS_LED = {60: 52, 63: 88, 66: 99}
"""Of 100 simulated wars against an Army of 60, in how many each Army led after a round. A test checks it."""

_BROKEN_WORD, _WAR, _ATTACK_ON_A_TEAM, _PACT, _OTHER_ORDER, _WAR_ELSEWHERE = range(6)
_RANKS = {OrderType.WAR: _WAR, OrderType.PEACE: _PACT, OrderType.ALLIANCE: _PACT}


class TurningPoint(NamedTuple):
    round: int
    text: str
    moment: Moment
    nations: frozenset[int]
    rank: int


def verdict(world: World) -> str:
    if not goals.is_wall_built(world):
        return tr("The sea breaks in, and nobody wins.")
    winners = [brief_text.team_name(world, nation) for nation in goals.leaders(world)]
    if len(winners) > 1:
        return tr("The wall holds. The win is shared: {teams}.", teams=listed(winners))
    return tr("The wall holds. The winner: {team}.", team=winners[0])


def turning_points(log: Log, world: World) -> list[TurningPoint]:
    """Returns three decisions, if possible from different rounds and between different nations."""

    def figures(nation: int, day: int) -> Figures:
        lines = (history.series(world, nation, stat) for stat in range(len(history.STATS)))
        return tuple(next(value for at, value in reversed(line) if at <= day) for line in lines)

    def swing(point: TurningPoint) -> int:
        day = point.moment.day
        return sum(distance(figures(one, day), figures(one, day + ROUND_DAYS)) for one in point.nations)

    def sameness(point: TurningPoint) -> tuple[bool, int]:
        alike = sum(point.round == one.round or point.nations == one.nations for one in chosen)
        return point.rank == _WAR_ELSEWHERE, alike

    distinct = {(one.round, one.nations, one.rank): one for one in _decisions(log, world)}
    left = sorted(distinct.values(), key=lambda point: (point.rank, -swing(point)))
    chosen: list[TurningPoint] = []
    while left and len(chosen) < moments.TURNING_POINTS:
        chosen.append(min(left, key=sameness))
        left.remove(chosen[-1])
    return sorted(chosen, key=lambda point: point.moment.day)


def _decisions(log: Log, world: World) -> Iterator[TurningPoint]:
    summit = summit_of(world)
    for one in summit.revealed:
        if one.result in (OrderResult.DONE, OrderResult.BROKE_WORD):
            order, first = one.order, log.before((one.round - 1) * ROUND_DAYS + 1)
            moment = moments.of_order(log, log.actions.index(pack_order(order), first))
            rank = _RANKS.get(order.verb, _OTHER_ORDER) if one.result is OrderResult.DONE else _BROKEN_WORD
            nations = frozenset(side for side in (order.by, order.target) if side is not None)
            yield TurningPoint(one.round, order_text.outcome(world, one), moment, nations, rank)
    for at, news in enumerate(world.chronicle):
        is_computers = news.kind is NewsKind.DECLARATION and news.why[:1] != (Factor.ORDER,)
        if is_computers and (before := moments.of_news(log, world, at)):
            nations = frozenset(side for side in (news.by, news.to) if side is not None)
            rank = _ATTACK_ON_A_TEAM if nations & {*summit.plan.seats} else _WAR_ELSEWHERE
            yield TurningPoint(round_of(before.day), headlines.headline(news), before, nations, rank)


def turning_rule() -> str:
    return tr(
        "Broken words are picked first, then wars, then deals. Press one to see the rest of the game "
        "without it."
    )


def questions(world: World) -> list[str]:
    return [*_about_the_wall(world), *_about_orders(world), *_about_the_rest(world)][:QUESTIONS]


def _about_the_wall(world: World) -> Iterator[str]:
    plan = summit_of(world).plan
    if (missing := goals.blocks_needed(plan) - goals.blocks(world)) > 0:
        yield tr_n(
            "The wall was {n} block short, although every team needed it. Why?",
            "The wall was {n} blocks short, although every team needed it. Why?",
            missing,
        )
    else:
        yield tr("The wall was built. What made you trust that the others would pay too?")
    paid = {nation: len(goals.carried_out(world, nation, OrderType.WALL)) for nation in plan.seats}
    most, least = max(paid, key=paid.__getitem__), min(paid, key=paid.__getitem__)
    if paid[most] > paid[least]:
        yield tr_n(
            "{nation} paid for {n} block, and {other} for {fewer}. Was that fair?",
            "{nation} paid for {n} blocks, and {other} for {fewer}. Was that fair?",
            paid[most],
            nation=NAMES[most],
            other=NAMES[least],
            fewer=paid[least],
        )


def _about_orders(world: World) -> Iterator[str]:
    def first(result: OrderResult, verb: OrderType | None = None) -> dict[str, object]:
        found: Iterator[RevealedOrder] = (
            one
            for one in summit_of(world).revealed
            if one.result is result and verb in (None, one.order.verb)
        )
        return next(({"round": one.round, **parties(one.order)} for one in found), {})

    if who := first(OrderResult.BROKE_WORD):
        yield tr("In round {round}, {nation} broke its word to {other}. What did it gain, and lose?", **who)
    if who := first(OrderResult.DONE, OrderType.WAR):
        yield tr("In round {round}, {nation} attacked {other}. What could have prevented that war?", **who)
    if who := first(OrderResult.UNMATCHED):
        yield tr(
            "In round {round}, {other} did not take up an offer from {nation}. What had been said?", **who
        )
    if who := first(OrderResult.DONE, OrderType.GIFT):
        yield tr("In round {round}, {nation} gave Gold to {other}. What did it expect in return?", **who)
    if who := first(OrderResult.DONE, OrderType.ALLIANCE):
        yield tr("In round {round}, {nation} and {other} became allies. Who gained more?", **who)
    if who := first(OrderResult.DONE, OrderType.TRADE):
        yield tr("In round {round}, {nation} and {other} traded. Why did they choose each other?", **who)


def _about_the_rest(world: World) -> Iterator[str]:
    for nation in summit_of(world).plan.seats:
        if not goals.meets_secret_goal(world, nation):
            yield tr("{nation} missed its secret goal. Would telling it have helped?", nation=NAMES[nation])
            break
    yield tr("Now that you know the secret goals, which decision looks different?")


def limits_of_the_model() -> list[str]:
    left_out = tr(
        "This is a model, and it leaves out most of what matters: the people who live and die in a war, "
        "elections, law, history and beliefs. A nation here is a few numbers with one mind."
    )
    chance = [
        tr("Each day of a war adds a roll of the dice to the difference in strength."),
        tr(
            "In 100 simulated wars against an Army of 60, an equal Army was ahead after one round in "
            "{equal}, an Army of 63 in {larger}, and one of 66 in {largest}.",
            equal=WARS_LED[60],
            larger=WARS_LED[63],
            largest=WARS_LED[66],
        ),
        tr("So chance decides only close wars here. Real wars are far harder to foresee."),
    ]
    return [left_out, sentences(chance)]
