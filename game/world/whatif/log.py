"""A game's set-up and orders, which are all that is needed to replay it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from game.core.errors import BadData
from game.core.session import Session
from game.world.rules.news import News
from game.world.rules.order_types import Order
from game.world.rules.state import Setup, World
from game.world.simulation import RULES

WorldSession = Session[Setup, World, Order, News]


class ReplayMismatch(BadData):
    """Raised when a log holds an order that its game would not have allowed."""


@dataclass(frozen=True)
class Log:
    setup: Setup
    today: int = 1
    days: tuple[int, ...] = ()
    """The day on which each order was given."""
    actions: tuple[int, ...] = ()

    @staticmethod
    def of(session: WorldSession) -> "Log":
        days = tuple(tick + 1 for tick in session.times)
        return Log(session.setup, session.state.day, days, tuple(session.actions))

    def order(self, index: int) -> Order:
        return RULES.unpack_action(self.actions[index])

    def before(self, day: int) -> int:
        """How many orders were given before that day."""
        return bisect_left(self.days, day)

    def by(self, day: int) -> int:
        """How many orders were given up to and including that day."""
        return bisect_right(self.days, day)

    def until(self, day: int) -> "Log":
        count = self.by(day)
        return Log(self.setup, min(day, self.today), self.days[:count], self.actions[:count])

    def leads_to(self, later: "Log") -> bool:
        """Whether `later` is this same game, played further."""
        count = len(self.actions)
        return (
            (self.setup, self.days, self.actions) == (later.setup, later.days[:count], later.actions[:count])
            and self.today <= later.today
            and later.before(self.today) <= count
        )

    def give(self, world: World, index: int) -> list[News]:
        order = self.order(index)
        if RULES.refusal(world, order):
            raise ReplayMismatch
        return RULES.apply(world, order)
