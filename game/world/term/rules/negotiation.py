"""What differs in a Mandate or a scenario: it ends, and neighbours can say no."""

from typing import NamedTuple

from game.world.rules import temperaments
from game.world.rules.ai import alliance_case
from game.world.rules.news import Factor, Reason, total
from game.world.rules.state import WAR, World, clamp, share
from game.world.rules.war import forces
from game.world.term.rules.difficulty import difficulty_rules

TRADE_COOLDOWN = 30
BETRAYAL_STABILITY = 15
GOLD_PER_POINT = 5
ALLIANCE_NEEDS = 30


class OfferReply(NamedTuple):
    """How a neighbour takes an offer."""

    reasons: list[Reason]
    needed: int

    @property
    def price(self) -> int:
        """The gold that would change its mind; 0 if it agrees already."""
        return max(0, self.needed - total(self.reasons)) * GOLD_PER_POINT


def peace_answer(world: World, player: int, other: int) -> OfferReply:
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
    return OfferReply(reasons, difficulty_rules(world).peace_needs if world.court else 0)


def alliance_answer(world: World, player: int, other: int) -> OfferReply:
    return OfferReply(alliance_case(world, other, player), ALLIANCE_NEEDS)
