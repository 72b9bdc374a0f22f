"""Both worlds of one future, day by day, as the maps and the timeline show them."""

from dataclasses import dataclass, field

from game.core.work import Work
from game.world.rules.news import News, NewsKind
from game.world.whatif.branch import Branch
from game.world.whatif.question import Fork
from game.world.whatif.snapshot import MapSnapshot, differing

_SPREAD_SAMPLES = 60


@dataclass
class Pair:
    branches: tuple[Branch, Branch]
    first_day: int
    scenes: list[tuple[MapSnapshot, MapSnapshot]] = field(default_factory=list)
    """Both worlds on each day, after that day's orders."""
    parted: int | None = None
    """The first day on which anything differs, even an amount of Gold or an opinion."""
    only: tuple[list[News], list[News]] = field(default_factory=lambda: ([], []))
    """For each world, the news that the other did not have on the same day. Allies' support is left out."""

    spread: list[tuple[int, int]] = field(default_factory=list)
    """Evenly spaced days, each with the number of nations that differ."""

    @property
    def last_day(self) -> int:
        return self.first_day + len(self.scenes) - 1

    def on(self, day: int) -> tuple[MapSnapshot, MapSnapshot]:
        return self.scenes[day - self.first_day]

    def note_day(self) -> None:
        first, second = self.branches
        self.scenes.append((MapSnapshot.of(first.world), MapSnapshot.of(second.world)))
        if first.news or second.news:
            for only, own, other in zip(self.only, (first, second), (second, first), strict=True):
                theirs = [(news.kind, news.by, news.to) for news in other.news]
                only += [
                    news
                    for news in own.news
                    if news.kind is not NewsKind.SUPPORT and (news.kind, news.by, news.to) not in theirs
                ]
        states = [(b.world.nations, b.world.borders, b.world.player) for b in self.branches]
        if self.parted is None and (any(self.only) or states[0] != states[1]):
            self.parted = self.last_day


def run_pair(fork: Fork) -> Work[Pair]:
    future = fork.question.shown
    pair = Pair((Branch(fork, 0, future), Branch(fork, 1, future)), fork.world.day)
    pair.note_day()
    while pair.last_day < fork.last_day:
        yield
        for branch in pair.branches:
            branch.step_day()
        pair.note_day()
    stride = 1 + len(pair.scenes) // _SPREAD_SAMPLES
    for day in (*range(pair.first_day, pair.last_day, stride), pair.last_day):
        pair.spread.append((day, len(differing(*pair.on(day)))))
        yield
    return pair
