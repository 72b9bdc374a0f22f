"""Refuses a well-typed save that the rules or the view could not run on."""

from collections.abc import Iterable

from game.core.dice import SEEDS
from game.core.errors import BadData
from game.world.rules import history, mandate
from game.world.rules.atlas import COUNT, NATIONS, PAIRS
from game.world.rules.news import Factor, Kind, News
from game.world.rules.state import (
    ARMY_LIMITS,
    CHRONICLE_LENGTH,
    ECONOMY_LIMITS,
    OPINION_LIMIT,
    STABILITY_LIMITS,
    UNIT,
    WAR,
    Border,
    Cause,
    Nation,
    World,
)
from game.world.rules.war import DECISIVE

_HUGE = 10**9
_FACTORS = frozenset(Factor)
_MOST_REASONS = 16
_ABOUT_NOBODY = (Kind.BEGINNING, Kind.TENSION)
_ABOUT_ONE = (Kind.CHOSEN, Kind.RECRUITED, Kind.INVESTED, Kind.TERM_BEGUN, Kind.TERM_OVER)


def check(world: World) -> None:
    _need(0 <= world.seed < SEEDS, "seed")
    _need(1 <= world.day <= _HUGE and 0 <= world.calm <= world.day, "date")
    _need(len(world.nations) == COUNT and all(map(_is_nation, world.nations)), "nations")
    _need(sum(nation.territory for nation in world.nations) == COUNT, "territories")
    _need(len(world.borders) == len(PAIRS) and all(map(_is_border, world.borders, PAIRS)), "borders")
    _need(all(border.since <= world.day for border in world.borders), "borders")
    _need(world.player is None or world.player in NATIONS, "player")
    _need(_is_term(world), "Mandate")
    _need(_is_history(world), "history")
    _need(len(world.chronicle) <= min(CHRONICLE_LENGTH, world.reported) and world.reported <= _HUGE, "news")
    _need(all(_is_news(news) and 1 <= news.day <= world.day for news in world.chronicle), "news")


def _need(holds: bool, part: str) -> None:
    if not holds:
        raise BadData(f"It has impossible figures for the world's {part}.")


def _within(values: Iterable[int], low: int, high: int) -> bool:
    values = list(values)
    return not values or (low <= min(values) and max(values) <= high)


def _is_nation(nation: Nation) -> bool:
    stocks = (nation.gold, nation.materials, nation.army_target, nation.economy_target, nation.rested)
    return (
        _within([nation.army], *ARMY_LIMITS)
        and _within([nation.economy], *ECONOMY_LIMITS)
        and _within([nation.stability], *STABILITY_LIMITS)
        and _within(stocks, 0, _HUGE)
        and nation.territory >= 0
    )


def _is_border(border: Border, sides: tuple[int, int]) -> bool:
    return (
        len(border.causes) == len(Cause)
        and _within(border.causes, -OPINION_LIMIT, OPINION_LIMIT)
        and _within((border.since, border.until, border.next_trade), 0, _HUGE)
        and abs(border.score) <= DECISIVE * UNIT
        and (border.attacker in sides or border.relation is not WAR)
    )


def _is_term(world: World) -> bool:
    term = world.term
    return term is None or (
        world.player is not None
        and world.day <= mandate.TERM_DAYS + 1
        and len(term.starts) == len(term.goals) == len(mandate.Aim)
        and _within(term.starts + term.goals, 0, 1000)
    )


def _is_history(world: World) -> bool:
    spacing, samples = world.history.spacing, world.history.samples
    if not 1 <= spacing <= world.day:
        return False
    count = (world.day - 1) // spacing + 1
    return (
        count <= history.MOST_SAMPLES
        and len(samples) == count * history.SAMPLE_SIZE
        and _within(samples, 0, 1000)
    )


def _is_news(news: News) -> bool:
    named = 0 if news.kind in _ABOUT_NOBODY else 1 if news.kind in _ABOUT_ONE else 2
    sides = (news.by, news.to)
    return (
        all(side in NATIONS for side in sides[:named])
        and all(side is None for side in sides[named:])
        and len(news.why) in range(0, 4 * _MOST_REASONS, 4)
        and _FACTORS.issuperset(news.why[::4])
        and _within((news.amount, *news.why), -_HUGE, _HUGE)
    )
