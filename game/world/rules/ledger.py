"""The full history as CSV. No state holds every day, so it is made by living the days again."""

from collections.abc import Iterable, Iterator

from game.world.rules import days, orders
from game.world.rules.atlas import COUNT, NAMES, PAIRS, YEAR
from game.world.rules.orders import Order
from game.world.rules.state import ALLIANCE, UNIT, WAR, Setup, World

HEADER = "day,nation,army,economy,stability,gold,materials,territory,wars,alliances\n"
MOST_DAYS = 100 * YEAR


def rows(world: World) -> str:
    """Today's sixteen rows."""
    wars, alliances = [0] * COUNT, [0] * COUNT
    for border, (a, b) in zip(world.borders, PAIRS, strict=True):
        if border.relation is WAR or border.relation is ALLIANCE:
            counts = wars if border.relation is WAR else alliances
            counts[a] += 1
            counts[b] += 1
    return "".join(
        f"{world.day},{name},{n.army // UNIT},{n.economy // UNIT},{n.stability // UNIT},"
        f"{n.gold // UNIT},{n.materials // UNIT},{n.territory},{fronts},{allies}\n"
        for name, n, fronts, allies in zip(NAMES, world.nations, wars, alliances, strict=True)
    )


def relive(setup: Setup, last_day: int, given: Iterable[tuple[int, Order]] = ()) -> Iterator[World]:
    """The world at the end of each day. `given` pairs each order with the ticks run before it."""
    world = days.start(setup)
    waiting = list(given)[::-1]
    for tick in range(last_day):
        if tick:
            days.step(world)
        while waiting and waiting[-1][0] <= tick:
            order = waiting.pop()[1]
            if not orders.refusal(world, order):
                orders.apply(world, order)
        yield world
