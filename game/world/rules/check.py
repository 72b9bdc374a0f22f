"""Refuses a set-up or a save whose values the game could not run on. The codec has checked the types."""

from collections.abc import Iterable

from game.core.dice import SEEDS
from game.core.errors import Impossible
from game.world.rules import history
from game.world.rules.atlas import COUNT, NATIONS, PAIRS
from game.world.rules.news import ENVOY_KINDS, Factor, News, NewsKind
from game.world.rules.order_types import BANS, LUCKS
from game.world.rules.scenario import Request, Temperament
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
    Setup,
    World,
)
from game.world.rules.war import DECISIVE

HUGE = 10**9
_FACTORS = frozenset(Factor)
_MOST_REASONS = 16
_ABOUT_NOBODY = (NewsKind.BEGINNING, NewsKind.TENSION)
_ABOUT_ONE = (
    *(NewsKind.CHOSEN, NewsKind.RECRUITED, NewsKind.INVESTED),
    *(NewsKind.TERM_BEGUN, NewsKind.TERM_OVER, NewsKind.SCENARIO_BEGUN, NewsKind.SCENARIO_OVER),
)


def setup(setup: Setup) -> None:
    need(0 <= setup.seed < SEEDS, "seed")
    need(setup.mode.term or setup == Setup(setup.seed), "mandate")


def world(world: World) -> None:
    need(0 <= world.seed < SEEDS, "seed")
    need(1 <= world.day <= HUGE and 0 <= world.calm <= world.day, "day")
    need(len(world.nations) == COUNT and all(map(_is_nation, world.nations)), "nations")
    need(sum(nation.territory for nation in world.nations) == COUNT, "territory")
    need(len(world.borders) == len(PAIRS) and all(map(_is_border, world.borders, PAIRS)), "borders")
    causes = len(Cause) if world.mode.diplomacy else Cause.FAVOURS
    need(all(len(b.causes) == causes and b.since <= world.day for b in world.borders), "borders")
    need(world.player is None or world.player in NATIONS, "player")
    need((world.court is not None) == world.mode.diplomacy, "court")
    need(_are_changes_valid(world), "fate")
    need(_is_history(world), "history")
    need(len(world.chronicle) <= min(CHRONICLE_LENGTH, world.reported) and world.reported <= HUGE, "news")
    need(all(_is_news(news) and 1 <= news.day <= world.day for news in world.chronicle), "news")


def need(holds: bool, part: str) -> None:
    if not holds:
        raise Impossible(part)


def within(values: Iterable[int], low: int, high: int) -> bool:
    values = list(values)
    return not values or (low <= min(values) and max(values) <= high)


def _is_nation(nation: Nation) -> bool:
    stocks = (nation.gold, nation.materials, nation.army_target, nation.economy_target, nation.rested)
    return (
        within([nation.army], *ARMY_LIMITS)
        and within([nation.economy], *ECONOMY_LIMITS)
        and within([nation.stability], *STABILITY_LIMITS)
        and within(stocks, 0, HUGE)
        and nation.territory >= 0
    )


def _is_border(border: Border, sides: tuple[int, int]) -> bool:
    return (
        within(border.causes, -OPINION_LIMIT, OPINION_LIMIT)
        and within((border.since, border.until, border.next_trade), 0, HUGE)
        and abs(border.score) <= DECISIVE * UNIT
        and (border.attacker in sides or border.relation is not WAR)
    )


def _are_changes_valid(world: World) -> bool:
    fate = world.fate
    return fate is None or (0 <= fate.luck < LUCKS and all(ban.verb in BANS for ban in fate.bans))


def _is_history(world: World) -> bool:
    spacing, samples = world.history.spacing, world.history.samples
    if not 1 <= spacing <= world.day:
        return False
    count = (world.day - 1) // spacing + 1
    return (
        count <= history.MOST_SAMPLES
        and len(samples) == count * history.SAMPLE_SIZE
        and within(samples, 0, 1000)
    )


def _is_news(news: News) -> bool:
    named = 0 if news.kind in _ABOUT_NOBODY else 1 if news.kind in _ABOUT_ONE else 2
    sides = (news.by, news.to)
    return (
        all(side in NATIONS for side in sides[:named])
        and all(side is None for side in sides[named:])
        and len(news.why) in range(0, 4 * _MOST_REASONS, 4)
        and _FACTORS.issuperset(news.why[::4])
        and (news.kind not in ENVOY_KINDS or 0 <= news.amount < len(Request))
        and all(
            0 <= first < len(Temperament) for factor, _, first, _ in news.reasons if factor is Factor.TEMPER
        )
        and within((news.amount, *news.why), -HUGE, HUGE)
    )
