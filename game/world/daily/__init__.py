"""Makes a day's World scenario from its plan. Links hold plans, so what a plan makes must not change."""

from enum import IntEnum
from typing import NamedTuple

from game.core.daily import DailyChallenge, WholeGame
from game.core.dice import Dice
from game.core.errors import Impossible, NewerData
from game.world.daily import words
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
from game.world.term.rules import aims


class DailyStory(IntEnum):
    BOOM = 0
    INVASION = 1
    CONQUEST = 2
    COALITION = 3
    TRIBUTE = 4
    EXILE = 5
    FEUD = 6
    ARMS_RACE = 7


class ScenarioPlan(NamedTuple):
    story: int
    nation: int
    seed: int
    aim: int
    """What the Economy or the Army must reach."""
    bonus: int
    """What it must reach for a bonus star."""
    rank: int


class Situation(NamedTuple):
    goals: tuple[Goal, ...]
    built: Aim
    """Which of Economy and Army the plan's `aim` and `bonus` are about."""
    seats: tuple[NationStart, ...]
    ties: tuple[BorderStart, ...] = ()
    visits: tuple[EnvoyVisit, ...] = ()


def plan_of(challenge: DailyChallenge) -> ScenarioPlan:
    """Returns the challenge's plan. Raises BadData if it is impossible."""
    plan = ScenarioPlan(*challenge.numbers(len(ScenarioPlan._fields)))
    if plan.story >= len(DailyStory):
        raise NewerData
    if plan.nation not in NATIONS:
        raise Impossible("plan")
    return plan


def setup(plan: ScenarioPlan) -> Setup:
    goals, built, seats, ties, visits = situation(plan)
    bonuses = Goal(built, plan.bonus, bonus=True), Goal(Aim.RANK, plan.rank, at_most=True, bonus=True)
    name = f"today-{DailyStory(plan.story).name.lower()}"
    scenario = Scenario(name, YEAR, (*goals, Goal(built, plan.aim), *bonuses), seats, ties, visits)
    return Setup(plan.seed, plan.nation, scenario=scenario)


def situation(plan: ScenarioPlan) -> Situation:
    me, roll = plan.nation, Dice(plan.seed, "situation").between
    foe, other, *_ = Dice(plan.seed, "cast").shuffled(NEIGHBOURS[me])
    army, economy = roll(55, 75), roll(50, 75)
    seats: tuple[NationStart, ...]

    def mine(army: int = army, gold: int = 200, territory: int = 1) -> NationStart:
        return NationStart(me, army, economy, roll(60, 80), gold + roll(0, 60), roll(100, 160), territory)

    def bully(nation: int, army: int, temper: Temperament = Temperament.WARLIKE) -> NationStart:
        return NationStart(nation, army + roll(0, 10), stability=75, temper=temper)

    def truce(opinion: int, days: int) -> tuple[BorderStart]:
        return (BorderStart(me, foe, opinion, PEACE, days),)

    land, ally, calm = Goal(Aim.TERRITORY, 1), Goal(Aim.ALLIES, 1), Goal(Aim.WAR_DAYS, 0, at_most=True)
    match DailyStory(plan.story):
        case DailyStory.BOOM:
            return Situation((calm, ally), Aim.ECONOMY, (mine(gold=320),))
        case DailyStory.INVASION:
            war = BorderStart(foe, me, -30, WAR, score=roll(15, 40))
            return Situation((land, ally), Aim.ARMY, (mine(), bully(foe, army + 15)), (war,))
        case DailyStory.CONQUEST:
            seats = mine(army + 15), NationStart(foe, army - roll(0, 12))
            return Situation((Goal(Aim.TERRITORY, 2), ally), Aim.ECONOMY, seats, truce(-20, roll(20, 60)))
        case DailyStory.COALITION:
            ties = tuple(BorderStart(me, neighbour, roll(-10, 10), PEACE, 45) for neighbour in NEIGHBOURS[me])
            return Situation((land, Goal(Aim.ALLIES, 2)), Aim.ECONOMY, (mine(gold=300),), ties)
        case DailyStory.TRIBUTE:
            seats = mine(army - 10, 300), bully(foe, army + 15)
            seats += (bully(other, army - 15, Temperament.OPPORTUNIST),)
            senders = enumerate((foe, other, foe, other))
            visits = tuple(EnvoyVisit(at * 80 + roll(5, 40), Request.TRIBUTE, by) for at, by in senders)
            return Situation((land, calm), Aim.ECONOMY, seats, truce(-5, 20), visits)
        case DailyStory.EXILE:
            seats = mine(territory=0), NationStart(foe, army + roll(0, 15), territory=2)
            return Situation((land, ally), Aim.ARMY, seats, truce(-25, 40))
        case DailyStory.FEUD:
            feud = truce(-roll(15, 30), 90)
            return Situation((Goal(Aim.ALLIED, 1, foe), land), Aim.ECONOMY, (mine(gold=320),), feud)
        case DailyStory.ARMS_RACE:
            goals = calm, Goal(Aim.ECONOMY, economy + 5)
            return Situation(goals, Aim.ARMY, (mine(), bully(foe, army + 25)), truce(-20, 90))


def power(world: World) -> int:
    return history.power(world.nations[world.player or 0])


PLAY = WholeGame(
    setup=lambda challenge: setup(plan_of(challenge)),
    score=lambda game: power(game.state) if aims.is_fulfilled(game.state) else None,
    preview=lambda _, game: words.preview(game),
    running_score=lambda game: power(game.state),
    starts_paused=True,
)
