"""Tests whether a difference is more than luck, with an exact permutation test on the paired futures.

If the choice did not matter, swapping the two worlds of a future would be just as likely. So the test counts
how many of all possible swaps give a gap as wide as the real one. That must be rarer than 1 in 20, divided by
the number of measures that are tested together.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from game.world.whatif.futures import Future, Measure

ONE_IN = 20


class Significance(StrEnum):
    SAME = auto()
    """The two worlds have the same figure in every future."""
    NOISE = auto()
    BORDERLINE = auto()
    """It would pass if it were the only measure."""
    REAL = auto()


@dataclass(frozen=True)
class MeasureResult:
    measure: Measure
    pairs: list[tuple[int, int]]
    """The figure in each world, for each future."""
    among: int
    """How many measures are looked at together."""

    def total(self, side: int) -> int:
        return sum(pair[side] for pair in self.pairs)

    @cached_property
    def rarity(self) -> int:
        return rarity([first - second for first, second in self.pairs])

    @property
    def verdict(self) -> Significance:
        if all(first == second for first, second in self.pairs):
            return Significance.SAME
        if self.rarity >= ONE_IN * self.among:
            return Significance.REAL
        return Significance.BORDERLINE if self.rarity >= ONE_IN else Significance.NOISE


def rarity(gaps: list[int]) -> int:
    """Returns N such that, with random signs, the gaps would add up to this much once in N tries."""
    sizes = [abs(gap) for gap in gaps if gap]
    against = (sum(sizes) - abs(sum(gaps))) // 2
    # `ways` is an array packed into one integer, for speed. Entry k counts the subsets of gaps with sum k.
    digit = len(sizes) + 1
    ways, up_to_against = 1, (1 << digit * (against + 1)) - 1
    for size in sizes:
        ways = (ways + (ways << digit * size)) & up_to_against
    as_wide = 2 * (ways % ((1 << digit) - 1))  # The sum of the digits, for either direction.
    return max(1, (1 << len(sizes)) // as_wide) if sizes else 1


def findings(futures: list[Future], measures: list[Measure], nation: int) -> list[MeasureResult]:
    def pairs(measure: Measure) -> list[tuple[int, int]]:
        return [(first.figure(measure, nation), second.figure(measure, nation)) for first, second in futures]

    return [MeasureResult(measure, pairs(measure), len(measures)) for measure in measures]
