"""Where "Run to the next event" stops: on the first day that gives the player something new to decide."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.world.rules import ai, war
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import GOLD_RESERVE
from game.world.rules.news import News, NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, NEUTRAL, WAR, World
from game.world.term.rules import aims, refusals

_ROUTINE = (NewsKind.SUPPORT, NewsKind.PLUNDER)


class PromptKind(Enum):
    LAST_DAY = auto()
    LOSING = auto()
    THREAT = auto()
    ALLY_MAY_LEAVE = auto()
    CAN_INVEST = auto()
    CAN_RECRUIT = auto()
    CAN_TRADE = auto()
    GOLD_FULL = auto()


class Prompt(NamedTuple):
    """Something that calls for a decision but is not in the news."""

    kind: PromptKind
    nation: int = 0


def _prompts(world: World, player: int) -> Iterator[Prompt]:
    if world.day == world.last_day:
        yield Prompt(PromptKind.LAST_DAY)
    for other in NEIGHBOURS[player]:
        border = world.border(player, other)
        if border.relation is WAR and border.lead(other) >= war.WINNING:
            yield Prompt(PromptKind.LOSING, other)
        elif border.relation is NEUTRAL and ai.threat(world, other, player) == ai.HIGH_THREAT:
            yield Prompt(PromptKind.THREAT, other)
        elif border.relation is ALLIANCE and ai.wants_to_leave(world, other, player):
            yield Prompt(PromptKind.ALLY_MAY_LEAVE, other)
        if border.next_trade == world.day and border.relation is not WAR:
            yield Prompt(PromptKind.CAN_TRADE, other)
    unmet = {aim.aim for aim in aims.progress(world) if not aim.met}
    if unmet & {Aim.ECONOMY, Aim.RANK} and not refusals.refusal(world, Order(OrderType.INVEST)):
        yield Prompt(PromptKind.CAN_INVEST)
    if unmet & {Aim.ARMY, Aim.RANK} and not refusals.refusal(world, Order(OrderType.RECRUIT)):
        yield Prompt(PromptKind.CAN_RECRUIT)
    if world.nations[player].gold > GOLD_RESERVE:
        yield Prompt(PromptKind.GOLD_FULL)


def _matters(world: World, news: News) -> bool:
    if news.concerns(world.player):
        return news.kind not in _ROUTINE
    return news.kind is NewsKind.DECLARATION and any(news.concerns(a.nation) for a in aims.progress(world))


def run_to_next(world: World, step: Callable[[], list[News]]) -> tuple[list[News], News | Prompt]:
    """Steps a running term until an event. Returns that day's news, and the event."""
    player = world.player or 0
    known = set(_prompts(world, player))
    while True:
        fresh = step()
        new = (prompt for prompt in _prompts(world, player) if prompt not in known)
        if event := next((news for news in fresh if _matters(world, news)), None) or next(new, None):
            return fresh, event
