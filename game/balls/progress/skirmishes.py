"""The last Skirmish that was set up, and how each one ended."""

from collections import Counter
from dataclasses import dataclass, field

from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup import Difficulty, Setup
from game.core.challenges import TryResult, win
from game.core.codec import added
from game.core.speeds import FULL_SPEED
from game.core.stored import Format


@dataclass(frozen=True)
class SkirmishChoice:
    balls: int
    rivals: int
    nation: PlayerNation
    difficulty: Difficulty
    seed: int
    rung: int = added(0)

    @staticmethod
    def of(setup: Setup) -> "SkirmishChoice":
        return SkirmishChoice(
            setup.balls, setup.rivals, setup.nation, setup.difficulty, setup.seed, setup.rung
        )

    @property
    def setup(self) -> Setup:
        return skirmish_setup(self.balls, self.rivals, self.nation, self.difficulty, self.seed, self.rung)


@dataclass(frozen=True)
class SkirmishResult:
    choice: SkirmishChoice
    won: bool
    ticks: int
    speed: int = added(FULL_SPEED)


@dataclass
class Skirmishes:
    last: SkirmishChoice | None = None
    results: list[SkirmishResult] = field(default_factory=list)
    """The latest result comes first."""

    @property
    def beaten(self) -> set[int]:
        """The rungs of the rivals that the player has won against."""
        return {result.choice.rung for result in self.results if result.won and result.choice.rung}

    def best(self, choice: SkirmishChoice) -> TryResult | None:
        wins = (win(one.ticks, one.speed) for one in self.results if one.won and one.choice == choice)
        return min(wins, key=lambda one: (-one.speed, one.score), default=None)

    def record(self, result: SkirmishResult) -> None:
        self.results.insert(0, result)

    def merge(self, other: "Skirmishes") -> None:
        """Adds imported results. A result that is in both lists is kept once."""
        self.last = self.last or other.last
        theirs = Counter(other.results) - Counter(self.results)
        self.results += theirs.elements()


SKIRMISHES = Format("balls.skirmishes", Skirmishes, merge=Skirmishes.merge)
