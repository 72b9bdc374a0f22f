"""Which of the two choices did better for a nation, judged by how it ends up.

Attacks and days at war are left out, since in a question about a war they differ by definition.
"""

from typing import NamedTuple

from game.world.rules.order_types import OrderType
from game.world.whatif.futures import Measure
from game.world.whatif.question import WhatIfQuestion
from game.world.whatif.significance import MeasureResult, Significance

_WEIGHTS = {
    Measure.WALL: 4,
    Measure.SCORE: 3,
    Measure.FULFILLED: 3,
    Measure.TERRITORY: 2,
    Measure.ECONOMY: 1,
    Measure.ARMY: 1,
    Measure.STABILITY: 1,
    Measure.INFLUENCE: 1,
    Measure.GOLD: 1,
}
_BOUGHT = {OrderType.RECRUIT: Measure.ARMY, OrderType.INVEST: Measure.ECONOMY}


class Conclusion(NamedTuple):
    reason: MeasureResult
    """The weightiest difference that is more than luck."""
    against: MeasureResult | None
    """A difference in favor of the other choice that matters as much, which makes it a trade-off."""


def better_side(finding: MeasureResult) -> int:
    return int(finding.total(1) > finding.total(0))


def _weight(finding: MeasureResult) -> int:
    return _WEIGHTS[finding.measure]


def outcomes(found: list[MeasureResult], question: WhatIfQuestion, nation: int) -> list[MeasureResult]:
    """Returns the findings that say how the nation ends up, the weightiest first."""
    left_out = set() if nation == question.log.setup.mandate else {Measure.FULFILLED, Measure.INFLUENCE}
    bought = {_BOUGHT[one.verb] for one in map(question.choice, (0, 1)) if one and one.verb in _BOUGHT}
    if len(bought) == 1 and all(one.measure is not Measure.GOLD for one in found):
        left_out |= bought  # Its price is not measured, so it would always look like a gain.
    counted = [one for one in found if one.measure in _WEIGHTS.keys() - left_out]
    return sorted(counted, key=lambda one: (-_weight(one), -one.rarity))


def conclude(weightiest_first: list[MeasureResult]) -> Conclusion | None:
    """Returns None if it is too close to tell."""
    reason = next((one for one in weightiest_first if one.verdict is Significance.REAL), None)
    if reason is None:
        return None

    def counts_against(one: MeasureResult) -> bool:
        if one.verdict is Significance.BORDERLINE:
            return _weight(one) > _weight(reason)
        return one.verdict is Significance.REAL and _weight(one) == _weight(reason)

    opposed = (one for one in weightiest_first if better_side(one) != better_side(reason))
    return Conclusion(reason, next(filter(counts_against, opposed), None))
