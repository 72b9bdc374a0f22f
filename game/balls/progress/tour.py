"""The World Tour: each mission's stars, and its quickest run."""

from dataclasses import dataclass, field, replace
from operator import or_
from zlib import crc32

from game.core.challenges import TryResult, win
from game.core.codec import added
from game.core.speeds import FULL_SPEED
from game.core.stored import Format

Stars = tuple[bool, bool, bool]
NO_STARS: Stars = (False, False, False)


@dataclass(frozen=True)
class MissionBest:
    stars: Stars
    """The stars earned in any run, which need not be the quickest."""
    ticks: int
    run: str
    """The token of the quickest run's replay link."""
    speed: int = added(FULL_SPEED)

    @property
    def result(self) -> TryResult:
        return win(self.ticks, self.speed)


@dataclass
class Tour:
    missions: dict[str, MissionBest] = field(default_factory=dict)
    """The missions that were won, by id."""
    beaten_runs: list[int] = added([])
    """The checksums of the runs that were once the quickest, and so may have been sent as challenges."""

    def has_run(self, run: str) -> bool:
        return crc32(run.encode()) in self.beaten_runs or any(
            one.run == run for one in self.missions.values()
        )

    def stars(self, mission: str) -> Stars:
        return self.missions[mission].stars if mission in self.missions else NO_STARS

    @property
    def total(self) -> int:
        return sum(sum(best.stars) for best in self.missions.values())

    def record(self, mission: str, won: MissionBest) -> None:
        old = self.missions.get(mission, won)
        first, second, third = map(or_, old.stars, won.stars)
        quicker = won if won.result.compare(old.result) > 0 else old
        self.missions[mission] = replace(quicker, stars=(first, second, third))
        self._remember(old.run)

    def merge(self, other: "Tour") -> None:
        for mission, best in other.missions.items():
            self.record(mission, best)
            self._remember(best.run)
        self.beaten_runs = sorted({*self.beaten_runs, *other.beaten_runs})

    def _remember(self, run: str) -> None:
        if not self.has_run(run):
            self.beaten_runs = sorted([*self.beaten_runs, crc32(run.encode())])


TOUR = Format("balls.tour", Tour, merge=Tour.merge)
