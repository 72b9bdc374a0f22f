"""The aims of a Mandate or a scenario: where they stand and how they are judged."""

from collections.abc import Sequence
from typing import NamedTuple

from game.world.rules import history
from game.world.rules.scenario import Aim, Goal, Scenario, TermDifficulty
from game.world.rules.state import ALLIANCE, UNIT, Term, World, clamp

NEEDED = 3
"""How many of its five aims a Mandate needs. In the older kinds, any three will do."""
OLDER_AIMS = (Aim.ECONOMY, Aim.STABILITY, Aim.ALLIES, Aim.ARMY, Aim.TERRITORY)
MANDATE_AIMS = (Aim.INFLUENCE, Aim.ECONOMY, Aim.TERRITORY, Aim.ALLIES, Aim.TERRITORY)
"""A Mandate needs the first three. The last two are bonuses."""
MET_POINTS = 200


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
        case Aim.INFLUENCE:
            return world.court.influence if world.court else 0


def begin_scenario(world: World, player: int, scenario: Scenario, difficulty: TermDifficulty | None) -> Term:
    starts = [figure(world, player, goal.aim, goal.nation) for goal in scenario.goals]
    return Term(starts, [goal.figure for goal in scenario.goals], difficulty, scenario)


def _goals(term: Term) -> Sequence[Goal]:
    if term.scenario:
        return term.scenario.goals
    if term.influence:
        return [Goal(aim, term.goals[at], bonus=at >= NEEDED) for at, aim in enumerate(MANDATE_AIMS)]
    return list(map(Goal, OLDER_AIMS, term.goals))


def progress(world: World) -> list[AimProgress]:
    term, player = world.term, world.player
    if term is None or player is None:
        return []
    return [
        AimProgress(
            g.aim, start, figure(world, player, g.aim, g.nation), g.figure, g.nation, g.at_most, g.bonus
        )
        for g, start in zip(_goals(term), term.starts, strict=True)
    ]


def points(world: World) -> list[int]:
    """With Influence a bonus counts only in a win, so that no failed Mandate outscores a fulfilled one."""
    has_bonuses = not world.mode.influence or is_fulfilled(world)
    return [aim.points if has_bonuses or not aim.bonus else 0 for aim in progress(world)]


def score(world: World) -> int:
    return sum(points(world))


def needs_every_aim(world: World) -> bool:
    """Whether every aim but the bonuses is needed. An older Mandate needs any three, and some land."""
    return world.mode.stars or world.mode.influence


def is_fulfilled(world: World) -> bool:
    aims = progress(world)
    if needs_every_aim(world):
        return all(aim.met or aim.bonus for aim in aims)
    return sum(aim.met for aim in aims) >= NEEDED and aims[Aim.TERRITORY].now > 0


def stars(world: World) -> int:
    """A fulfilled term earns one star, plus one for each bonus that is met."""
    return 1 + sum(aim.met and aim.bonus for aim in progress(world)) if is_fulfilled(world) else 0
