"""The eight nations, and what each one's perk does to the numbers."""

from enum import IntEnum
from typing import NamedTuple


class Nation(IntEnum):
    USA = 0
    UK = 1
    GERMANY = 2
    FRANCE = 3
    JAPAN = 4
    INDIA = 5
    BRAZIL = 6
    CHINA = 7
    NONE = 8
    """No perk: the even footing on which balance is measured."""


class Traits(NamedTuple):
    """How a side marches, fights and grows. Every number is a percentage."""

    speed: int = 100
    starting_troops: int = 100
    production: int = 100
    attack: int = 100
    damage_taken: int = 100
    fortress_damage_taken: int = 65
    factory_output: int = 200
    fortress_output: int = 100
    fortified_home: bool = False


PERKS = {
    Nation.USA: Traits(speed=125),
    Nation.UK: Traits(starting_troops=140),
    Nation.GERMANY: Traits(production=120),
    Nation.FRANCE: Traits(attack=130),
    Nation.JAPAN: Traits(damage_taken=70),
    Nation.INDIA: Traits(production=115),
    Nation.BRAZIL: Traits(fortress_damage_taken=40, fortress_output=150, fortified_home=True),
    Nation.CHINA: Traits(factory_output=400),
    Nation.NONE: Traits(),
}
