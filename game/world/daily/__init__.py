"""A day's World scenario, from its plan. Links hold plans, so what a plan makes never changes."""

from enum import IntEnum
from typing import NamedTuple

from game.core.dice import Dice
from game.core.errors import Impossible, NewerData
from game.today.days import Challenge
from game.world.rules import history
from game.world.rules.atlas import NATIONS, NEIGHBOURS, YEAR
from game.world.rules.scenario import (
    Aim,
    BorderStart,
    EnvoyVisit,
    Goal,
    NationStart,
    Request,
    Scenario,
    Temperament,
)
from game.world.rules.state import PEACE, WAR, Setup, World
from game.world.simulation import RULES


class Story(IntEnum):
    BOOM = 0
    INVASION = 1
    CONQUEST = 2
    COALITION = 3
    TRIBUTE = 4
    EXILE = 5
    FEUD = 6
    ARMS_RACE = 7


class Plan(NamedTuple):
    story: int
    nation: int
    seed: int
    aim: int
    """What the Economy or the Army must reach."""
    bonus: int
    """And for a further star."""
    rank: int


class Situation(NamedTuple):
    goals: tuple[Goal, ...]
    built: Aim
    """The one whose figure the plan gives."""
    seats: tuple[NationStart, ...]
    ties: tuple[BorderStart, ...] = ()
    visits: tuple[EnvoyVisit, ...] = ()


def plan_of(challenge: Challenge) -> Plan:
    """Or BadData."""
    plan = Plan(*challenge.figures(len(Plan._fields)))
    if plan.story >= len(Story):
        raise NewerData
    if plan.nation not in NATIONS:
        raise Impossible("plan")
    return plan


def checked_setup(challenge: Challenge) -> Setup:
    made = setup(plan_of(challenge))
    RULES.check_setup(made)
    return made


def setup(plan: Plan) -> Setup:
    goals, built, seats, ties, visits = situation(plan)
    bonuses = Goal(built, plan.bonus, bonus=True), Goal(Aim.RANK, plan.rank, at_most=True, bonus=True)
    name = f"today-{Story(plan.story).name.lower()}"
    scenario = Scenario(name, YEAR, (*goals, Goal(built, plan.aim), *bonuses), seats, ties, visits)
    return Setup(plan.seed, plan.nation, scenario=scenario)


def cast(plan: Plan) -> tuple[int, int]:
    """The neighbour that the story is about, and a second one."""
    first, second, *_ = Dice(plan.seed, "cast").shuffled(NEIGHBOURS[plan.nation])
    return first, second


def situation(plan: Plan) -> Situation:
    me, (foe, other), roll = plan.nation, cast(plan), Dice(plan.seed, "situation").between
    army, economy = roll(55, 75), roll(50, 75)

    seats: tuple[NationStart, ...]

    def mine(army: int = army, gold: int = 200, territory: int = 1) -> NationStart:
        return NationStart(me, army, economy, roll(60, 80), gold + roll(0, 60), roll(100, 160), territory)

    def bully(nation: int, army: int, temper: Temperament = Temperament.WARLIKE) -> NationStart:
        return NationStart(nation, army + roll(0, 10), stability=75, temper=temper)

    land, calm = Goal(Aim.TERRITORY, 1), Goal(Aim.WAR_DAYS, 0, at_most=True)
    match Story(plan.story):
        case Story.BOOM:
            return Situation((calm, Goal(Aim.ALLIES, 1)), Aim.ECONOMY, (mine(gold=320),))
        case Story.INVASION:
            war = BorderStart(foe, me, -30, WAR, score=roll(15, 40))
            return Situation((land, Goal(Aim.ALLIES, 1)), Aim.ARMY, (mine(), bully(foe, army + 15)), (war,))
        case Story.CONQUEST:
            seats = mine(army + 15), NationStart(foe, army - roll(0, 12))
            goals = Goal(Aim.TERRITORY, 2), Goal(Aim.ALLIES, 1)
            return Situation(goals, Aim.ECONOMY, seats, (BorderStart(me, foe, -20, PEACE, roll(20, 60)),))
        case Story.COALITION:
            ties = tuple(BorderStart(me, neighbour, roll(-10, 10), PEACE, 45) for neighbour in NEIGHBOURS[me])
            return Situation((land, Goal(Aim.ALLIES, 2)), Aim.ECONOMY, (mine(gold=300),), ties)
        case Story.TRIBUTE:
            seats = (
                mine(army - 10, 300),
                bully(foe, army + 15),
                bully(other, army - 15, Temperament.OPPORTUNIST),
            )
            senders = (foe, other, foe, other)
            visits = tuple(
                EnvoyVisit(at * 80 + roll(5, 40), Request.TRIBUTE, by) for at, by in enumerate(senders)
            )
            return Situation((land, calm), Aim.ECONOMY, seats, (BorderStart(me, foe, -5, PEACE, 20),), visits)
        case Story.EXILE:
            seats = mine(territory=0), NationStart(foe, army + roll(0, 15), territory=2)
            return Situation(
                (land, Goal(Aim.ALLIES, 1)), Aim.ARMY, seats, (BorderStart(me, foe, -25, PEACE, 40),)
            )
        case Story.FEUD:
            feud = BorderStart(me, foe, -roll(15, 30), PEACE, 90)
            return Situation((Goal(Aim.ALLIED, 1, foe), land), Aim.ECONOMY, (mine(gold=320),), (feud,))
        case Story.ARMS_RACE:
            goals = calm, Goal(Aim.ECONOMY, economy + 5)
            return Situation(
                goals, Aim.ARMY, (mine(), bully(foe, army + 25)), (BorderStart(me, foe, -20, PEACE, 90),)
            )


def power(world: World) -> int:
    """The score, once the aims are met."""
    return history.power(world.nations[world.player or 0])
