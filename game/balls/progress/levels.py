"""The player's choices, and the quickest win of each level."""

from dataclasses import dataclass, field

from game.balls.rules.levels import LEVELS
from game.balls.rules.migrations import LEVEL_PROGRESS_MIGRATIONS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Setup
from game.core.challenges import TryOutcome, TryResult
from game.core.codec import added
from game.core.speeds import FULL_SPEED
from game.core.stored import Format


@dataclass(frozen=True)
class Win:
    difficulty: Difficulty
    level: int
    nation: PlayerNation
    ticks: int
    speed: int = added(FULL_SPEED)

    @property
    def result(self) -> TryResult:
        return TryResult(TryOutcome.WON, self.ticks, self.speed)

    def is_of(self, other: "Win | Setup") -> bool:
        return (self.difficulty, self.level, self.nation) == (other.difficulty, other.level, other.nation)


@dataclass
class LevelProgress:
    muted: bool = False
    nation: PlayerNation = PlayerNation.USA
    difficulty: Difficulty = Difficulty.NORMAL
    wins: list[Win] = field(default_factory=list)
    speed: int = added(FULL_SPEED)
    """The game speed that the player has chosen."""

    def level_reached(self, difficulty: Difficulty) -> int:
        """Returns the level after the highest that was won, or the last level."""
        won = (win.level for win in self.wins if win.difficulty is difficulty)
        return min(max([0, *won]) + 1, len(LEVELS))

    def best(self, setup: Setup) -> TryResult | None:
        return next((win.result for win in self.wins if win.is_of(setup)), None)

    def choose(self, setup: Setup) -> None:
        self.nation, self.difficulty = setup.nation, setup.difficulty

    def record(self, win: Win) -> None:
        if win.ticks > 0 and all(win.result.compare(old.result) > 0 for old in self.wins if old.is_of(win)):
            self.wins = [*(old for old in self.wins if not old.is_of(win)), win]

    def merge(self, other: "LevelProgress") -> None:
        for win in other.wins:
            self.record(win)


PROGRESS = Format(
    "balls.progress", LevelProgress, schema=2, migrations=LEVEL_PROGRESS_MIGRATIONS, merge=LevelProgress.merge
)
