"""In a term a neighbour can refuse peace or an alliance, and Gold can change its mind."""

from typing import NamedTuple

from game.world.rules import temperaments
from game.world.rules.ai import alliance_case
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import Factor, Reason, total
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import ALLIANCE, WAR, World, clamp, share
from game.world.rules.war import forces
from game.world.term.rules.difficulty import difficulty_rules

TRADE_COOLDOWN = 30
BETRAYAL_STABILITY = 15
GOLD_PER_POINT = 5
ALLIANCE_NEEDS = 30


class OfferReply(NamedTuple):
    """A neighbour's reasons for and against an offer, and the points that it needs to agree."""

    reasons: list[Reason]
    needed: int

    @property
    def price(self) -> int:
        """The gold that would change its mind; 0 if it agrees already."""
        return max(0, self.needed - total(self.reasons)) * GOLD_PER_POINT


def peace_reply(world: World, player: int, other: int) -> OfferReply:
    border = world.border(player, other)
    own, theirs = forces(world, other, player)
    opinion = border.opinion
    reasons = [
        (Factor.STRENGTH, clamp(share(theirs - own, 30, theirs), -20, 20), own, theirs),
        (Factor.OPINION, share(opinion, 1, 3), opinion, 0),
        *temperaments.for_peace(world, other),
    ]
    if border.relation is WAR:
        lead, length = border.lead(other), world.day - border.since
        reasons += [(Factor.STANDING, share(lead, -1, 3), lead, 0), (Factor.FATIGUE, length // 4, length, 0)]
    return OfferReply(reasons, difficulty_rules(world).peace_needs if world.mode.diplomacy else 0)


def alliance_reply(world: World, player: int, other: int) -> OfferReply:
    return OfferReply(alliance_case(world, other, player), ALLIANCE_NEEDS)


def reply_to(world: World, order: Order) -> OfferReply | None:
    """Returns the neighbour's reply to an offer, or None if the order needs no one's consent."""
    player, target = world.player, order.target
    if not world.mode.term or player is None or target is None or target not in NEIGHBOURS[player]:
        return None
    if order.verb is OrderType.ALLIANCE:
        return alliance_reply(world, player, target)
    if order.verb is OrderType.PEACE and world.border(player, target).relation is not ALLIANCE:
        return peace_reply(world, player, target)
    return None
