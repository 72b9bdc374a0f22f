"""Refuses a term's set-up or save if its values are ones that the game could not run on."""

from game.world.rules import check
from game.world.rules.atlas import COUNT, NATIONS, NEIGHBOURS, PAIRS, YEAR
from game.world.rules.check import HUGE, need, within
from game.world.rules.relations import ALLIANCE_OPINION
from game.world.rules.scenario import Aim, BorderStart, Goal, NationStart, Request, Scenario
from game.world.rules.state import (
    ALLIANCE,
    ARMY_LIMITS,
    ECONOMY_LIMITS,
    OPINION_LIMIT,
    PEACE,
    STABILITY_LIMITS,
    UNIT,
    Diplomacy,
    Envoy,
    Setup,
    Term,
    World,
)
from game.world.rules.war import DECISIVE
from game.world.term.rules import aims, influence

LONGEST_SCENARIO = 10 * YEAR
MOST_GOALS = 6
MOST_BONUSES = 2


def setup(setup: Setup) -> None:
    check.setup(setup)
    need(setup.mandate in NATIONS, "mandate")
    need(setup.influence == setup.mode.influence, "mandate")
    need(setup.scenario is None or _is_scenario(setup.scenario, setup.mandate or 0), "scenario")


def world(world: World) -> None:
    check.world(world)
    term, player = world.term, world.player
    need(term is not None and player is not None and _is_term(term, player, world.day), "term")
    need(world.setup.influence == world.mode.influence, "term")
    need(world.court is None or _is_diplomacy(world.court, player or 0), "court")


def _is_term(term: Term, player: int, day: int) -> bool:
    goals = term.scenario.goals if term.scenario else aims.MANDATE_AIMS
    return (
        (term.scenario is None or _is_scenario(term.scenario, player))
        and day <= term.days + 1
        and len(term.starts) == len(term.goals) == len(goals)
        and within(term.starts + term.goals, -OPINION_LIMIT, HUGE)
    )


def _is_diplomacy(court: Diplomacy, player: int) -> bool:
    return (
        len(court.tempers) == len(court.war_days) == COUNT
        and within((*court.war_days, court.next_envoy), 0, HUGE)
        and abs(court.influence) <= HUGE
        and sum(envoy.stake != 0 for envoy in court.envoys) <= court.arrivals <= len(influence.STAKES)
        and len({envoy.sender for envoy in court.envoys}) == len(court.envoys)
        and all(_is_envoy(envoy, player) for envoy in court.envoys)
    )


def _is_envoy(envoy: Envoy, player: int) -> bool:
    if envoy.sender not in NEIGHBOURS[player] or not within((envoy.gold, envoy.leaves), -HUGE, HUGE):
        return False
    if abs(envoy.stake) > influence.MOST:
        return False
    if envoy.errand in (Request.PEACE, Request.TRIBUTE):
        return envoy.about is None
    return envoy.about in NEIGHBOURS[envoy.sender if envoy.errand is Request.CALL_TO_ARMS else player]


def _is_scenario(scenario: Scenario, player: int) -> bool:
    goals, seats, ties = scenario.goals, scenario.seats, scenario.ties
    bonuses = sum(goal.bonus for goal in goals)
    return (
        1 <= scenario.days <= LONGEST_SCENARIO
        and bonuses < len(goals) <= MOST_GOALS
        and bonuses <= MOST_BONUSES
        and all(_is_goal(goal, player) for goal in goals)
        and all(map(_is_nation_start, seats))
        and len({seat.nation for seat in seats}) == len(seats) == sum(seat.territory for seat in seats)
        and all(map(_is_border_start, ties))
        and len({frozenset((tie.a, tie.b)) for tie in ties}) == len(ties)
        and all(visit.sender in NEIGHBOURS[player] for visit in scenario.visits)
    )


def _is_goal(goal: Goal, player: int) -> bool:
    about_a_border = goal.aim in (Aim.OPINION, Aim.ALLIED)
    named = goal.nation in NEIGHBOURS[player] if about_a_border else goal.nation in (None, *NATIONS)
    return named and goal.aim is not Aim.INFLUENCE and -OPINION_LIMIT <= goal.figure <= LONGEST_SCENARIO


def _is_nation_start(seat: NationStart) -> bool:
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


def _is_border_start(tie: BorderStart) -> bool:
    return (
        (min(tie.a, tie.b), max(tie.a, tie.b)) in PAIRS
        and ALLIANCE_OPINION - OPINION_LIMIT <= tie.opinion <= OPINION_LIMIT
        and abs(tie.score) < DECISIVE
        and (1 <= tie.days <= LONGEST_SCENARIO if tie.relation in (PEACE, ALLIANCE) else tie.days == 0)
    )
