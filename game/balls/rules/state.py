"""A game in progress. Its JSON form is the save."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.balls.rules.advantages import with_advantages
from game.balls.rules.board import Board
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
from game.balls.rules.setup_maps import map_of
from game.core.codec import added
from game.core.speeds import FULL_SPEED

TICK_MS = 100
SECOND = 1000 // TICK_MS
"""The ticks in a second. Balls produce once a second."""
TROOP = 100
"""Garrisons are counted in hundredths of a troop, so that rounding does not erase a perk of 15%."""

Result = Literal["victory", "defeat"]


@dataclass(frozen=True)
class SwarmState:
    side: Side
    source: int
    target: int
    troops: int
    """Counted in whole troops, unlike a garrison."""
    left: int
    lands: int
    """`left` is the tick on which it set out, and `lands` the tick on which it arrives."""


@dataclass
class Powers:
    """The ticks on which one side's Blitzkrieg ends and its powers are ready again."""

    blitz_ends: int = 0
    blitz_ready: int = 0
    strike_ready: int = 0


@dataclass
class State:
    setup: Setup
    board: Board
    owners: list[Side]
    garrisons: list[int]
    """Each ball's garrison, in hundredths of a troop."""
    swarms: list[SwarmState] = field(default_factory=list)
    """The marching swarms, in the order in which they land."""
    tick: int = 0
    powers: list[Powers] = field(default_factory=lambda: [Powers() for _ in Side])
    """Indexed by side."""
    orders: int = 0
    """How many times the player has sent troops."""
    losses: int = 0
    """How many times the player has lost a ball."""
    held: int = 0
    """For how many ticks in a row the player's team has held every factory, if that is the goal."""
    result: Result | None = None
    speed: int = added(FULL_SPEED)
    """The lowest game speed at which any of it was played."""

    @cached_property
    def map(self) -> Map:
        """The map as it was when the game began."""
        return map_of(self.setup)

    @cached_property
    def traits(self) -> tuple[Traits, ...]:
        """Indexed by side."""
        enemy = Traits(production=self.map.opponent.production)
        usual = (PERKS[self.setup.nation], enemy, enemy, enemy, Traits(production=0), Traits())
        return tuple(with_advantages(usual[side], side, self.setup.advantages) for side in Side)

    @cached_property
    def outputs(self) -> list[list[int]]:
        """`outputs[side][ball]` is the hundredths of a troop made each second, without a Blitzkrieg."""
        return [
            [
                (TROOP, t.factory_output, t.fortress_output)[kind] * t.production // 100
                for kind in self.board.kinds
            ]
            for t in self.traits
        ]

    @cached_property
    def teams(self) -> tuple[Side, ...]:
        """For each side, the side that stands for its team. Allies have the same one."""
        enemies = (RED, RED, RED) if self.map.opponent.allied else (RED, YELLOW, PURPLE)
        return (PLAYER, *enemies, NEUTRAL, PLAYER)

    @property
    def enemies(self) -> tuple[Side, ...]:
        return self.map.enemies

    @property
    def celebrated(self) -> bool:
        """Whether a person has won. Between two people, Blue's defeat is Red's victory."""
        return self.result == "victory" or (self.result is not None and self.setup.versus)

    def hostile(self, side: Side, other: Side) -> bool:
        return other is not NEUTRAL and self.teams[side] is not self.teams[other]

    def blitzing(self, side: Side = PLAYER) -> bool:
        return self.tick < self.powers[side].blitz_ends

    def troops(self, ball: int) -> int:
        """Returns the number shown on a ball. It is rounded down, but a fraction of a troop shows as 1."""
        garrison = self.garrisons[ball]
        return garrison // TROOP or min(garrison, 1)

    def balls_of(self, side: Side) -> list[int]:
        return [ball for ball, owner in enumerate(self.owners) if owner is side]
