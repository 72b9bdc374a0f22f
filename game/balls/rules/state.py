"""A game in progress. Its JSON form is the save."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.balls.rules.board import Board
from game.balls.rules.grounds import map_of
from game.balls.rules.maps import ALLY as ALLY
from game.balls.rules.maps import NEUTRAL as NEUTRAL
from game.balls.rules.maps import PLAYER as PLAYER
from game.balls.rules.maps import PURPLE as PURPLE
from game.balls.rules.maps import RED as RED
from game.balls.rules.maps import YELLOW as YELLOW
from game.balls.rules.maps import Map
from game.balls.rules.maps import Side as Side
from game.balls.rules.nations import PERKS, Traits
from game.balls.rules.setup import Setup

TICK_MS = 100
SECOND = 1000 // TICK_MS
"""In ticks. It is also one production cycle."""
TROOP = 100
"""Garrisons are counted in hundredths, or flooring would erase a perk of 15%."""

Result = Literal["victory", "defeat"]


@dataclass(frozen=True)
class Swarm:
    side: Side
    source: int
    target: int
    troops: int
    """Whole troops."""
    left: int
    lands: int
    """The ticks on which it set out and will arrive."""


@dataclass
class Powers:
    """One side's, in ticks. A power that was never used is ready at 0."""

    blitz_ends: int = 0
    blitz_ready: int = 0
    strike_ready: int = 0


@dataclass
class State:
    setup: Setup
    board: Board
    owners: list[Side]
    garrisons: list[int]
    """In hundredths of a troop."""
    swarms: list[Swarm] = field(default_factory=list)
    """In the order in which they land."""
    tick: int = 0
    powers: list[Powers] = field(default_factory=lambda: [Powers() for _ in Side])
    """By side."""
    orders: int = 0
    """How many times the player has sent troops."""
    losses: int = 0
    """How many times the player has lost a ball."""
    held: int = 0
    """For how many ticks on end every factory has been the player's, where that is the goal."""
    result: Result | None = None

    @cached_property
    def map(self) -> Map:
        """As the game began."""
        return map_of(self.setup)

    @cached_property
    def traits(self) -> tuple[Traits, ...]:
        """By side."""
        enemy = Traits(production=self.map.opponent.production)
        return (PERKS[self.setup.nation], enemy, enemy, enemy, Traits(production=0), Traits())

    @cached_property
    def outputs(self) -> list[list[int]]:
        """By side and ball, the hundredths of a troop made in a cycle, Blitzkrieg aside."""
        return [
            [
                (TROOP, t.factory_output, t.fortress_output)[kind] * t.production // 100
                for kind in self.board.kinds
            ]
            for t in self.traits
        ]

    @cached_property
    def teams(self) -> tuple[Side, ...]:
        """By side, the first side of its team."""
        enemies = (RED, RED, RED) if self.map.opponent.allied else (RED, YELLOW, PURPLE)
        return (PLAYER, *enemies, NEUTRAL, PLAYER)

    @property
    def enemies(self) -> tuple[Side, ...]:
        return self.map.enemies

    def hostile(self, side: Side, other: Side) -> bool:
        return other is not NEUTRAL and self.teams[side] is not self.teams[other]

    def blitzing(self, side: Side = PLAYER) -> bool:
        return self.tick < self.powers[side].blitz_ends

    def troops(self, ball: int) -> int:
        """The number that the ball shows: a part of a troop still has to be beaten, so it shows as 1."""
        garrison = self.garrisons[ball]
        return garrison // TROOP or min(garrison, 1)

    def balls_of(self, side: Side) -> list[int]:
        return [ball for ball, owner in enumerate(self.owners) if owner is side]
