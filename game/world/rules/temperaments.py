"""What a leader's temperament adds to each decision. Sandbox and the first Mandates have none."""

from game.core.dice import Dice
from game.world.rules.atlas import NATIONS
from game.world.rules.news import Factor, Reason
from game.world.rules.scenario import Temperament
from game.world.rules.state import UNIT, WAR, World, share

ZEAL = 15
"""For war in a warlike leader, and against it in a peaceable one."""
OPENING = 20
"""For an opportunist, against a nation that is at war or shaky."""
SHAKY = 50
LEANING = 10
SOURED = 20
"""The opinion below which an ally leaves, unless its temperament sets another."""

_FOR_PEACE = {Temperament.WARLIKE: -LEANING, Temperament.PEACEABLE: LEANING}
_FOR_ALLIANCE = {Temperament.WARLIKE: -LEANING, Temperament.LOYAL: LEANING}
GRASPING = (Temperament.WARLIKE, Temperament.OPPORTUNIST)
"""These demand tribute even of a stronger nation."""
PATIENCE = {Temperament.LOYAL: 5, Temperament.OPPORTUNIST: 30}


def deal(seed: int) -> list[Temperament]:
    """Three or four leaders of each."""
    return Dice(seed, "tempers").shuffled(Temperament(nation % len(Temperament)) for nation in NATIONS)


def of(world: World, nation: int) -> Temperament | None:
    return world.court.tempers[nation] if world.court and nation != world.player else None


def _reason(temper: Temperament | None, points: int) -> list[Reason]:
    return [(Factor.TEMPER, points, temper, 0)] if temper is not None and points else []


def for_war(world: World, nation: int, target: int) -> list[Reason]:
    temper = of(world, nation)
    match temper:
        case Temperament.WARLIKE:
            return _reason(temper, ZEAL)
        case Temperament.PEACEABLE:
            return _reason(temper, -ZEAL)
        case Temperament.MERCANTILE:  # Opinion counts a second time.
            return _reason(temper, share(world.border(nation, target).opinion, -1, 2))
        case Temperament.OPPORTUNIST:
            exposed = world.nations[target].stability < SHAKY * UNIT or world.partners(target, WAR)
            return _reason(temper, OPENING if exposed else 0)
    return []


def for_peace(world: World, nation: int) -> list[Reason]:
    temper = of(world, nation)
    return [] if temper is None else _reason(temper, _FOR_PEACE.get(temper, 0))


def for_alliance(world: World, nation: int) -> list[Reason]:
    temper = of(world, nation)
    return [] if temper is None else _reason(temper, _FOR_ALLIANCE.get(temper, 0))


def lowest_ally_opinion(world: World, nation: int) -> int:
    """The least opinion at which it stays in an alliance."""
    temper = of(world, nation)
    return SOURED if temper is None else PATIENCE.get(temper, SOURED)
