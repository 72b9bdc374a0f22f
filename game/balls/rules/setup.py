"""What the player chooses before a game. It alone decides the starting position."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from game.balls.rules.maps import PLAYER, Map, Side
from game.balls.rules.nations import Nation
from game.core.codec import added

FEWEST_BALLS = 8
MOST_RIVALS = 3


class Mode(StrEnum):
    LEVEL = "level"
    SKIRMISH = "skirmish"
    MISSION = "mission"
    CUSTOM = "custom"


class Difficulty(IntEnum):
    EASY = 0
    NORMAL = 1
    HARD = 2


@dataclass(frozen=True)
class Setup:
    """A field that the mode does not use keeps its default. New games come from `new_game`."""

    mode: Mode = Mode.LEVEL
    level: int = 1
    nation: Nation = Nation.NONE
    difficulty: Difficulty = Difficulty.NORMAL
    seed: int = 0
    balls: int = 0
    """Of a Skirmish: a multiple of the number of sides, so that each gets the same share."""
    rivals: int = 0
    mission: str = ""
    map: Map | None = None
    """A player's own."""
    powers: tuple[Side, ...] = (PLAYER,)
    """The sides that have Blitzkrieg and Air Strike."""
    mended: bool = False
    """Whether the General is today's, or the first release's, which one rush beats."""
    duel: bool = added(False)
    """Whether the enemy was a bot from the Bot Lab. A win then says nothing of the General."""

    @property
    def skirmish(self) -> bool:
        return self.mode is Mode.SKIRMISH

    @property
    def free_orders(self) -> bool:
        """Whether an order may send any share from several balls, and not only half of one."""
        return self.mode is not Mode.LEVEL
