"""Chance as a pure function of (seed, purpose, tick).

There is no generator state to save. A roll added for one purpose cannot shift another purpose's, but it does
shift the later rolls of its own purpose on that tick.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")

SEEDS = 1_000_000_000
"""A seed is a whole number below this."""

_MASK = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    """SplitMix64's output function."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


class Dice:
    """The random rolls for one purpose on one tick. Make a new one wherever it is needed."""

    __slots__ = ("_at",)

    def __init__(self, seed: int, purpose: str, tick: int = 0) -> None:
        key = _scramble((seed << 32 | crc32(purpose.encode())) & _MASK)
        self._at = _scramble((key + tick * _STRIDE) & _MASK)

    def below(self, limit: int) -> int:
        self._at = (self._at + _STRIDE) & _MASK
        return _scramble(self._at) % limit

    def between(self, low: int, high: int) -> int:
        """Returns a number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, times: int, out_of: int = 100) -> bool:
        return self.below(out_of) < times

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(size)) for size in range(len(left), 0, -1)]
