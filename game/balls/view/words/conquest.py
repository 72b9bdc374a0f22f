"""What Conquest calls its fronts and rewards, and what it says in a battle.

Translators: Conquest is a way to play Country Balls. A run is one series of battles, a front is a map on
which one of them can be fought, and a reward is a lasting advantage. A run has three lives.
"""

from game.balls.progress.conquest import Reward
from game.core.text import tr, tr_in, tr_n


def title() -> str:
    return tr("Conquest")


def front_name(front: str) -> str:
    return {
        "biscay": tr("Bay of Biscay"),
        "north-sea": tr("North Sea"),
        "alps": tr("The Alps"),
        "nordics": tr("Nordic Lands"),
        "baltic": tr("Baltic Sea"),
        "danube": tr("The Danube"),
        "cone": tr("Southern Cone"),
        "andes": tr("The Andes"),
        "amazon": tr("The Amazon"),
        "south-atlantic": tr("South Atlantic"),
        "south-america": tr("South America"),
        "isthmus": tr("Central America"),
        "antilles": tr("The Antilles"),
        "caribbean": tr("Caribbean Sea"),
        "gulf": tr("Gulf Coast"),
        "north-atlantic": tr("North Atlantic"),
        "cape": tr("Southern Africa"),
        "west-africa": tr("West Africa"),
        "guinea": tr("Gulf of Guinea"),
        "swahili": tr("East Africa"),
        "africa": tr("Africa"),
        "steppe": tr("Central Asia"),
        "spice": tr("Southeast Asia"),
        "bengal": tr("Bay of Bengal"),
        "east-asia": tr("East Asia"),
        "asia": tr("Asia"),
        "coral": tr("Coral Sea"),
        "polynesia": tr("Polynesia"),
        "micronesia": tr("Micronesia"),
        "pacific": tr("The Pacific"),
        "world": tr("The Whole World"),
    }[front]


def reward_name(reward: Reward) -> str:
    return {
        Reward.RECRUITS: tr_in("reward", "Recruits"),
        Reward.STEEL: tr_in("reward", "Steel"),
        Reward.SHIELDS: tr_in("reward", "Shields"),
        Reward.ROADS: tr_in("reward", "Paved Roads"),
        Reward.ASSEMBLY_LINES: tr_in("reward", "Assembly Lines"),
        Reward.BARRACKS: tr_in("reward", "Barracks"),
        Reward.FUEL: tr_in("reward", "Fuel"),
        Reward.AIRFIELDS: tr_in("reward", "Airfields"),
        Reward.RESERVES: tr_in("reward", "Reserves"),
        Reward.SABOTAGE: tr_in("reward", "Sabotage"),
        Reward.ENVOYS: tr_in("reward", "Envoys"),
        Reward.ENGINEERS: tr_in("reward", "Engineers"),
        Reward.MASONS: tr_in("reward", "Masons"),
    }[reward]


def battle_number(number: int) -> str:
    return tr("Battle {number}", number=number)


def buttons() -> tuple[str, str]:
    # Translators: Both lead to the screen named Conquest.
    return tr("CONQUEST"), tr("Back to Conquest")


def world_won() -> str:
    return tr("The world is yours!")


def lives_left(lives: int) -> str:
    return tr_n("{n} life left", "{n} lives left", lives) if lives else tr("The run is over.")


def does_not_count() -> str:
    return tr("This game does not count in a Conquest run.")
