"""One of the two compared worlds. It applies a choice, and then repeats the player's later orders."""

from collections.abc import Callable, Iterable
from itertools import chain

from game.core.session import Session
from game.core.work import Work
from game.world.rules.news import News, NewsKind
from game.world.rules.order_types import WHAT_IFS, Order, OrderType
from game.world.simulation import RULES
from game.world.whatif.log import ReplayMismatch, WorldSession
from game.world.whatif.question import Fork


class Branch:
    def __init__(self, fork: Fork, side: int, future: int) -> None:
        question = fork.question
        self.world = fork.world.copy()
        self.given: list[tuple[int, Order]] = []
        """Each order that was carried out, with its day."""
        self.repeated = 0
        self.skipped: list[tuple[int, Order]] = []
        """The later orders that are refused or rejected in this world."""
        self.news: list[News] = []
        """What happened on the latest day."""
        self._waiting = fork.later[::-1]
        self._decided = question.moment.decided
        self._luck = fork.luck(future)
        if choice := question.choice(side):
            self._give(choice)
        self._finish_day()

    def step_day(self) -> None:
        self.news = []
        if not RULES.finished(self.world):
            self.news += RULES.step(self.world)
            self._finish_day()

    def _finish_day(self) -> None:
        world, waiting = self.world, self._waiting
        if self._luck is not None and world.day == self._decided and not RULES.finished(world):
            self._give(Order(OrderType.LUCK, number=self._luck))
        while waiting and waiting[-1][0] == world.day:
            self._repeat(waiting.pop()[1])

    def _repeat(self, order: Order) -> None:
        refused = RULES.refusal(self.world, order)
        if order.verb in WHAT_IFS:  # From an earlier What if. Its luck must not replace this future's.
            if not refused and (order.verb is not OrderType.LUCK or self._luck is None):
                self._give(order)
        elif refused:
            self.skipped.append((self.world.day, order))
        else:
            before = len(self.news)
            self._give(order)
            if any(news.kind is NewsKind.NO_BORDER for news in self.news[before:]):
                self.skipped.append((self.world.day, order))
            else:
                self.repeated += 1

    def _give(self, order: Order) -> None:
        self.given.append((self.world.day, order))
        self.news += RULES.apply(self.world, order)


def play_on(
    fork: Fork, branches: Iterable[Branch], day: int, reached: Callable[[int], object] = lambda _: None
) -> Work[list[WorldSession]]:
    """Returns each branch as a full game at that day, which replays from day 1 like any other."""
    log, moment = fork.question.log, fork.question.moment
    shared = Session(RULES, log.setup)
    for _ in _play(shared, ((log.days[at], log.order(at)) for at in range(moment.done)), moment.day):
        reached(shared.state.day)
        yield
    games = []
    for branch in branches:
        game = Session(RULES, log.setup, shared.state.copy())
        game.tick, game.times, game.actions = shared.tick, shared.times[:], shared.actions[:]
        game.retried = True
        yield from _play(game, (given for given in branch.given if given[0] <= day), day)
        games.append(game)
    return games


def _play(game: WorldSession, orders: Iterable[tuple[int, Order]], last_day: int) -> Work[None]:
    for day, order in chain(orders, [(last_day, None)]):
        while game.state.day < day and not game.finished:
            game.step()
            yield
        if order:
            if game.refusal(order):
                raise ReplayMismatch
            game.act(order)
            yield
