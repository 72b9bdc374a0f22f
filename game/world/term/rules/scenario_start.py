"""Lays a scenario's situation over the world of its seed."""

from game.world.rules.relations import ALLIANCE_OPINION
from game.world.rules.scenario import BorderStart, NationStart, Scenario
from game.world.rules.state import ALLIANCE, UNIT, WAR, Cause, World


def apply(world: World, scenario: Scenario) -> None:
    for seat in scenario.seats:
        _seat(world, seat)
    for tie in scenario.ties:
        _tie(world, tie)


def _seat(world: World, seat: NationStart) -> None:
    nation = world.nations[seat.nation]
    for stat in ("army", "economy", "stability", "gold", "materials"):
        if (points := getattr(seat, stat)) is not None:
            setattr(nation, stat, points * UNIT)
    nation.army_target, nation.economy_target = nation.army, nation.economy
    nation.territory = seat.territory
    if seat.temper is not None and world.court:
        world.court.tempers[seat.nation] = seat.temper


def _tie(world: World, tie: BorderStart) -> None:
    border = world.border(tie.a, tie.b)
    border.relation = tie.relation
    border.until = world.day + tie.days if tie.days else 0
    border.causes[Cause.ALLIANCE] = ALLIANCE_OPINION if tie.relation is ALLIANCE else 0
    border.causes[Cause.HERITAGE] = tie.opinion - border.causes[Cause.ALLIANCE]
    if tie.relation is WAR:
        border.attacker, border.score = tie.a, tie.score * UNIT
