"""A nation's day at home: income, rebuilding and stability."""

from game.core.dice import Dice
from game.world.rules.state import ARMY_LIMITS, ECONOMY_LIMITS, STABILITY_LIMITS, UNIT, Nation, clamp, share

GOLD_RESERVE = 200 * UNIT
MATERIALS_RESERVE = 160 * UNIT
PROSPEROUS = 50 * UNIT
MOBILISATION = 10 * UNIT
LAND_WORTH = 4 * UNIT


def gold_income(nation: Nation) -> int:
    """Returns a day's taxes, minus the army's upkeep and 1% of any Gold above the reserve."""
    income = 300 + nation.economy * 14 // 1000 - nation.army * 4 // 1000
    surplus = nation.gold - GOLD_RESERVE
    return income - surplus // 100 if surplus > 0 else income


def materials_income(nation: Nation) -> int:
    income = 100 + nation.economy * 7 // 1000
    surplus = nation.materials - MATERIALS_RESERVE
    return income - surplus // 100 if surplus > 0 else income


def stability_trend(nation: Nation, wars: int) -> int:
    """Prosperity lifts stability toward 97; poverty, war and too much land wear it down."""
    stability = nation.stability
    if wars:
        return -stability * wars // 220
    economy = nation.economy
    lift = (economy - 25 * UNIT if economy > 35 * UNIT else 10 * UNIT) * (97 * UNIT - stability)
    strain = PROSPEROUS - economy if economy < PROSPEROUS else 0
    if nation.territory > 1:
        strain += (nation.territory - 1) * 8 * UNIT
    return (lift - strain * (stability - 20 * UNIT)) // (20_000 * UNIT)


def step_day(nation: Nation, wars: int) -> None:
    gold = nation.gold + gold_income(nation)
    nation.gold = gold if gold > 0 else 0
    nation.materials += materials_income(nation)
    nation.stability += stability_trend(nation, wars)
    nation.army += _rebuild(nation, nation.army_target + (MOBILISATION if wars else 0) - nation.army)
    potential = nation.economy_target + (nation.territory - 1) * LAND_WORTH
    nation.economy += _rebuild(nation, potential - nation.economy)
    keep_in_limits(nation)


def _rebuild(nation: Nation, shortfall: int) -> int:
    """Returns a day's change in a stat toward its target. Each point gained costs 3 Gold and 2 Materials."""
    if shortfall <= 0:
        return -(-shortfall // 200)
    gain = shortfall // 90
    if nation.gold < 3 * gain or nation.materials < 2 * gain:
        return 0
    nation.gold -= 3 * gain
    nation.materials -= 2 * gain
    return gain


def keep_in_limits(nation: Nation) -> None:
    """Clamps the stats. It tests first for speed: this runs very often, and a stat is seldom at a limit."""
    if not ARMY_LIMITS[0] <= nation.army <= ARMY_LIMITS[1]:
        nation.army = clamp(nation.army, *ARMY_LIMITS)
    if not ECONOMY_LIMITS[0] <= nation.economy <= ECONOMY_LIMITS[1]:
        nation.economy = clamp(nation.economy, *ECONOMY_LIMITS)
    if not STABILITY_LIMITS[0] <= nation.stability <= STABILITY_LIMITS[1]:
        nation.stability = clamp(nation.stability, *STABILITY_LIMITS)


def drift(nation: Nation, dice: Dice) -> None:
    """Moves the targets at random, so that no nation stays on top for ever."""
    nation.army_target = _wander(nation.army_target, dice)
    nation.economy_target = _wander(nation.economy_target, dice)


def _wander(target: int, dice: Dice) -> int:
    step = dice.between(-8 * UNIT, 8 * UNIT) + share(68 * UNIT - target, 1, 30)
    return clamp(target + step, 30 * UNIT, 115 * UNIT)
