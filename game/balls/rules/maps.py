"""The one format of a map, for levels, missions and players' own. docs/country-balls-maps.md describes it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from math import isqrt

from game.balls.rules.board import MOST_BALLS, Board, Kind

BALL_COUNTS = range(2, MOST_BALLS + 1)
MOST_ROADS = 3 * MOST_BALLS
"""Sea lanes included."""
SIDES = range(500, 5001)
"""The width and the height of a board."""
CLOSEST = 100
"""Between two balls, along one axis or the other."""
TROOPS = range(1, 1000)
INTERVALS = range(10, 101)
PRODUCTIONS = range(50, 201)
SECONDS = range(5, 601)
ORDERS = range(1, 201)
NAME_LENGTH = 40


class Side(IntEnum):
    PLAYER = 0
    RED = 1
    YELLOW = 2
    PURPLE = 3
    NEUTRAL = 4
    ALLY = 5


PLAYER, RED, YELLOW, PURPLE, NEUTRAL, ALLY = Side
ENEMIES = (RED, YELLOW, PURPLE)

Road = tuple[int, int]


@dataclass(frozen=True)
class Ball:
    x: int
    y: int
    owner: Side = NEUTRAL
    troops: int = 5
    kind: Kind = Kind.PLAIN
    country: str = ""
    """Its two-letter ISO 3166 code, in lower case. It decides only the flag and the name."""


class Commander(StrEnum):
    RAIDER = "raider"
    GENERAL = "general"


@dataclass(frozen=True)
class Opponent:
    """Who plays the enemy factions."""

    bot: Commander = Commander.RAIDER
    interval: int = 24
    """Ticks between one faction's orders."""
    production: int = 100
    """In percent."""
    powers: bool = False
    allied: bool = True
    """Whether the factions spare and reinforce each other."""


class GoalKind(StrEnum):
    EVERYTHING = "everything"
    ENEMIES = "enemies"
    CAPITAL = "capital"
    HOLD_OUT = "hold-out"
    FACTORIES = "factories"
    ALLY = "ally"
    FEW_ORDERS = "few-orders"
    NO_POWERS = "no-powers"


GOAL_FIELDS: dict[GoalKind, tuple[str, ...]] = {
    GoalKind.EVERYTHING: (),
    GoalKind.ENEMIES: (),
    GoalKind.CAPITAL: ("ball", "seconds"),
    GoalKind.HOLD_OUT: ("ball", "seconds"),
    GoalKind.FACTORIES: ("seconds",),
    GoalKind.ALLY: ("seconds",),
    GoalKind.FEW_ORDERS: ("orders",),
    GoalKind.NO_POWERS: (),
}


@dataclass(frozen=True)
class Goal:
    """Only the fields that `GOAL_FIELDS` gives its kind count."""

    kind: GoalKind = GoalKind.EVERYTHING
    ball: int = 0
    seconds: int = 0
    """For a capital, 0 means that there is no deadline."""
    orders: int = 0


@dataclass(frozen=True)
class Map:
    balls: tuple[Ball, ...]
    roads: tuple[Road, ...] = ()
    lanes: tuple[Road, ...] = ()
    """Sea lanes. Troops cross them as they do roads."""
    width: int = 1600
    height: int = 1000
    opponent: Opponent = Opponent()
    goal: Goal = Goal()
    name: str = ""

    @cached_property
    def board(self) -> Board:
        """For a map within the limits."""
        return Board(
            self.width,
            self.height,
            spots=tuple((ball.x, ball.y) for ball in self.balls),
            kinds=tuple(ball.kind for ball in self.balls),
            roads=tuple((a, b, _length(self.balls[a], self.balls[b])) for a, b in self.roads + self.lanes),
        )

    @cached_property
    def enemies(self) -> tuple[Side, ...]:
        return tuple(side for side in ENEMIES if self.balls_of(side))

    @cached_property
    def factories(self) -> list[int]:
        return [number for number, ball in enumerate(self.balls) if ball.kind is Kind.FACTORY]

    def balls_of(self, side: Side) -> list[int]:
        return [number for number, ball in enumerate(self.balls) if ball.owner is side]


def _length(one: Ball, other: Ball) -> int:
    return isqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2)
