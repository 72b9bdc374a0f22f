"""Long thinking as a generator, so that the page can run it in slices."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields every few milliseconds of work, and returns its answer."""


def finish(work: Work[T]) -> T:
    """Runs the work to its end at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: T = done.value
            return answer
