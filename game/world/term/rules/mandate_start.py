"""Sets a Mandate's aims to suit its nation."""

from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.economy import gold_income
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import TERM_DAYS, UNIT, Nation, Term, World
from game.world.term.rules import aims
from game.world.term.rules.building import GROWTH, RECRUITS, invest_price, recruit_price

_INFLUENCE = (66, 78, 80)
"""By difficulty."""
_GROWTH = (55, 77, 95)
"""By difficulty, the percentage of the budget that the Economy aim takes."""

_OLDER_SHARES = ((22, 18, -16), (32, 29, -12), (54, 46, 2))
"""By difficulty, the budget's shares for Economy and for Army, and points added to the Stability aim."""
_OLDER_SPARE = {2: 17, 3: -1, 4: -3}
"""By the number of neighbors, what is added to both of those shares."""


def _budget(nation: Nation) -> int:
    """Returns the starting Gold plus three years' income."""
    return (nation.gold + TERM_DAYS * gold_income(nation)) // UNIT


def _economy_aim(nation: Nation, gold: int) -> int:
    """Returns about the Economy that this much Gold would buy."""
    economy = nation.economy // UNIT
    return economy + GROWTH * (gold // invest_price(economy + 10).gold)


def begin(world: World, player: int, difficulty: TermDifficulty) -> Term:
    nation = world.nations[player]
    spare = _budget(nation) * _GROWTH[difficulty] // 100
    goals = [_INFLUENCE[difficulty], GROWTH + _economy_aim(nation, spare), 1, 2, 2]
    starts = [aims.figure(world, player, aim) for aim in aims.MANDATE_AIMS]
    return Term(starts, goals, difficulty, influence=True)


def begin_older(world: World, player: int, difficulty: TermDifficulty | None = None) -> Term:
    """Begins a Mandate that only released saves and links hold. The first kind had no difficulty."""
    nation, neighbours = world.nations[player], NEIGHBOURS[player]
    starts = [aims.figure(world, player, aim) for aim in aims.OLDER_AIMS]
    economy, stability, _, army, _ = starts
    if difficulty is None:
        growth, arms, steadiness, allies = 72, 30, 0, len(neighbours) - 1
    else:
        growth, arms, steadiness = _OLDER_SHARES[difficulty]
        spare = _OLDER_SPARE[len(neighbours)]
        growth, arms, allies = growth + spare, arms + spare, min(2, len(neighbours) - 1)
    strongest = all(world.nations[other].army < nation.army for other in neighbours)
    goals = [
        _economy_aim(nation, _budget(nation) * growth // 100),
        (stability + 2 * (62 + economy // 3)) // 3 + steadiness,
        allies,
        army + RECRUITS * (_budget(nation) * arms // 100 // recruit_price(army + 20).gold),
        3 if strongest else 2,
    ]
    return Term(starts, goals, difficulty)
