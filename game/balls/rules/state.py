"""A game in progress. Its JSON form is the save."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from game.balls.rules.board import Board
from game.balls.rules.nations import PERKS, Traits
from game.balls.rules.setup import Difficulty, Setup

TICK_MS = 100
SECOND = 1000 // TICK_MS
"""In ticks. It is also one production cycle."""
TROOP = 100
"""Garrisons are counted in hundredths, or flooring would erase a perk of 15%."""

EASY_ENEMY = Traits(production=60)


class Side(IntEnum):
    PLAYER = 0
    RED = 1
    YELLOW = 2
    PURPLE = 3
    NEUTRAL = 4


PLAYER, RED, YELLOW, PURPLE, NEUTRAL = Side


class Opening(NamedTuple):
    """A map and who stands on it, in whole troops and before any perk."""

    board: Board
    owners: tuple[Side, ...]
    troops: tuple[int, ...]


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
class State:
    setup: Setup
    board: Board
    owners: list[Side]
    garrisons: list[int]
    """In hundredths of a troop."""
    swarms: list[Swarm] = field(default_factory=list)
    """In the order in which they land."""
    tick: int = 0
    blitz_ends: int = 0
    blitz_ready: int = 0
    strike_ready: int = 0
    orders: int = 0
    """How many times the player has sent troops."""
    result: Literal["victory", "defeat"] | None = None

    @cached_property
    def traits(self) -> tuple[Traits, ...]:
        """By side."""
        setup = self.setup
        enemy = EASY_ENEMY if setup.difficulty is Difficulty.EASY and not setup.skirmish else Traits()
        return (PERKS[setup.nation], enemy, enemy, enemy, Traits(production=0))

    @cached_property
    def teams(self) -> tuple[Side, ...]:
        """By side. Red and yellow are allies in the four levels; in a Skirmish each stands alone."""
        return tuple(Side) if self.setup.skirmish else (PLAYER, RED, RED, RED, NEUTRAL)

    @cached_property
    def enemies(self) -> tuple[Side, ...]:
        return (RED, YELLOW, PURPLE)[: self.setup.rivals or 2]

    @property
    def blitzing(self) -> bool:
        return self.tick < self.blitz_ends

    def troops(self, ball: int) -> int:
        """The number that the ball shows."""
        return self.garrisons[ball] // TROOP

    def balls_of(self, side: Side) -> list[int]:
        return [ball for ball, owner in enumerate(self.owners) if owner is side]
