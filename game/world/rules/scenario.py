"""A scenario says how the world differs from the one that its seed gives, and what the aims are.

A set-up holds the whole scenario, so a link replays even if the built-in list changes. Links store these
field names and numbers, so add new ones at the end.
"""

from dataclasses import dataclass
from enum import IntEnum

from game.core.codec import added


class Relation(IntEnum):
    NEUTRAL = 0
    WAR = 1
    PEACE = 2
    ALLIANCE = 3


class TermDifficulty(IntEnum):
    EASY = 0
    NORMAL = 1
    HARD = 2


class Temperament(IntEnum):
    WARLIKE = 0
    PEACEABLE = 1
    MERCANTILE = 2
    OPPORTUNIST = 3
    LOYAL = 4


class Request(IntEnum):
    """What an envoy comes for."""

    ALLIANCE = 0
    PEACE = 1
    CALL_TO_ARMS = 2
    TRIBUTE = 3
    RIVALRY = 4


class Aim(IntEnum):
    """The older kinds of Mandate have the first five, in this order."""

    ECONOMY = 0
    STABILITY = 1
    ALLIES = 2
    ARMY = 3
    TERRITORY = 4
    GOLD = 5
    RANK = 6
    WAR_DAYS = 7
    OPINION = 8
    ALLIED = 9
    INFLUENCE = 10


@dataclass(frozen=True)
class Goal:
    aim: Aim
    figure: int
    nation: int | None = added(None)
    """The nation that is measured, if it is not the player's. OPINION and ALLIED need a neighbour here."""
    at_most: bool = added(False)
    bonus: bool = added(False)
    """A bonus is not needed to win. In a scenario it earns a star, once every other goal is met."""


@dataclass(frozen=True)
class NationStart:
    """A nation's starting figures, in whole points. A figure that is None keeps the seed's value."""

    nation: int
    army: int | None = added(None)
    economy: int | None = added(None)
    stability: int | None = added(None)
    gold: int | None = added(None)
    materials: int | None = added(None)
    territory: int = added(1)
    temper: Temperament | None = added(None)


@dataclass(frozen=True)
class BorderStart:
    a: int
    b: int
    opinion: int
    relation: Relation = added(Relation.NEUTRAL)
    days: int = added(0)
    """How long a treaty or an alliance has left."""
    score: int = added(0)
    """In a war, how far `a`, the attacker, is ahead."""


@dataclass(frozen=True)
class EnvoyVisit:
    """An envoy who arrives on a fixed day, if the request is possible on that day."""

    day: int
    errand: Request
    sender: int


@dataclass(frozen=True)
class Scenario:
    id: str
    days: int
    goals: tuple[Goal, ...]
    seats: tuple[NationStart, ...] = added(())
    ties: tuple[BorderStart, ...] = added(())
    visits: tuple[EnvoyVisit, ...] = added(())
