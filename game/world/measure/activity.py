"""Measures whether a world with no player stays eventful for twenty years, against fixed bounds."""

from collections import Counter
from statistics import median

from game.world.rules import days
from game.world.rules.atlas import NATIONS, YEAR
from game.world.rules.news import Factor, NewsKind
from game.world.rules.state import (
    ALLIANCE,
    ARMY_LIMITS,
    ECONOMY_LIMITS,
    STABILITY_LIMITS,
    UNIT,
    WAR,
    Nation,
    Setup,
)

BOUNDS = {
    "Wars begun per year": (5, 20),
    "Wars begun in the quietest year": (1, 365),
    "Day of the first war": (1, 30),
    "Days with a war somewhere, %": (50, 90),
    "Median length of a war, days": (20, 90),
    "Captures per year": (1, 5),
    "Alliances in force, mean": (2, 8),
    "Nations with a stat at a clamp, mean": (0, 2),
    "Landless nations, mean": (0, 4),
    "Nations that have had the largest army": (4, 16),
    "Median gold at the end": (50, 500),
}


def _is_clamped(nation: Nation) -> bool:
    return (
        nation.army in ARMY_LIMITS
        or nation.economy in ECONOMY_LIMITS
        or nation.stability in STABILITY_LIMITS
        or min(nation.gold, nation.materials) < UNIT
    )


def measure(seed: int, years: int = 20) -> dict[str, float]:
    world, span = days.start(Setup(seed)), years * YEAR
    declared: list[int] = []
    lengths: list[int] = []
    leaders: set[int] = set()
    sums: Counter[str] = Counter()
    for _ in range(span - 1):
        for news in days.step(world):
            sums["captures"] += news.kind is NewsKind.CAPTURE
            if news.kind is NewsKind.DECLARATION:
                declared.append(news.day)
            elif news.kind is NewsKind.TREATY:
                lengths += [length for factor, _, length, _ in news.reasons if factor is Factor.LENGTH]
        sums["war"] += world.count(WAR) > 0
        sums["alliances"] += world.count(ALLIANCE)
        sums["clamped"] += sum(map(_is_clamped, world.nations))
        sums["landless"] += sum(not nation.territory for nation in world.nations)
        leaders.add(max(NATIONS, key=lambda nation: world.nations[nation].army))
    by_year = Counter((day - 1) // YEAR for day in declared)
    figures = (
        len(declared) / years,
        min(by_year[year] for year in range(years)),
        min(declared, default=span),
        100 * sums["war"] / span,
        median(lengths or [0]),
        sums["captures"] / years,
        sums["alliances"] / span,
        sums["clamped"] / span,
        sums["landless"] / span,
        len(leaders),
        median(nation.gold // UNIT for nation in world.nations),
    )
    return dict(zip(BOUNDS, figures, strict=True))


def breaches(figures: dict[str, float]) -> list[str]:
    return [name for name, (low, high) in BOUNDS.items() if not low <= figures[name] <= high]
