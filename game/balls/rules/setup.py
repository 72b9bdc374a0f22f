"""What the player chooses before a game. It alone decides the starting position."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from game.balls.content.rivals import RIVALS
from game.balls.rules.advantages import Advantage
from game.balls.rules.maps import ALLY, PLAYER, RED, Map, Side
from game.balls.rules.nations import PlayerNation
from game.core.codec import added

FEWEST_BALLS = 8
MOST_RIVALS = 3


class SetupMode(StrEnum):
    LEVEL = "level"
    SKIRMISH = "skirmish"
    MISSION = "mission"
    CUSTOM = "custom"
    TOGETHER = "together"


class Difficulty(IntEnum):
    EASY = 0
    NORMAL = 1
    HARD = 2


@dataclass(frozen=True)
class ConquestLabel:
    """Says which battle of a Conquest a custom game is. It changes no rule."""

    home: str
    """The code of the player's country."""
    front: str
    """The id of the Tour mission whose land it is fought on."""
    run: int
    number: int
    """Its place in the run, from 1."""


@dataclass(frozen=True)
class Match:
    """Where a battle of two people stands in their best of three."""

    earlier: tuple[bool, ...] = ()
    """Whether Blue's team won each battle so far."""
    swapped: bool = False
    """Whether the two have each other's starting places."""

    @property
    def over(self) -> bool:
        return max(map(self.earlier.count, (True, False))) >= 2

    def after(self, won: bool) -> "Match":
        return Match((*self.earlier, won), not self.swapped)


@dataclass(frozen=True)
class Setup:
    """Make one with a function of `new_game`. A field that the mode does not use keeps its default."""

    mode: SetupMode = SetupMode.LEVEL
    level: int = 1
    nation: PlayerNation = PlayerNation.NONE
    difficulty: Difficulty = Difficulty.NORMAL
    seed: int = 0
    balls: int = 0
    """The size of a Skirmish. It is a multiple of the number of sides, so that each gets the same share."""
    rivals: int = 0
    mission: str = ""
    map: Map | None = None
    """The map of a custom game."""
    powers: tuple[Side, ...] = (PLAYER,)
    """The sides that have Blitzkrieg and Air Strike."""
    opponent_version: int = 0
    """A version in `content.generals`, where results are checked against the General. 0 means the newest."""
    duel: bool = added(False)
    """Whether a bot from the Bot Lab plays the enemy, in place of the built-in opponent."""
    rung: int = added(0)
    """The rival that plays a Skirmish's enemies, from 1 to 8. With 0, `difficulty` chooses their bot."""
    advantages: tuple[Advantage, ...] = added(())
    conquest: ConquestLabel | None = added(None)
    match: Match | None = added(None)
    """Two people play on `balls`, `mission` or `map`. With a `rung` they are allied against that rival."""

    @property
    def versus(self) -> bool:
        """Whether two people play against each other."""
        return self.match is not None and not self.rung

    @property
    def people(self) -> tuple[Side, ...]:
        """The sides that people command."""
        return (PLAYER, ALLY if self.rung else RED) if self.match else (PLAYER,)

    @property
    def skirmish(self) -> bool:
        return self.mode is SetupMode.SKIRMISH

    @property
    def next_rung(self) -> int:
        """The rival that follows a won Skirmish, or 0 if there is none."""
        return self.rung + 1 if self.skirmish and 0 < self.rung < max(RIVALS) else 0

    @property
    def free_orders(self) -> bool:
        """Whether an order may send any share from several balls. In the levels it sends half of one."""
        return self.mode is not SetupMode.LEVEL
