"""What a Summit adds to the set-up and the state. Its rules are in game/world/summit/rules."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto

from game.world.rules.order_types import Order

ROUND_WEEKS = 8
ROUND_DAYS = 7 * ROUND_WEEKS
SEATS = (5, 6, 9, 10, 4, 8, 7, 11)
"""The nation of each team in turn. However many teams there are, each borders another."""


@dataclass(frozen=True)
class SummitPlan:
    teams: tuple[str, ...]
    """The teams' names."""
    rounds: int

    @property
    def seats(self) -> tuple[int, ...]:
        return SEATS[: len(self.teams)]


class OrderResult(IntEnum):
    """Saves store these numbers, so add new ones at the end."""

    DONE = auto()
    UNMATCHED = auto()
    """The other team did not give the same order."""
    DECLINED = auto()
    """A computer nation said no."""
    ATTACKED = auto()
    """The other team declared war instead."""
    BROKE_WORD = auto()


@dataclass(frozen=True, slots=True)
class RevealedOrder:
    round: int
    order: Order
    result: OrderResult


@dataclass(slots=True)
class Summit:
    plan: SummitPlan
    sealed: list[Order]
    """This round's orders, sorted, until the next step reveals them."""
    revealed: list[RevealedOrder]
    wall: list[int]
    """How many blocks the sea wall had after each round's orders."""

    def copy(self) -> "Summit":
        return replace(self, sealed=self.sealed[:], revealed=self.revealed[:], wall=self.wall[:])
