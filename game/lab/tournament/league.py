"""The round robin: its games, and the table that their results make."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

from game.balls.content.rivals import RIVALS
from game.core.cells import as_text
from game.core.dice import SEEDS
from game.lab.matches import duel_setup
from game.lab.progress import Entrant, Tournament
from game.lab.reports import BattleRequest, BotFailure
from game.lab.tournament.results import Fixture, FixtureResult

MOST_GAMES = 1000
THINKING_SECONDS = 30
"""A bot forfeits a game in which its turns take longer than this in all, so that it cannot stall a class."""


@dataclass
class Standing:
    entrant: Entrant
    place: int = 1
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0
    """These are among the games lost."""
    failure: BotFailure | None = None
    """The reason for its first forfeit."""

    @property
    def points(self) -> int:
        return 2 * self.won + self.drawn

    def figures(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ("points", "won", "drawn", "lost", "forfeits")}


class League:
    def __init__(self, tournament: Tournament, results: dict[Fixture, FixtureResult]) -> None:
        """`results` may hold other games too, such as those of a bot that has been removed."""
        self.tournament, self.results = tournament, results
        self.entrants = {one.key: one for one in tournament.entrants if not one.rung or one.rung in RIVALS}
        games = min(max(tournament.games, 2), MOST_GAMES)
        seeds = [(tournament.seed + number) % SEEDS for number in range(games // 2)]
        self.fixtures = [*_fixtures([*self.entrants], seeds)]
        self._waiting = dict.fromkeys(self.fixtures)
        self._standings = {key: Standing(entrant) for key, entrant in self.entrants.items()}
        for fixture in self.fixtures:
            if fixture in results:
                self.record(fixture, results[fixture])

    @property
    def played(self) -> int:
        return len(self.fixtures) - len(self._waiting)

    @property
    def is_over(self) -> bool:
        return bool(self.fixtures) and not self._waiting

    def next_fixture(self) -> Fixture | None:
        return next(iter(self._waiting), None)

    def request(self, fixture: Fixture) -> BattleRequest:
        first, second = self.entrants[fixture.first], self.entrants[fixture.second]
        return BattleRequest(
            first.code,
            duel_setup(None, seed=fixture.seed),
            second.code,
            logged=False,
            thinking_seconds=THINKING_SECONDS,
            rungs=(first.rung, second.rung),
        )

    def record(self, fixture: Fixture, result: FixtureResult) -> None:
        """Keeps a game's first result. Only the round robin's own games count in the table."""
        result = self.results.setdefault(fixture, result)
        if fixture not in self._waiting:
            return
        del self._waiting[fixture]
        first, second = self._standings[fixture.first], self._standings[fixture.second]
        if result.points == 1:
            first.drawn += 1
            second.drawn += 1
            return
        winner, loser = (first, second) if result.points else (second, first)
        winner.won += 1
        loser.lost += 1
        loser.forfeits += bool(result.forfeit)
        loser.failure = loser.failure or result.forfeit

    def table(self) -> list[Standing]:
        """Ranks by points and then wins. Bots that are level share a place, in the order of their names."""
        rows = sorted(self._standings.values(), key=lambda row: (*_rank(row), row.entrant.name.casefold()))
        places: dict[tuple[int, int], int] = {}
        for place, row in enumerate(rows, 1):
            row.place = places.setdefault(_rank(row), place)
        return rows

    def as_csv(self, separator: str = ",") -> str:
        """Returns the table in English, with the byte order mark that Excel expects."""
        out = io.StringIO()
        # A spreadsheet that expects another separator still respects quotation marks around the first cell.
        writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["Bot", "Place", "Points", "Won", "Drawn", "Lost", "Forfeits"])
        writer.writerows(
            [as_text(row.entrant.name), row.place, *row.figures().values()] for row in self.table()
        )
        return "\ufeff" + out.getvalue()


def _rank(row: Standing) -> tuple[int, int]:
    return -row.points, -row.won


def _fixtures(keys: list[str], seeds: list[int]) -> Iterator[Fixture]:
    """In each round every bot takes each seat once, so that the table fills evenly."""
    for seed in seeds:
        for gap in range(1, len(keys)):
            for first, second in zip(keys, keys[gap:] + keys[:gap], strict=True):
                yield Fixture(first, second, seed)
