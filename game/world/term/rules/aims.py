"""The aims of a Mandate or a scenario: how they are set, where they stand and how they are judged."""

from typing import NamedTuple

from game.world.rules import history
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import gold_income
from game.world.rules.scenario import Aim, Goal, Scenario, TermDifficulty
from game.world.rules.state import ALLIANCE, TERM_DAYS, UNIT, Term, World, clamp
from game.world.term.rules.building import GROWTH, RECRUITS, invest_price, recruit_price
from game.world.term.rules.difficulty import BY_DIFFICULTY

NEEDED = 3
MANDATE_AIMS = (Aim.ECONOMY, Aim.STABILITY, Aim.ALLIES, Aim.ARMY, Aim.TERRITORY)
MET_POINTS = 200
_SPARE = {2: 17, 3: -1, 4: -3}
"""Percentage points added to the budget shares, by number of neighbours. Corners spend least on diplomacy."""


class AimProgress(NamedTuple):
    aim: Aim
    start: int
    now: int
    goal: int
    nation: int | None = None
    at_most: bool = False
    bonus: bool = False

    @property
    def met(self) -> bool:
        return self.now <= self.goal if self.at_most else self.now >= self.goal

    @property
    def lost(self) -> bool:
        """Whether the aim can no longer be met. That happens only to a limit on days at war."""
        return self.aim is Aim.WAR_DAYS and self.at_most and not self.met

    @property
    def percent(self) -> int:
        """The share of the way from start to goal. Stability counts from 0, as its aim may be to hold it."""
        if self.met:
            return 100
        start = 0 if self.aim is Aim.STABILITY else self.start
        sign = -1 if self.at_most else 1
        return clamp(100 * sign * (self.now - start) // max(1, sign * (self.goal - start)), 0, 99)

    @property
    def points(self) -> int:
        return MET_POINTS if self.met else self.percent


def figure(world: World, player: int, aim: Aim, whose: int | None = None) -> int:
    at = player if whose is None else whose
    nation = world.nations[at]
    match aim:
        case Aim.ECONOMY:
            return nation.economy // UNIT
        case Aim.STABILITY:
            return nation.stability // UNIT
        case Aim.ALLIES:
            return len(world.partners(at, ALLIANCE))
        case Aim.ARMY:
            return nation.army // UNIT
        case Aim.TERRITORY:
            return nation.territory
        case Aim.GOLD:
            return nation.gold // UNIT
        case Aim.RANK:
            return history.ranking(world).index(at) + 1
        case Aim.WAR_DAYS:
            return world.court.war_days[at] if world.court else 0
        case Aim.OPINION:
            return world.border(player, at).opinion
        case Aim.ALLIED:
            return int(world.border(player, at).relation is ALLIANCE)


def begin_scenario(world: World, player: int, scenario: Scenario, difficulty: TermDifficulty | None) -> Term:
    starts = [figure(world, player, goal.aim, goal.nation) for goal in scenario.goals]
    return Term(starts, [goal.figure for goal in scenario.goals], difficulty, scenario)


def begin_mandate(world: World, player: int, difficulty: TermDifficulty | None = None) -> Term:
    """Sets aims that suit the nation. Economy and Army depend on what three years' income could buy."""
    nation, neighbours = world.nations[player], NEIGHBOURS[player]
    starts = [figure(world, player, aim) for aim in MANDATE_AIMS]
    economy, stability, _, army, _ = starts
    budget = (nation.gold + TERM_DAYS * gold_income(nation)) // UNIT
    stability_aim = (stability + 2 * (62 + economy // 3)) // 3
    if difficulty is None:
        growth, arms, allies = 72, 30, len(neighbours) - 1
    else:
        limits, spare = BY_DIFFICULTY[difficulty], _SPARE[len(neighbours)]
        growth, arms, allies = limits.growth + spare, limits.arms + spare, min(2, len(neighbours) - 1)
        stability_aim += limits.stability
    strongest = all(world.nations[other].army < nation.army for other in neighbours)
    goals = [
        economy + GROWTH * (budget * growth // 100 // invest_price(economy + 10).gold),
        stability_aim,
        allies,
        army + RECRUITS * (budget * arms // 100 // recruit_price(army + 20).gold),
        3 if strongest else 2,
    ]
    return Term(starts, goals, difficulty)


def progress(world: World) -> list[AimProgress]:
    term, player = world.term, world.player
    if term is None or player is None:
        return []
    goals = term.scenario.goals if term.scenario else map(Goal, MANDATE_AIMS, term.goals)
    return [
        AimProgress(
            g.aim, start, figure(world, player, g.aim, g.nation), g.figure, g.nation, g.at_most, g.bonus
        )
        for g, start in zip(goals, term.starts, strict=True)
    ]


def score(world: World) -> int:
    return sum(aim.points for aim in progress(world))


def is_fulfilled(world: World) -> bool:
    """A scenario needs every aim but the bonuses. A Mandate needs three, and some land."""
    aims = progress(world)
    if world.mode.stars:
        return all(aim.met or aim.bonus for aim in aims)
    return sum(aim.met for aim in aims) >= NEEDED and aims[Aim.TERRITORY].now > 0


def stars(world: World) -> int:
    """A fulfilled term earns one star, plus one for each bonus that is met."""
    return 1 + sum(aim.met and aim.bonus for aim in progress(world)) if is_fulfilled(world) else 0
