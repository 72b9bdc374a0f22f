"""What Territory stores from one game to the next."""

from dataclasses import dataclass, field

from game.core.codec import added
from game.core.stored import Format
from game.territory.progress.course import COURSE, DRAFT, WORKSHEETS
from game.territory.rules.model import Level

TREND_GAMES = 10


@dataclass
class SoundSettings:
    volume: int = 60


@dataclass(frozen=True)
class GameScores:
    game: int
    """The finished game's checksum, so that a reload does not count it twice."""
    metrics: tuple[int, int, int, int]


@dataclass
class PlayProgress:
    results: list[GameScores] = field(default_factory=list)
    beaten: list[Level] = added([])
    lessons_offered: bool = added(False)
    """Whether the player has declined the lessons before a first game, or has played on without them."""

    def add(self, result: GameScores) -> None:
        if all(earlier.game != result.game for earlier in self.results):
            self.results.append(result)

    def beat(self, level: Level) -> None:
        self.beaten = sorted({*self.beaten, level})

    def up_to(self, game: int) -> list[GameScores]:
        """Returns the trend that ends with this game's result, or nothing if that is not stored."""
        games = [result.game for result in self.results]
        return self.results[: games.index(game) + 1][-TREND_GAMES:] if game in games else []

    def merge(self, other: "PlayProgress") -> None:
        """Adds imported progress. Results have no date, so the imported ones count as the earlier ones."""
        games = {result.game for result in self.results}
        earlier = [result for result in other.results if result.game not in games]
        self.results = [*earlier, *self.results]
        self.beaten = sorted({*self.beaten, *other.beaten})
        self.lessons_offered |= other.lessons_offered


SETTINGS = Format("territory.settings", SoundSettings)
PROGRESS = Format("territory.progress", PlayProgress, merge=PlayProgress.merge)
FORMATS = (SETTINGS, PROGRESS, COURSE, WORKSHEETS, DRAFT)
