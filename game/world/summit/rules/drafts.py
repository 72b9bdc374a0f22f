"""A round's orders before the reveal. They are saved beside the game, so that any can be taken back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from game.core import codec
from game.core.errors import BadData
from game.core.facts import Fact
from game.core.session import Session
from game.world.rules.news import News
from game.world.rules.order_types import Order, pack_order, unpack_order
from game.world.rules.state import Setup, World
from game.world.summit.rules import orders

SummitSession = Session[Setup, World, Order, News]


@dataclass
class OrderDrafts:
    packed: list[int] = field(default_factory=list)
    ready: list[int] = field(default_factory=list)
    """The teams that have had their turn, even if they gave no order."""
    minutes: int = 0
    """How long the talk clock runs. It is 0 for no clock."""

    def of(self, nation: int | None) -> list[Order]:
        return [order for order in map(unpack_order, self.packed) if order.by == nation]

    def put(self, nation: int, given: Sequence[Order]) -> None:
        """Replaces the team's orders. `first_refusal` must allow them."""
        others = [code for code in self.packed if unpack_order(code).by != nation]
        self.packed = sorted([*others, *map(pack_order, given)])

    def mark_ready(self, nation: int) -> None:
        self.ready = sorted({*self.ready, nation})

    def reveal(self, session: SummitSession) -> None:
        """Gives every order, in one fixed sequence, and lets the day pass on which they are carried out."""
        for code in self.packed:
            session.act(unpack_order(code))
        self.packed, self.ready = [], []
        session.step()


def first_refusal(world: World, given: Sequence[Order]) -> Fact | None:
    """Returns why one team cannot give these orders together, or None if it can."""
    refusals = (orders.refusal_beside(world, order, given[:at]) for at, order in enumerate(given))
    return next(filter(None, refusals), None)


def restore(session: SummitSession, saved: object) -> OrderDrafts:
    """Returns the saved drafts that fit the game.

    A game that was taken over from a replay or a What if may hold sealed orders. They become drafts again.
    """
    world, stored, given = session.state, OrderDrafts(), []
    summit = orders.summit_of(world)
    with suppress(BadData):
        stored = codec.read(OrderDrafts, saved)
        given = [unpack_order(code) for code in stored.packed if code >= 0]
    drafts = OrderDrafts(minutes=stored.minutes)
    for nation in summit.plan.seats if orders.takes_orders(world) else ():
        own = [order for order in (*_unseal(session, nation), *given) if order.by == nation]
        if not first_refusal(world, own):
            drafts.put(nation, own)
            if nation in stored.ready or (own and not given):
                drafts.mark_ready(nation)
    return drafts


def _unseal(session: SummitSession, nation: int) -> list[Order]:
    """Takes a team's sealed orders out of the state and the log. They have changed nothing else yet."""
    summit = orders.summit_of(session.state)
    own = [order for order in summit.sealed if order.by == nation]
    for order in own:
        summit.sealed.remove(order)
        latest = len(session.actions) - 1 - session.actions[::-1].index(pack_order(order))
        del session.actions[latest], session.times[latest]
    return own
