"""News: what happened and why, as codes and numbers. The view turns them into text."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto


class NewsKind(IntEnum):
    """Saves store these numbers, so add new ones at the end."""

    BEGINNING = auto()
    TENSION = auto()
    CHOSEN = auto()
    NO_BORDER = auto()
    DECLARATION = auto()
    BETRAYAL = auto()
    PLUNDER = auto()
    CAPTURE = auto()
    UPRISING = auto()
    TREATY = auto()
    TREATY_OVER = auto()
    ALLIANCE = auto()
    ALLIANCE_OVER = auto()
    ALLIANCE_LEFT = auto()
    SUPPORT = auto()
    TRADE = auto()
    RECRUITED = auto()
    INVESTED = auto()
    TERM_BEGUN = auto()
    TERM_OVER = auto()
    ENVOY = auto()
    ENVOY_ACCEPTED = auto()
    ENVOY_REFUSED = auto()
    ENVOY_IGNORED = auto()
    ENVOY_RECALLED = auto()
    SCENARIO_BEGUN = auto()
    SCENARIO_OVER = auto()


ENVOY_KINDS = (
    NewsKind.ENVOY,
    NewsKind.ENVOY_ACCEPTED,
    NewsKind.ENVOY_REFUSED,
    NewsKind.ENVOY_IGNORED,
    NewsKind.ENVOY_RECALLED,
)
"""For these kinds, `News.amount` is the envoy's Request."""


class Factor(IntEnum):
    """The kinds of line in an explanation. Saves store these numbers, so add new ones at the end."""

    # These count for points in a decision.
    STRENGTH = auto()
    STABILITY = auto()
    ECONOMY = auto()
    OPINION = auto()
    LAND = auto()
    FRONTS = auto()
    WEARINESS = auto()
    CALM = auto()
    WARS_ABROAD = auto()
    CHANCE = auto()
    DANGER = auto()
    ENTANGLEMENT = auto()
    BLOCS = auto()
    PARTNER_AT_WAR = auto()
    STANDING = auto()
    FATIGUE = auto()
    GIFT = auto()
    VERDICT = auto()
    # These only state a fact.
    ORDER = auto()
    FORCES = auto()
    SCORE = auto()
    LENGTH = auto()
    DECISIVE = auto()
    PLEA = auto()
    COLLAPSE = auto()
    EXHAUSTION = auto()
    BREAKTHROUGH = auto()
    LOSSES = auto()
    LOOT = auto()
    HOLDINGS = auto()
    SOURED = auto()
    EXPIRY = auto()
    AID = auto()
    GOODWILL = auto()
    SHAME = auto()
    COST = auto()
    RECEIVED = auto()
    WAITS = auto()
    TERMS = auto()
    # These count for points too.
    TEMPER = auto()
    INSULT = auto()
    # This only states a fact.
    INFLUENCE = auto()


Reason = tuple[Factor, int, int, int]
"""A factor, the points that it counted for, and the two figures behind it."""


def fact(factor: Factor, first: int = 0, second: int = 0) -> Reason:
    return factor, 0, first, second


def total(reasons: Iterable[Reason]) -> int:
    return sum([reason[1] for reason in reasons])


def with_verdict(reasons: list[Reason], needed: int) -> list[Reason]:
    """Returns the reasons with a last line that holds their total and the total that was needed."""
    return [*reasons, fact(Factor.VERDICT, total(reasons), needed)]


@dataclass(frozen=True, slots=True)
class News:
    day: int
    kind: NewsKind
    by: int | None
    to: int | None
    amount: int
    """Its meaning depends on the kind: days for a treaty, Gold for a trade, stars for a scenario."""
    why: tuple[int, ...]
    """The reasons as one flat run of numbers, four for each, which keeps a save small."""

    @property
    def reasons(self) -> list[Reason]:
        fours = zip(*[iter(self.why)] * 4, strict=True)
        return [(Factor(factor), points, first, second) for factor, points, first, second in fours]

    def concerns(self, nation: int | None) -> bool:
        return nation is not None and nation in (self.by, self.to)
