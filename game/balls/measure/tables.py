"""Writes results as the lines of Markdown tables."""

from collections.abc import Callable, Iterable

from game.balls.bots.matches import Tally
from game.balls.measure.matches import median_seconds

Mapper = Callable[..., Iterable[Tally]]
"""The built-in `map`, or the `map` of a process pool."""


def head(title: str, columns: list[str]) -> list[str]:
    return ["", title, "", row(columns), row(["---"] * len(columns))]


def row(cells: list[str], blanks: int = 0) -> str:
    return "| " + " | ".join(cell.ljust(18) for cell in cells + [""] * blanks) + " |"


def percent(*results: Tally) -> float:
    """Returns the percentage of all these games that were won."""
    return 100 * sum(result.won for result in results) / sum(result.games for result in results)


def wins(result: Tally) -> str:
    if result.wins:
        return f"{percent(result):.1f}% ({median_seconds(result.wins):.0f} s)"
    return f"0%, lost {100 * result.lost / result.games:.0f}%"


def verdict(met: bool, target: str) -> str:
    return f"{'Met' if met else 'MISSED'}: {target}"
