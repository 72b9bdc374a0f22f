"""The map format of levels, missions and players' own maps. docs/country-balls-maps.md describes it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from math import isqrt

from game.balls.rules.board import MOST_BALLS, BallKind, Board

BALL_COUNTS = range(2, MOST_BALLS + 1)
MOST_ROADS = 3 * MOST_BALLS
"""Sea lanes count toward this limit too."""
SIDES = range(500, 5001)
"""The widths and heights that a board may have."""
CLOSEST = 100
"""Any two balls must be at least this far apart along one of the axes."""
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
class MapBall:
    x: int
    y: int
    owner: Side = NEUTRAL
    troops: int = 5
    kind: BallKind = BallKind.PLAIN
    country: str = ""
    """Its two-letter ISO 3166 code, in lower case. It decides only the flag and the name."""


class BotKind(StrEnum):
    RAIDER = "raider"
    GENERAL = "general"
    RIVAL1 = "rival1"
    RIVAL2 = "rival2"
    RIVAL3 = "rival3"
    RIVAL4 = "rival4"
    RIVAL5 = "rival5"
    RIVAL6 = "rival6"
    RIVAL7 = "rival7"
    RIVAL8 = "rival8"

    @property
    def rung(self) -> int:
        """A rival's place on the ladder, from 1. It is 0 for the other bots."""
        return int(self[-1]) if self.startswith("rival") else 0


@dataclass(frozen=True)
class Opponent:
    """The bot that plays the enemy factions, and how strong it is."""

    bot: BotKind = BotKind.RAIDER
    interval: int = 24
    """The ticks between two orders of one faction. A rival keeps its own pace instead."""
    production: int = 100
    """The factions' production, as a percentage of the usual."""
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
class MapGoal:
    """What the player must do. `GOAL_FIELDS` says which of the fields each kind uses."""

    kind: GoalKind = GoalKind.EVERYTHING
    ball: int = 0
    seconds: int = 0
    """For a capital, 0 means that there is no deadline."""
    orders: int = 0


@dataclass(frozen=True)
class Map:
    balls: tuple[MapBall, ...]
    roads: tuple[Road, ...] = ()
    lanes: tuple[Road, ...] = ()
    """Sea lanes. Troops cross them as they do roads."""
    width: int = 1600
    height: int = 1000
    opponent: Opponent = Opponent()
    goal: MapGoal = MapGoal()
    name: str = ""

    @cached_property
    def board(self) -> Board:
        """Use it only on a map that `past_limits` accepts."""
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
        return [number for number, ball in enumerate(self.balls) if ball.kind is BallKind.FACTORY]

    def balls_of(self, side: Side) -> list[int]:
        return [number for number, ball in enumerate(self.balls) if ball.owner is side]


def _length(one: MapBall, other: MapBall) -> int:
    return isqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2)
