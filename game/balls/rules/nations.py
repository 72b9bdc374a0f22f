"""The nations that a player can choose, and their perks."""

from enum import IntEnum
from typing import NamedTuple


class PlayerNation(IntEnum):
    USA = 0
    UK = 1
    GERMANY = 2
    FRANCE = 3
    JAPAN = 4
    INDIA = 5
    BRAZIL = 6
    CHINA = 7
    NONE = 8
    """No perk. Missions and the balance tables use it."""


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
    blitz_length: int = 100
    strike_wait: int = 100


PERKS = {
    PlayerNation.USA: Traits(speed=125),
    PlayerNation.UK: Traits(starting_troops=140),
    PlayerNation.GERMANY: Traits(production=120),
    PlayerNation.FRANCE: Traits(attack=130),
    PlayerNation.JAPAN: Traits(damage_taken=70),
    PlayerNation.INDIA: Traits(production=115),
    PlayerNation.BRAZIL: Traits(fortress_damage_taken=40, fortress_output=150, fortified_home=True),
    PlayerNation.CHINA: Traits(factory_output=400),
    PlayerNation.NONE: Traits(),
}
