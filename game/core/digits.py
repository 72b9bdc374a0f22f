"""Packs several small numbers into one, each as a digit with its own base, so that actions fit in a link.

The bases that a release has used must never change.
"""

from collections.abc import Sequence

from game.core.errors import Impossible


def join(digits: Sequence[int], bases: Sequence[int]) -> int:
    """The first digit is the least significant, so put those that are usually 0 last."""
    number = 0
    for digit, base in zip(reversed(digits), reversed(bases), strict=True):
        if not 0 <= digit < base:
            raise ValueError(f"{digit} is no digit in base {base}")
        number = number * base + digit
    return number


def split(number: int, bases: Sequence[int]) -> list[int]:
    digits = []
    for base in bases:
        number, digit = divmod(number, base)
        digits.append(digit)
    if number:
        raise Impossible("number")
    return digits
