"""The part of a world that a map shows. It is small enough to keep one for every day."""

from typing import NamedTuple

from game.world.rules.atlas import NATIONS, NEIGHBOURS, PAIRS
from game.world.rules.history import charted
from game.world.rules.state import WAR, Relation, World

_TERRITORY_WORTH = 25
_BORDER_WORTH = 10

Figures = tuple[int, ...]
"""A nation's charted stats: Army, Economy, Stability and Territory."""

ARMY, ECONOMY, STABILITY, TERRITORY = range(4)


class MapSnapshot(NamedTuple):
    nations: list[Figures]
    relations: list[Relation]
    leads: dict[int, int]
    """For each border at war, how far its first nation is ahead."""
    player: int | None

    @staticmethod
    def of(world: World) -> "MapSnapshot":
        borders = world.borders
        return MapSnapshot(
            list(map(charted, world.nations)),
            [border.relation for border in borders],
            {at: border.lead(PAIRS[at][0]) for at, border in enumerate(borders) if border.relation is WAR},
            world.player,
        )


def distance(first: Figures, second: Figures) -> int:
    gaps = [abs(a - b) for a, b in zip(first, second, strict=True)]
    return sum(gaps[:TERRITORY]) + _TERRITORY_WORTH * gaps[TERRITORY]


def differing(first: MapSnapshot, second: MapSnapshot) -> list[int]:
    """Returns the nations whose stats or relations differ between the two, the most different first."""

    def gap(nation: int) -> int:
        borders = sum(first.relations[at] is not second.relations[at] for at in NEIGHBOURS[nation].values())
        return distance(first.nations[nation], second.nations[nation]) + _BORDER_WORTH * borders

    gaps = list(map(gap, NATIONS))
    return sorted((nation for nation in NATIONS if gaps[nation]), key=lambda nation: -gaps[nation])
