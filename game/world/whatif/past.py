"""A game's earlier days. A save holds only today, so they are replayed once, in the background."""

from game.core import codec
from game.core.work import Work
from game.world.rules.history import charted, sample
from game.world.rules.news import News
from game.world.rules.state import History, World
from game.world.simulation import RULES
from game.world.whatif.log import Log, ReplayMismatch, WorldSession

CHECKPOINT_DAYS = 60
_NEVER = 1 << 40


def unrecorded(world: World) -> World:
    """Returns a copy that runs the same way but records no chart samples, which is faster."""
    copy = world.copy()
    copy.history, copy.chronicle = History(_NEVER), []
    return copy


class Past:
    """Replays a game's log, and keeps a checkpoint every 60 days."""

    def __init__(self, log: Log) -> None:
        self.log = log
        start = RULES.start(log.setup)
        self.own_news = [news for news in start.chronicle if start.mode.term and news.concerns(start.player)]
        """In a term, all the news about the player's nation. The chronicle drops its oldest."""
        self._world = unrecorded(start)
        self._done = 0
        self._checkpoints = [codec.dumps(self._world)]
        self._present: tuple[int, World] | None = None
        self._lowest = sample(start)
        self._highest = self._lowest

    def catch_up(self, day: int | None = None) -> Work[None]:
        """Replays to the start of that day (by default today), before any of that day's orders."""
        world = self._world
        while world.day < (day or self.log.today):
            fresh = self._advance()
            if world.mode.term:
                self.own_news += [news for news in fresh if news.concerns(world.player)]
            yield

    def _advance(self) -> list[News]:
        """Applies the next order of the day, or steps to the next day if there is none."""
        world = self._world
        if self._done < self.log.by(world.day):
            fresh = self.log.give(world, self._done)
            self._done += 1
            return fresh
        figures = sample(world)
        self._lowest = list(map(min, self._lowest, figures))
        self._highest = list(map(max, self._highest, figures))
        fresh = _next_day(world)
        if (world.day - 1) % CHECKPOINT_DAYS == 0:
            world.chronicle.clear()
            self._checkpoints.append(codec.dumps(world))
        return fresh

    @property
    def days_replayed(self) -> int:
        return self._world.day

    def extremes(self, today: World, nation: int, stat: int) -> tuple[int, int]:
        """Returns the lowest and highest value that a stat has had. Run `catch_up` first."""
        figures = charted(today.nations[nation])
        at = nation * len(figures) + stat
        return min(self._lowest[at], figures[stat]), max(self._highest[at], figures[stat])

    def world_on(self, day: int, done: int) -> Work[World]:
        """Returns the world on a day, after the first `done` orders, without its chronicle and charts."""
        if self._present and (self._present[1].day, self._present[0]) == (day, done):
            return self._present[1].copy()
        yield from self.catch_up(day)
        world = codec.read(World, codec.parse(self._checkpoints[(day - 1) // CHECKPOINT_DAYS]))
        for index in range(self.log.before(world.day), done):
            while world.day < self.log.days[index]:
                _next_day(world)
                yield
            self.log.give(world, index)
            yield
        while world.day < day:
            _next_day(world)
            yield
        return world

    def note_present(self, session: WorldSession) -> None:
        """Stores today's world, so that `world_on` can return it without replaying."""
        self._present = len(session.actions), unrecorded(session.state)


def _next_day(world: World) -> list[News]:
    if RULES.finished(world):
        raise ReplayMismatch
    return RULES.step(world)


_latest: list[Past] = []


def recall(log: Log) -> Past:
    """Returns a Past for this log. The latest one is cached, so that it survives a change of screen."""
    if _latest and _latest[0].log.leads_to(log):
        _latest[0].log = log
    elif not (_latest and log.leads_to(_latest[0].log)):
        _latest[:] = [Past(log)]
    return _latest[0]


def follow(session: WorldSession) -> Past:
    """Returns the Past of exactly this game, and never a cached one that has gone further."""
    log = Log.of(session)
    if recall(log).log != log:
        _latest[:] = [Past(log)]
    _latest[0].note_present(session)
    return _latest[0]
