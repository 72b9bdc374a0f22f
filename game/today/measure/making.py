"""Adds days to the list. A line that is there is never touched."""

from collections.abc import Iterator
from pathlib import Path

from game.balls.daily import measure as battles
from game.territory.daily import measure as puzzles
from game.world.daily import measure as terms

PATH = Path(__file__).parents[1] / "content" / "days.txt"


def more_lines(lines: list[str], days: int) -> Iterator[str]:
    """The lines that follow these, up to so many days. Each depends on its number, and not on the run."""
    triples = [tuple(line.rpartition("|")[2].split()[:-1]) for line in lines]
    for day in range(len(lines), days):
        if day == len(triples):
            lap, done = divmod(day, puzzles.ROUND)
            triples += puzzles.deal(lap, {*triples[: day - done]})[done:]
        found = battles.find(day), terms.find(day), (triples[day], puzzles.par(triples[day]))
        yield "|".join(" ".join(map(str, (*plan, par))) for plan, par in found)


def extend(path: Path, days: int) -> Iterator[int]:
    """Yields the list's length as it grows. It can be stopped, and run again."""
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    with path.open("a", encoding="utf-8", newline="\n") as file:
        for length, line in enumerate(more_lines(lines, days), len(lines) + 1):
            print(line, file=file, flush=True)
            yield length
