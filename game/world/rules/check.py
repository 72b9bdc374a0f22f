"""Refuses a well-typed set-up or save that the rules or the view could not run on."""

from collections.abc import Iterable

from game.core.dice import SEEDS
from game.core.errors import Impossible
from game.world.rules import history
from game.world.rules.atlas import COUNT, NATIONS, NEIGHBOURS, PAIRS, YEAR
from game.world.rules.news import ENVOY_KINDS, Factor, News, NewsKind
from game.world.rules.order_types import BANS, LUCKS, WHAT_IFS, Order
from game.world.rules.relations import ALLIANCE_OPINION
from game.world.rules.scenario import Aim, BorderStart, Goal, NationStart, Request, Scenario, Temperament
from game.world.rules.state import (
    ALLIANCE,
    ARMY_LIMITS,
    CHRONICLE_LENGTH,
    ECONOMY_LIMITS,
    OPINION_LIMIT,
    PEACE,
    STABILITY_LIMITS,
    UNIT,
    WAR,
    Border,
    Cause,
    Envoy,
    Nation,
    Setup,
    World,
)
from game.world.rules.war import DECISIVE
from game.world.term.rules import aims

LONGEST_SCENARIO = 10 * YEAR
MOST_GOALS = 6
MOST_BONUSES = 2

_HUGE = 10**9
_FACTORS = frozenset(Factor)
_MOST_REASONS = 16
_ABOUT_NOBODY = (NewsKind.BEGINNING, NewsKind.TENSION)
_ABOUT_ONE = (
    *(NewsKind.CHOSEN, NewsKind.RECRUITED, NewsKind.INVESTED),
    *(NewsKind.TERM_BEGUN, NewsKind.TERM_OVER, NewsKind.SCENARIO_BEGUN, NewsKind.SCENARIO_OVER),
)


def setup(setup: Setup) -> None:
    _need(0 <= setup.seed < SEEDS, "seed")
    if setup.mandate is None:
        _need(setup.difficulty is None and setup.scenario is None, "mandate")
    else:
        _need(setup.mandate in NATIONS, "mandate")
        _need(setup.scenario is None or _is_scenario(setup.scenario, setup.mandate), "scenario")


def world(world: World) -> None:
    _need(0 <= world.seed < SEEDS, "seed")
    _need(1 <= world.day <= _HUGE and 0 <= world.calm <= world.day, "day")
    _need(len(world.nations) == COUNT and all(map(_is_nation, world.nations)), "nations")
    _need(sum(nation.territory for nation in world.nations) == COUNT, "territory")
    _need(len(world.borders) == len(PAIRS) and all(map(_is_border, world.borders, PAIRS)), "borders")
    causes = len(Cause) if world.court else Cause.FAVOURS
    _need(all(len(b.causes) == causes and b.since <= world.day for b in world.borders), "borders")
    _need(world.player is None or world.player in NATIONS, "player")
    _need(_is_term(world), "term")
    _need(_is_court(world), "court")
    _need(_is_fate(world), "fate")
    _need(_is_history(world), "history")
    _need(len(world.chronicle) <= min(CHRONICLE_LENGTH, world.reported) and world.reported <= _HUGE, "news")
    _need(all(_is_news(news) and 1 <= news.day <= world.day for news in world.chronicle), "news")


def agrees(world: World, setup: Setup, ticks: int, orders: list[Order]) -> bool:
    term = world.term
    if world.seed != setup.seed or (world.fate is not None) != any(o.verb in WHAT_IFS for o in orders):
        return False
    if term is None:
        return setup.mandate is None and world.day == ticks + 1
    asked = setup.mandate, setup.difficulty, setup.scenario
    return world.day == min(ticks, term.days) + 1 and asked == (world.player, term.difficulty, term.scenario)


def _need(holds: bool, part: str) -> None:
    if not holds:
        raise Impossible(part)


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
        _within(border.causes, -OPINION_LIMIT, OPINION_LIMIT)
        and _within((border.since, border.until, border.next_trade), 0, _HUGE)
        and abs(border.score) <= DECISIVE * UNIT
        and (border.attacker in sides or border.relation is not WAR)
    )


def _is_term(world: World) -> bool:
    term = world.term
    return term is None or (
        world.player is not None
        and (term.scenario is None or _is_scenario(term.scenario, world.player))
        and world.day <= term.days + 1
        and len(term.starts)
        == len(term.goals)
        == len(term.scenario.goals if term.scenario else aims.MANDATE_AIMS)
        and _within(term.starts + term.goals, -OPINION_LIMIT, _HUGE)
    )


def _is_court(world: World) -> bool:
    court, term, player = world.court, world.term, world.player
    if term is None or player is None or (term.difficulty is None and term.scenario is None):
        return court is None
    return (
        court is not None
        and len(court.tempers) == len(court.war_days) == COUNT
        and _within((*court.war_days, court.next_envoy), 0, _HUGE)
        and len({envoy.sender for envoy in court.envoys}) == len(court.envoys)
        and all(_is_envoy(envoy, player) for envoy in court.envoys)
    )


def _is_envoy(envoy: Envoy, player: int) -> bool:
    if envoy.sender not in NEIGHBOURS[player] or not _within((envoy.gold, envoy.leaves), -_HUGE, _HUGE):
        return False
    if envoy.errand in (Request.PEACE, Request.TRIBUTE):
        return envoy.about is None
    return envoy.about in NEIGHBOURS[envoy.sender if envoy.errand is Request.CALL_TO_ARMS else player]


def _is_fate(world: World) -> bool:
    fate = world.fate
    return fate is None or (0 <= fate.luck < LUCKS and all(ban.verb in BANS for ban in fate.bans))


def _is_scenario(scenario: Scenario, player: int) -> bool:
    goals, seats, ties = scenario.goals, scenario.seats, scenario.ties
    bonuses = sum(goal.bonus for goal in goals)
    return (
        1 <= scenario.days <= LONGEST_SCENARIO
        and bonuses < len(goals) <= MOST_GOALS
        and bonuses <= MOST_BONUSES
        and all(_is_goal(goal, player) for goal in goals)
        and all(map(_is_seat, seats))
        and len({seat.nation for seat in seats}) == len(seats) == sum(seat.territory for seat in seats)
        and all(map(_is_tie, ties))
        and len({frozenset((tie.a, tie.b)) for tie in ties}) == len(ties)
        and all(visit.sender in NEIGHBOURS[player] for visit in scenario.visits)
    )


def _is_goal(goal: Goal, player: int) -> bool:
    about_a_border = goal.aim in (Aim.OPINION, Aim.ALLIED)
    named = goal.nation in NEIGHBOURS[player] if about_a_border else goal.nation in (None, *NATIONS)
    return named and -OPINION_LIMIT <= goal.figure <= LONGEST_SCENARIO


def _is_seat(seat: NationStart) -> bool:
    stock = (0, 1000 * UNIT)
    figures = (seat.army, seat.economy, seat.stability, seat.gold, seat.materials)
    limits = (ARMY_LIMITS, ECONOMY_LIMITS, STABILITY_LIMITS, stock, stock)
    return (
        seat.nation in NATIONS
        and seat.territory >= 0
        and all(
            at is None or low <= at * UNIT <= high for at, (low, high) in zip(figures, limits, strict=True)
        )
    )


def _is_tie(tie: BorderStart) -> bool:
    return (
        (min(tie.a, tie.b), max(tie.a, tie.b)) in PAIRS
        and ALLIANCE_OPINION - OPINION_LIMIT <= tie.opinion <= OPINION_LIMIT
        and abs(tie.score) < DECISIVE
        and (1 <= tie.days <= LONGEST_SCENARIO if tie.relation in (PEACE, ALLIANCE) else tie.days == 0)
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
        and (news.kind not in ENVOY_KINDS or 0 <= news.amount < len(Request))
        and all(
            0 <= first < len(Temperament) for factor, _, first, _ in news.reasons if factor is Factor.TEMPER
        )
        and _within((news.amount, *news.why), -_HUGE, _HUGE)
    )
