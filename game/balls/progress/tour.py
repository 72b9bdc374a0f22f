"""The World Tour: each mission's stars, and its quickest run."""

from dataclasses import dataclass, field
from operator import or_

from game.core.stored import Format

Stars = tuple[bool, bool, bool]
NO_STARS: Stars = (False, False, False)


@dataclass(frozen=True)
class Best:
    stars: Stars
    """Each from whichever run earned it."""
    ticks: int
    run: str
    """The token of its replay link."""


@dataclass
class Tour:
    missions: dict[str, Best] = field(default_factory=dict)
    """Those that were won, by id."""

    def stars(self, mission: str) -> Stars:
        return self.missions[mission].stars if mission in self.missions else NO_STARS

    @property
    def total(self) -> int:
        return sum(sum(best.stars) for best in self.missions.values())

    def record(self, mission: str, won: Best) -> None:
        old = self.missions.get(mission, won)
        first, second, third = map(or_, old.stars, won.stars)
        quicker = won if won.ticks < old.ticks else old
        self.missions[mission] = Best((first, second, third), quicker.ticks, quicker.run)

    def merge(self, other: "Tour") -> None:
        for mission, best in other.missions.items():
            self.record(mission, best)


TOUR = Format("balls.tour", Tour, merge=Tour.merge)
