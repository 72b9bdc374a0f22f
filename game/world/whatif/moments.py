"""The moments at which a comparison can start, and the other choices that were possible at each."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.world.rules import ai, history, whatif_orders
from game.world.rules.atlas import NATIONS, NEIGHBOURS
from game.world.rules.news import Factor, News, NewsKind
from game.world.rules.order_types import ANSWERS, BUILDING, DIPLOMACY, WHAT_IFS, Order, OrderType
from game.world.rules.state import NEUTRAL, WAR, World
from game.world.simulation import RULES
from game.world.summit.rules.orders import every_order
from game.world.whatif.log import Log
from game.world.whatif.snapshot import Figures, distance

TURNING_POINTS = 3
SWING_DAYS = 90
APART_DAYS = 30
_MOST_THREATS = 6

_ORDERED = {
    NewsKind.DECLARATION: OrderType.WAR,
    NewsKind.BETRAYAL: OrderType.WAR,
    NewsKind.TREATY: OrderType.PEACE,
    NewsKind.ALLIANCE: OrderType.ALLIANCE,
    NewsKind.TRADE: OrderType.TRADE,
    NewsKind.RECRUITED: OrderType.RECRUIT,
    NewsKind.INVESTED: OrderType.INVEST,
}
_ANSWERED = {NewsKind.ENVOY_ACCEPTED: OrderType.ACCEPT, NewsKind.ENVOY_REFUSED: OrderType.REFUSE}
_MAJOR = (OrderType.WAR, OrderType.PEACE, OrderType.ALLIANCE, *ANSWERS)


@dataclass(frozen=True)
class Moment:
    """The point just before an order, the day before an event, or the present day."""

    day: int
    done: int
    """How many of the game's orders came before it."""
    ordered: bool = False
    """Whether the next order in the log is the decision."""
    undoing: int | None = None
    """The packed order that would prevent the next day's event."""

    @property
    def is_past(self) -> bool:
        return self.ordered or self.undoing is not None

    @property
    def decided(self) -> int:
        """The day on which the decision takes effect. The futures use other dice after it."""
        return self.day + (self.undoing is not None)


def is_open(world: World) -> bool:
    """Whether What if can be used. During a term or a Summit, seeing the future would be cheating."""
    return not world.has_end or world.is_over


def today(log: Log) -> Moment:
    return Moment(log.today, len(log.actions))


def of_order(log: Log, index: int) -> Moment:
    return Moment(log.days[index], index, ordered=True)


def own_orders(log: Log, world: World) -> list[int]:
    """Returns the indexes of the player's orders, without rejected ones and those that What if added."""
    orders = {action: RULES.unpack_action(action) for action in set(log.actions)}
    choices = [at for at, action in enumerate(log.actions) if orders[action].verb is OrderType.CHOOSE]
    # The log does not say which nation a random choice picked. The news does, while the chronicle holds it.
    picked = [news.by for news in world.chronicle if news.kind is NewsKind.CHOSEN] or [world.player]
    leaders = dict(zip(reversed(choices), reversed(picked), strict=False))
    own, player = [], log.setup.mandate
    for index, action in enumerate(log.actions):
        order = orders[action]
        if order.verb is OrderType.CHOOSE:
            player = leaders.get(index, order.target)
        rejected = order.verb in DIPLOMACY and player is not None and order.target not in NEIGHBOURS[player]
        if not rejected and order.verb not in WHAT_IFS:
            own.append(index)
    return own


def of_news(log: Log, world: World, at: int) -> Moment | None:
    """Returns the decision that caused a news item. For a war won outright, that is its declaration."""
    news = world.chronicle[at]
    is_reprisal = any(factor == Factor.INSULT for factor, *_ in news.reasons)
    if is_reprisal and (refusal := _answer_on(log, news, OrderType.REFUSE)) is not None:
        return of_order(log, refusal)
    if undoing := whatif_orders.order_to_prevent(news):
        return Moment(news.day - 1, log.before(news.day), undoing=RULES.pack_action(undoing))
    if (index := _order_behind(log, world, at)) is not None:
        return of_order(log, index)
    if news.kind in (NewsKind.TREATY, NewsKind.CAPTURE, NewsKind.PLUNDER):
        for earlier in reversed(range(at)):
            war = world.chronicle[earlier]
            if _ORDERED.get(war.kind) is OrderType.WAR and war.concerns(news.by) and war.concerns(news.to):
                return of_news(log, world, earlier)
    return None


def _order_behind(log: Log, world: World, at: int) -> int | None:
    news = world.chronicle[at]
    if news.kind in _ANSWERED:
        return _answer_on(log, news, _ANSWERED[news.kind])
    verb = _ORDERED.get(news.kind)
    if verb is None or (verb in _MAJOR and news.why[:1] != (Factor.ORDER,)):
        return None
    orders = {index: log.order(index) for index in range(log.before(news.day), log.by(news.day))}
    alike = [index for index, order in orders.items() if (order.verb, order.target) == (verb, news.to)]
    repeats = sum(
        (later.day, _ORDERED.get(later.kind), later.by, later.to) == (news.day, verb, news.by, news.to)
        for later in world.chronicle[at:]
    )
    return alike[-repeats] if repeats <= len(alike) else _answer_on(log, news, OrderType.ACCEPT)


def _answer_on(log: Log, news: News, verb: OrderType) -> int | None:
    """Returns the index of that answer, if it was given on the news's day to a nation in the news."""
    orders = ((index, log.order(index)) for index in range(log.before(news.day), log.by(news.day)))
    return next(
        (index for index, order in orders if order.verb is verb and news.concerns(order.target)), None
    )


def alternatives(world: World, moment: Moment, team: int | None = None) -> list[Order]:
    """Returns the orders that were possible at that moment. In a Summit they are one team's."""
    found = [] if moment.undoing is None else [RULES.unpack_action(moment.undoing)]
    if world.summit:
        orders = [] if team is None else every_order(world.summit.plan.seats, team)
        return found + [order for order in orders if not RULES.refusal(world, order)]
    found += _orders(world)
    if not moment.is_past:
        found += _likely_wars(world)
    return found


def suggestion(world: World) -> Order | None:
    """Returns a choice to compare today: end a war, ally with the worst threat, or prevent a war."""
    player = world.player
    if player is None:
        return next(iter(_likely_wars(world)), Order(OrderType.CHOOSE, 0))

    def urgency(order: Order) -> int:
        if order.target is None or order.verb is not (
            OrderType.PEACE if world.partners(player, WAR) else OrderType.ALLIANCE
        ):
            return -1
        at_war = world.border(player, order.target).relation is WAR
        return 10 * at_war + ai.threat(world, order.target, player)

    return max(_orders(world), key=urgency, default=None)


def _orders(world: World) -> Iterator[Order]:
    if world.player is None:
        yield from (Order(OrderType.CHOOSE, nation) for nation in NATIONS)
        return
    toward = product(NEIGHBOURS[world.player], (*ANSWERS, *DIPLOMACY))
    for target, verb in (*toward, *product([None], BUILDING)):
        offers = (Order(verb, target), Order(verb, target, paid=True))
        if order := next((offer for offer in offers if not RULES.refusal(world, offer)), None):
            yield order


def _likely_wars(world: World) -> list[Order]:
    threats = {
        Order(OrderType.NO_WAR, target, number=nation): ai.threat(world, nation, target)
        for nation in NATIONS
        if nation != world.player
        for target in world.partners(nation, NEUTRAL)
    }
    looming = sorted((order for order in threats if threats[order]), key=lambda order: -threats[order])
    return looming[:_MOST_THREATS]


def _rank(verb: OrderType) -> int:
    return 0 if verb is OrderType.WAR else 1 if verb in _MAJOR else 2


def turning_points(log: Log, world: World, player: int) -> list[Moment]:
    """Returns the three moments after which the nation's stats changed most in 90 days.

    They are at least 30 days apart. The nation's own wars rank first, then its treaties and answers, its
    other orders, and other nations' wars.
    """
    ranks = {of_order(log, at): _rank(log.order(at).verb) for at in own_orders(log, world)}
    for at, news in enumerate(world.chronicle):
        if news.kind is NewsKind.DECLARATION and (moment := of_news(log, world, at)):
            ranks.setdefault(moment, 0 if news.concerns(player) else 3)
    series = [history.series(world, player, stat) for stat in range(len(history.STATS))]
    days = [day for day, _ in series[0]]

    def figures(day: int) -> Figures:
        return tuple(line[bisect_right(days, day) - 1][1] for line in series)

    def swing(moment: Moment) -> int:
        return distance(figures(moment.day), figures(moment.day + SWING_DAYS))

    chosen: list[Moment] = []
    for moment in sorted(ranks, key=lambda moment: (ranks[moment], -swing(moment), moment.day)):
        if all(abs(moment.day - other.day) >= APART_DAYS for other in chosen):
            chosen.append(moment)
    return sorted(chosen[:TURNING_POINTS], key=lambda moment: moment.day)
