"""The World Tour's missions as maps, their stars, and the regions that stars open."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.balls.content.grounds import GROUNDS
from game.balls.content.tour import REGION_PLANS, MissionPlan
from game.balls.rules.forces import read_ball
from game.balls.rules.maps import PLAYER, Goal, Map, Opponent, Road
from game.balls.rules.state import SECOND, Powers, State
from game.core import codec


class StarKind(StrEnum):
    WIN = "win"
    TIME = "time"
    ORDERS = "orders"
    LOSSES = "losses"
    NO_POWERS = "no-powers"
    BALLS = "balls"


class Star(NamedTuple):
    """A win, in at most so many seconds, orders or lost balls, or with at least so many balls."""

    kind: StarKind
    amount: int = 0

    def met(self, state: State) -> bool:
        return {
            StarKind.WIN: True,
            StarKind.TIME: state.tick <= self.amount * SECOND,
            StarKind.ORDERS: state.orders <= self.amount,
            StarKind.LOSSES: state.losses <= self.amount,
            StarKind.NO_POWERS: state.powers[PLAYER] == Powers(),
            StarKind.BALLS: state.owners.count(PLAYER) >= self.amount,
        }[self.kind]


class Topic(StrEnum):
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
    plan: MissionPlan

    @property
    def id(self) -> str:
        return self.plan.id

    @property
    def ground(self) -> str:
        return self.plan.id

    @property
    def teaches(self) -> Topic | None:
        return Topic(self.plan.teaches) if self.plan.teaches else None

    @property
    def stars(self) -> tuple[Star, ...]:
        return (Star(StarKind.WIN), *(Star(StarKind(kind), most) for kind, most in self.plan.stars.items()))

    @cached_property
    def map(self) -> Map:
        plan, ground = self.plan, GROUNDS[self.ground]
        countries = list(ground["balls"])
        forces = dict(force.split(":") for force in plan.forces.split())
        named = {"ball": countries.index(plan.goal["ball"])} if "ball" in plan.goal else {}
        return Map(
            tuple(read_ball(forces[code], x, y, code) for code, (x, y) in ground["balls"].items()),
            _roads(ground["roads"], countries),
            _roads(ground["lanes"], countries),
            ground["width"],
            ground["height"],
            codec.read(Opponent, plan.opponent),
            codec.read(Goal, plan.goal | named),
        )


def _roads(text: str, countries: list[str]) -> tuple[Road, ...]:
    ends = (road.split("-") for road in text.split())
    return tuple((countries.index(one), countries.index(other)) for one, other in ends)


class Region(NamedTuple):
    id: str
    stars_to_open: int
    missions: tuple[Mission, ...]


_PLANS = [(region.id, plan) for region in REGION_PLANS for plan in region.missions]
MISSIONS = {plan.id: Mission(number, region, plan) for number, (region, plan) in enumerate(_PLANS, 1)}
REGIONS = tuple(
    Region(region.id, region.stars_to_open, tuple(MISSIONS[plan.id] for plan in region.missions))
    for region in REGION_PLANS
)


def open_regions(stars: int) -> tuple[Region, ...]:
    return tuple(region for region in REGIONS if stars >= region.stars_to_open)


def stars_earned(state: State) -> tuple[bool, ...]:
    """For each star of the game's mission. Each needs a win, and none needs another."""
    won = state.result == "victory"
    return tuple(won and star.met(state) for star in MISSIONS[state.setup.mission].stars)
