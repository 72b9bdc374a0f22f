"""Fixed recipes for a Mandate, and a search for the best. A recipe never reads an envoy's figures."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from game.world.measure import tactics
from game.world.rules import history
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim, Request
from game.world.rules.state import ALLIANCE, WAR, World
from game.world.term.rules import aims, envoys


class Recipe(NamedTuple):
    accepts: frozenset[Request] = frozenset(Request) - {Request.RIVALRY}
    """By default it gives every envoy the answer that earns Influence."""
    recruits: int = 0
    """It adds this much Army before it invests."""
    allies: int = 1
    """It trades with this many neighbours until an alliance is cheap."""
    pays_for_ally: int = 40
    buys_peace: bool = True
    conquers: bool = False
    reserve: int = 80
    """The Gold that it keeps in hand."""
    stops: bool = True
    """Once it has enough Influence, it takes every bribe, pays only for peace, and keeps no reserve."""
    early_bribes: int = 0
    """It takes any bribe from this many first envoys, so as to invest early."""

    def __str__(self) -> str:
        accepts = ", ".join(request.name.lower() for request in sorted(self.accepts)) or "nothing"
        rest = [f"{name} {value}" for name, value in self._asdict().items() if name != "accepts"]
        return "; ".join([f"accepts {accepts}", *rest]).replace("_", " ")

    def plan(self, world: World, me: int) -> Iterator[Order]:
        stopped = self.stops and world.mode.influence and tactics.is_met(world, Aim.INFLUENCE)
        accepts = {Request.RIVALRY, Request.PEACE} if stopped else self.accepts
        if world.court and 0 < world.court.arrivals <= self.early_bribes:
            accepts |= {Request.RIVALRY}
        for envoy in envoys.waiting(world):
            yield from tactics.answer(world, envoy, envoy.errand in accepts)
        if envoys.waiting(world):
            return
        if self.buys_peace:
            yield from tactics.leave_lost_wars(world, me)
        if self.conquers and world.nations[me].territory < 2:
            yield from tactics.conquer(world, me)
        missing = max(0, self.allies - len(world.partners(me, ALLIANCE)))
        for other in tactics.by_alliance_price(world, me)[:missing]:
            if tactics.price(world, OrderType.ALLIANCE, other) <= self.pays_for_ally:
                yield Order(OrderType.ALLIANCE, other, paid=True)
            yield Order(OrderType.TRADE, other)
        army_at_start = history.series(world, me, history.STATS.index("army"))[0][1]
        arming = aims.figure(world, me, Aim.ARMY) < army_at_start + self.recruits
        built = tactics.is_met(world, Aim.ECONOMY)
        if not world.partners(me, WAR):
            reserve = self.reserve if world.last_day - world.day > 60 and not stopped else 0
            yield from tactics.build(
                world, me, OrderType.RECRUIT if arming or built else OrderType.INVEST, reserve
            )


def _other_answer(request: Request, recipe: Recipe) -> Recipe:
    return recipe._replace(accepts=recipe.accepts ^ {request})


_CHANGES: list[Callable[[Recipe], Recipe]] = [
    *(partial(_other_answer, request) for request in Request),
    lambda r: r._replace(recruits=15 - r.recruits),
    lambda r: r._replace(allies=(r.allies - 1) % 3),
    lambda r: r._replace(allies=(r.allies + 1) % 3),
    lambda r: r._replace(pays_for_ally=190 - r.pays_for_ally),
    lambda r: r._replace(buys_peace=not r.buys_peace),
    lambda r: r._replace(conquers=not r.conquers),
    lambda r: r._replace(reserve=(r.reserve - 40) % 160),
    lambda r: r._replace(reserve=(r.reserve + 40) % 160),
    lambda r: r._replace(stops=not r.stops),
    lambda r: r._replace(early_bribes=(r.early_bribes + 3) % 9),
    lambda r: r._replace(early_bribes=(r.early_bribes - 3) % 9),
]


def search(worth: Callable[[Recipe], float]) -> Iterator[tuple[Recipe, float]]:
    """Changes one ingredient at a time until no change helps. Yields each recipe that beats the last."""
    worth = cache(worth)
    best, before = Recipe(), None
    yield best, worth(best)
    while best != before:
        before = best
        for change in _CHANGES:
            if worth(change(best)) > worth(best):
                best = change(best)
                yield best, worth(best)
