"""Applies a scenario's starting nations and borders to a new world."""

from game.world.rules.relations import ALLIANCE_OPINION
from game.world.rules.scenario import BorderStart, NationStart, Scenario
from game.world.rules.state import ALLIANCE, UNIT, WAR, Cause, World


def apply(world: World, scenario: Scenario) -> None:
    for seat in scenario.seats:
        _set_nation(world, seat)
    for tie in scenario.ties:
        _set_border(world, tie)


def _set_nation(world: World, seat: NationStart) -> None:
    nation = world.nations[seat.nation]
    for stat in ("army", "economy", "stability", "gold", "materials"):
        if (points := getattr(seat, stat)) is not None:
            setattr(nation, stat, points * UNIT)
    nation.army_target, nation.economy_target = nation.army, nation.economy
    nation.territory = seat.territory
    if seat.temper is not None and world.court:
        world.court.tempers[seat.nation] = seat.temper


def _set_border(world: World, tie: BorderStart) -> None:
    border = world.border(tie.a, tie.b)
    border.relation = tie.relation
    border.until = world.day + tie.days if tie.days else 0
    border.causes[Cause.ALLIANCE] = ALLIANCE_OPINION if tie.relation is ALLIANCE else 0
    border.causes[Cause.HERITAGE] = tie.opinion - border.causes[Cause.ALLIANCE]
    if tie.relation is WAR:
        border.attacker, border.score = tie.a, tie.score * UNIT
