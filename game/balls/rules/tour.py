"""The World Tour's missions and regions, built from their records and their generated layouts."""

import json
import pkgutil
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, NamedTuple

from game.balls.content.records import MissionRecord
from game.balls.content.tour import REGION_RECORDS
from game.balls.rules.forces import read_ball
from game.balls.rules.maps import Map, MapGoal, Opponent, Road
from game.core import codec

LAYOUTS_FILE = "generated/layouts.json"
"""In `game.balls.content`. For each mission, it holds the board's size, the balls' places and the roads."""


class StarKind(StrEnum):
    WIN = "win"
    TIME = "time"
    ORDERS = "orders"
    LOSSES = "losses"
    NO_POWERS = "no-powers"
    BALLS = "balls"


class Star(NamedTuple):
    """A star's condition. `amount` is the most seconds, orders or lost balls, or the fewest balls held."""

    kind: StarKind
    amount: int = 0


class MissionTopic(StrEnum):
    REINFORCING = "reinforcing"
    FACTORIES = "factories"
    FORTRESSES = "fortresses"
    BLITZKRIEG = "blitzkrieg"
    AIR_STRIKE = "air-strike"
    SEVERAL = "several"


@dataclass(frozen=True)
class Mission:
    number: int
    region: str
    record: MissionRecord

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def teaches(self) -> MissionTopic | None:
        return MissionTopic(self.record.teaches) if self.record.teaches else None

    @property
    def stars(self) -> tuple[Star, ...]:
        others = (Star(StarKind(kind), amount) for kind, amount in self.record.stars.items())
        return (Star(StarKind.WIN), *others)

    @property
    def forces(self) -> dict[str, str]:
        """Each country's ball in the notation of `rules.forces`, in the order of the balls."""
        return dict(force.split(":") for force in self.record.forces.split())

    @cached_property
    def map(self) -> Map:
        layout, goal, countries = layouts()[self.id], self.record.goal, list(self.forces)
        if "ball" in goal:
            goal = goal | {"ball": countries.index(str(goal["ball"]))}
        spots = layout["balls"]
        return Map(
            tuple(
                read_ball(force, spots[code][0], spots[code][1], code) for code, force in self.forces.items()
            ),
            _roads(layout["roads"], countries),
            _roads(layout["lanes"], countries),
            layout["width"],
            layout["height"],
            codec.read(Opponent, self.record.opponent),
            codec.read(MapGoal, goal),
        )


@cache
def layouts() -> Any:
    return json.loads(pkgutil.get_data("game.balls.content", LAYOUTS_FILE) or b"")


def _roads(text: str, countries: list[str]) -> tuple[Road, ...]:
    ends = (road.split("-") for road in text.split())
    return tuple((countries.index(one), countries.index(other)) for one, other in ends)


class Region(NamedTuple):
    id: str
    stars_to_open: int
    missions: tuple[Mission, ...]


_RECORDS = [(region.id, record) for region in REGION_RECORDS for record in region.missions]
MISSIONS = {record.id: Mission(number, region, record) for number, (region, record) in enumerate(_RECORDS, 1)}
COUNTRIES = frozenset(code for mission in MISSIONS.values() for code in mission.forces)
REGIONS = tuple(
    Region(region.id, region.stars_to_open, tuple(MISSIONS[record.id] for record in region.missions))
    for region in REGION_RECORDS
)


def open_regions(stars: int) -> tuple[Region, ...]:
    return tuple(region for region in REGIONS if stars >= region.stars_to_open)
