"""What each reward does. Most change a trait. The others change the starting position, in `armies.py`."""

from collections import Counter
from collections.abc import Sequence

from game.balls.progress.conquest import MOST_OF_A_REWARD, Reward
from game.balls.rules.advantages import Advantage, TraitName
from game.balls.rules.maps import PLAYER

AMOUNTS = {
    Reward.RECRUITS: 10,
    Reward.STEEL: 10,
    Reward.SHIELDS: -15,
    Reward.ROADS: 15,
    Reward.ASSEMBLY_LINES: 25,
    Reward.BARRACKS: 75,
    Reward.FUEL: 50,
    Reward.AIRFIELDS: -35,
    Reward.RESERVES: 35,
    Reward.SABOTAGE: -25,
    Reward.ENVOYS: -35,
}
"""The change that each reward makes, in percent. Holding a reward twice doubles it."""
FACTORY_PRICE = 50
"""Engineers pay for their factory with this percentage of the starting troops."""

_TRAITS = {
    Reward.RECRUITS: TraitName.PRODUCTION,
    Reward.STEEL: TraitName.ATTACK,
    Reward.SHIELDS: TraitName.DAMAGE_TAKEN,
    Reward.ROADS: TraitName.SPEED,
    Reward.ASSEMBLY_LINES: TraitName.FACTORY_OUTPUT,
    Reward.BARRACKS: TraitName.FORTRESS_OUTPUT,
    Reward.FUEL: TraitName.BLITZ_LENGTH,
    Reward.AIRFIELDS: TraitName.STRIKE_WAIT,
}


def available(held: Sequence[Reward]) -> list[Reward]:
    """Returns the rewards that can still be won: a building once, and any other twice."""
    counts = Counter(held)
    return [reward for reward in Reward if counts[reward] < (MOST_OF_A_REWARD if reward in AMOUNTS else 1)]


def percent(held: Sequence[Reward], reward: Reward) -> int:
    """Returns the reward's figure as a percentage of the usual one."""
    return 100 + AMOUNTS[reward] * held.count(reward)


def advantages(held: Sequence[Reward]) -> tuple[Advantage, ...]:
    return tuple(
        Advantage(PLAYER, trait, percent(held, reward)) for reward, trait in _TRAITS.items() if reward in held
    )
