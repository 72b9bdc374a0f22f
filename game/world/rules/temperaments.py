"""What a leader's temperament adds to each decision. In a mode without diplomacy it adds nothing."""

from game.core.dice import Dice
from game.world.rules.atlas import NATIONS
from game.world.rules.news import Factor, Reason
from game.world.rules.scenario import Temperament
from game.world.rules.state import UNIT, WAR, World, share

WAR_BIAS = 15
"""The points for war that a warlike leader adds and a peaceable leader subtracts."""
WEAK_TARGET_BIAS = 20
"""The points for war that an opportunist adds if the target is at war or below UNSTABLE Stability."""
UNSTABLE = 50
PACT_BIAS = 10
SOURED = 20
"""The opinion below which an ally leaves, unless its temperament sets another."""

_FOR_PEACE = {Temperament.WARLIKE: -PACT_BIAS, Temperament.PEACEABLE: PACT_BIAS}
_FOR_ALLIANCE = {Temperament.WARLIKE: -PACT_BIAS, Temperament.LOYAL: PACT_BIAS}
GREEDY = (Temperament.WARLIKE, Temperament.OPPORTUNIST)
"""These demand tribute even of a stronger nation."""
LOWEST_OPINION = {Temperament.LOYAL: 5, Temperament.OPPORTUNIST: 30}


def deal(seed: int) -> list[Temperament]:
    """Returns each nation's temperament. Every temperament goes to three or four leaders."""
    return Dice(seed, "tempers").shuffled(Temperament(nation % len(Temperament)) for nation in NATIONS)


def of(world: World, nation: int) -> Temperament | None:
    return world.court.tempers[nation] if world.court and nation != world.player else None


def _reason(temper: Temperament | None, points: int) -> list[Reason]:
    return [(Factor.TEMPER, points, temper, 0)] if temper is not None and points else []


def for_war(world: World, nation: int, target: int) -> list[Reason]:
    match temper := of(world, nation):
        case Temperament.WARLIKE:
            return _reason(temper, WAR_BIAS)
        case Temperament.PEACEABLE:
            return _reason(temper, -WAR_BIAS)
        case Temperament.MERCANTILE:  # Opinion counts a second time.
            return _reason(temper, share(world.border(nation, target).opinion, -1, 2))
        case Temperament.OPPORTUNIST:
            exposed = world.nations[target].stability < UNSTABLE * UNIT or world.partners(target, WAR)
            return _reason(temper, WEAK_TARGET_BIAS if exposed else 0)
    return []


def for_peace(world: World, nation: int) -> list[Reason]:
    temper = of(world, nation)
    return [] if temper is None else _reason(temper, _FOR_PEACE.get(temper, 0))


def for_alliance(world: World, nation: int) -> list[Reason]:
    temper = of(world, nation)
    return [] if temper is None else _reason(temper, _FOR_ALLIANCE.get(temper, 0))


def lowest_ally_opinion(world: World, nation: int) -> int:
    """Returns the lowest opinion at which the nation stays in an alliance."""
    temper = of(world, nation)
    return SOURED if temper is None else LOWEST_OPINION.get(temper, SOURED)
