"""The rules of World at War & Peace. A tick is a day; only the player's orders are actions."""

from enum import StrEnum, auto

from game.core import digits
from game.core.facts import Fact
from game.core.rules import Rules
from game.world.rules import check, days, order_codes, orders, refusals
from game.world.rules.atlas import YEAR
from game.world.rules.news import News
from game.world.rules.order_types import Order
from game.world.rules.state import Setup, World
from game.world.term.rules import aims

_SETUP_BASES = (10**9, 17)


class WorldStanding(StrEnum):
    """Links hold these names and the order of their figures."""

    WATCHING = auto()
    """The day."""
    LEADING = auto()
    """The day and the nation."""
    FULFILLED = auto()
    FAILED = auto()
    """A Mandate's score."""
    STARS = auto()
    """How many a scenario earned."""


def _numbered_setup(number: int) -> Setup:
    seed, nation = digits.split(number, _SETUP_BASES)
    return Setup(seed, nation - 1 if nation else None)


def _standing(world: World) -> Fact:
    if world.player is None:
        return Fact(WorldStanding.WATCHING, (world.day,))
    if world.term is None or not world.is_over:
        return Fact(WorldStanding.LEADING, (world.day, world.player))
    if world.term.scenario:
        return Fact(WorldStanding.STARS, (aims.stars(world),))
    return Fact(
        WorldStanding.FULFILLED if aims.is_fulfilled(world) else WorldStanding.FAILED, (aims.score(world),)
    )


RULES: Rules[Setup, World, Order, News] = Rules(
    name="world",
    version=2,
    tick_ms=750,
    max_ticks=200 * YEAR,
    setup_type=Setup,
    check_setup=check.setup,
    numbered_setup=_numbered_setup,
    state_type=World,
    check=check.world,
    agrees=check.agrees,
    start=days.start,
    refusal=refusals.refusal,
    apply=orders.apply,
    step=days.step,
    finished=lambda world: world.is_over,
    standing=_standing,
    pack_action=order_codes.pack_order,
    unpack_action=order_codes.unpack_order,
)
