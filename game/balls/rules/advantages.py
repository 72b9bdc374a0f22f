"""Advantages: changes that a set-up makes to one side's traits, on top of its perk."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.balls.rules.maps import Side
from game.balls.rules.nations import Traits

PERCENTS = range(10, 401)


class TraitName(StrEnum):
    """Each value names a field of `Traits`."""

    SPEED = "speed"
    PRODUCTION = "production"
    ATTACK = "attack"
    DAMAGE_TAKEN = "damage_taken"
    FORTRESS_DAMAGE_TAKEN = "fortress_damage_taken"
    FACTORY_OUTPUT = "factory_output"
    FORTRESS_OUTPUT = "fortress_output"
    BLITZ_LENGTH = "blitz_length"
    STRIKE_WAIT = "strike_wait"


@dataclass(frozen=True)
class Advantage:
    side: Side
    trait: TraitName
    percent: int
    """The trait becomes this percentage of what it would be. A side has at most one for each trait."""


def with_advantages(traits: Traits, side: Side, advantages: Iterable[Advantage]) -> Traits:
    changed = {
        one.trait.value: getattr(traits, one.trait) * one.percent // 100
        for one in advantages
        if one.side is side
    }
    return traits._replace(**changed)


def valid_advantages(advantages: tuple[Advantage, ...]) -> bool:
    distinct = len({(one.side, one.trait) for one in advantages}) == len(advantages)
    return distinct and all(one.percent in PERCENTS for one in advantages)
