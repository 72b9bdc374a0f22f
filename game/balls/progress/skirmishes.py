"""The last Skirmish that was set up, and how the latest ones ended."""

from collections import Counter
from dataclasses import dataclass, field

from game.balls.rules.nations import Nation
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup import Difficulty, Setup
from game.core.stored import Format

RESULTS_KEPT = 100


@dataclass(frozen=True)
class Choice:
    balls: int
    rivals: int
    nation: Nation
    difficulty: Difficulty
    seed: int

    @staticmethod
    def of(setup: Setup) -> "Choice":
        return Choice(setup.balls, setup.rivals, setup.nation, setup.difficulty, setup.seed)

    @property
    def setup(self) -> Setup:
        return skirmish_setup(self.balls, self.rivals, self.nation, self.difficulty, self.seed)


@dataclass(frozen=True)
class Result:
    choice: Choice
    won: bool
    ticks: int


@dataclass
class Skirmishes:
    last: Choice | None = None
    results: list[Result] = field(default_factory=list)
    """The latest first."""

    def best(self, choice: Choice) -> int | None:
        return min(
            (result.ticks for result in self.results if result.won and result.choice == choice), default=None
        )

    def record(self, result: Result) -> None:
        self.results = [result, *self.results][:RESULTS_KEPT]

    def merge(self, other: "Skirmishes") -> None:
        """A result that both hold counts once."""
        self.last = self.last or other.last
        theirs = Counter(other.results) - Counter(self.results)
        self.results = [*self.results, *theirs.elements()][:RESULTS_KEPT]


SKIRMISHES = Format("balls.skirmishes", Skirmishes, merge=Skirmishes.merge)
