"""The question that a What if link stores: a game, a moment, two choices and how far to look ahead."""

from dataclasses import dataclass, replace

from game.core.codec import added
from game.core.errors import BadData
from game.core.work import Work
from game.world.rules.atlas import NATIONS, YEAR
from game.world.rules.order_types import ANSWERS, WHAT_IFS, Order, OrderType, other_answer
from game.world.rules.state import World
from game.world.simulation import RULES
from game.world.whatif import moments, past
from game.world.whatif.log import Log, ReplayMismatch
from game.world.whatif.moments import Moment

HORIZONS = (90, YEAR, 2 * YEAR, 3 * YEAR)
FUTURES = 20
MOST_FUTURES = 100


class TermRunning(BadData):
    """What if opens only after a term."""


@dataclass(frozen=True)
class WhatIfQuestion:
    log: Log
    moment: Moment
    choices: tuple[int | None, int | None]
    """The packed order that each world gives, or None for no order."""
    horizon: int = YEAR
    futures: int = FUTURES
    shown: int = 0
    """The number of the future on the maps, from 1. With 0 they show the game's own dice."""
    nation: int | None = None
    """The nation in the charts. If it is None, `Fork.subject` picks one."""
    day: int | None = added(None)
    """The day that was chosen on the timeline, if any."""

    def choice(self, side: int) -> Order | None:
        action = self.choices[side]
        return None if action is None else RULES.unpack_action(action)


def ask(log: Log, moment: Moment, instead: Order | None = None) -> WhatIfQuestion:
    """Returns the question "what if `instead` had been ordered?", or else "what if it had not happened?".

    For an answer to an envoy it compares the other answer, since no answer is much like a refusal.
    """
    first = log.actions[moment.done] if moment.ordered else None
    if moment.ordered and not instead and (answer := log.order(moment.done)).verb in ANSWERS:
        instead = other_answer(answer)
    mode = log.setup.mode
    if not (mode.term or mode.teams):  # Their logs are kept whole, to prove that the game is over.
        log = log.until(moment.day + HORIZONS[-1])
    choices = first, RULES.pack_action(instead) if instead else moment.undoing
    return WhatIfQuestion(log, moment, choices, HORIZONS[-1] if mode.teams else YEAR)


@dataclass(frozen=True)
class Fork:
    """A question, with the world as it stood at its moment."""

    question: WhatIfQuestion
    world: World
    later: list[tuple[int, Order]]
    """The orders that followed, with their days."""

    @property
    def last_day(self) -> int:
        return self.world.day + min(self.question.horizon, self.days_left)

    @property
    def days_left(self) -> int:
        """The furthest that one can look ahead."""
        return self.world.last_day + 1 - self.world.day if self.world.has_end else HORIZONS[-1]

    @property
    def subject(self) -> int:
        """The nation that the question is about: the player's, unless it is about two others."""
        question, player = self.question, self.world.player
        if question.nation is not None:
            return question.nation
        for order in filter(None, map(question.choice, (1, 0))):
            if order.by is not None:
                return order.by
            if order.target is not None and order.verb is OrderType.CHOOSE:
                return order.target
            if order.target is not None and order.verb in WHAT_IFS and player != order.number:
                return order.target
        return player or 0

    def luck(self, future: int) -> int | None:
        """Returns a future's luck number, which is never the game's own. Future 0 has None."""
        own = self.world.fate.luck if self.world.fate else 0
        return future + (0 < own <= future) if future else None


def reach(question: WhatIfQuestion) -> Work[Fork]:
    """Replays the game to the question's moment. Raises BadData if the question is impossible."""
    _check(question)
    log, moment = question.log, question.moment
    known = past.recall(log)
    world = yield from known.world_on(moment.day, moment.done)
    if world.has_end and not moments.is_open((yield from known.world_on(log.today, len(log.actions)))):
        raise TermRunning
    if (second := question.choice(1)) and second.verb is OrderType.ACCEPT and RULES.refusal(world, second):
        question = replace(question, choices=(question.choices[0], None))  # The player cannot afford it.
    choices = filter(None, map(question.choice, (0, 1)))
    if RULES.finished(world) or any(RULES.refusal(world, order) for order in choices):
        raise ReplayMismatch
    later = []
    for index in range(moment.done + moment.ordered, len(log.actions)):
        day, order = log.days[index], log.order(index)
        if order == Order(OrderType.CHOOSE):  # Repeat the nation that was picked at random then.
            order = Order(OrderType.CHOOSE, (yield from known.world_on(day, index + 1)).player)
        later.append((day, order))
        yield
    return Fork(question, world, later)


def _check(question: WhatIfQuestion) -> None:
    log, moment = question.log, question.moment
    RULES.check_setup(log.setup)
    sound = (
        len(log.days) == len(log.actions)
        and [1, *log.days, log.today] == sorted([1, *log.days, log.today])
        and 1 <= moment.day <= log.today <= RULES.max_ticks
        and log.before(moment.day) <= moment.done <= log.by(moment.day) - moment.ordered
        and 1 <= question.horizon <= HORIZONS[-1]
        and FUTURES <= question.futures <= MOST_FUTURES
        and 0 <= question.shown <= question.futures
        and question.nation in (None, *NATIONS)
    )
    if not sound:
        raise ReplayMismatch
    for action in {*log.actions, moment.undoing} - {None}:
        RULES.unpack_action(action or 0)
