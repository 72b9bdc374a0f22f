"""The choices in the teacher's form. `make content` writes this file from the game's own names."""

from game.core.text import tr


def missions() -> dict[str, str]:
    return {
        "biscay": tr("Two Harbors"),
        "north-sea": tr("Smoke on the Water"),
        "alps": tr("The High Pass"),
        "nordics": tr("Midnight Sun"),
        "baltic": tr("The Amber Keep"),
        "danube": tr("All Together"),
        "cone": tr("Open Pampas"),
        "andes": tr("The Long Spine"),
        "amazon": tr("A Friend in Need"),
        "south-atlantic": tr("Message in a Bottle"),
        "south-america": tr("Wide Awake"),
        "isthmus": tr("The Narrows"),
        "antilles": tr("Island Hopping"),
        "caribbean": tr("Eye of the Storm"),
        "gulf": tr("The Sleeping Giant"),
        "north-atlantic": tr("The Lighthouse"),
        "cape": tr("One Crossing"),
        "west-africa": tr("Four Corners"),
        "guinea": tr("The Rock"),
        "swahili": tr("Trade Winds"),
        "africa": tr("Three Furnaces"),
        "steppe": tr("The Silk Road"),
        "spice": tr("The Strait"),
        "bengal": tr("Monsoon"),
        "east-asia": tr("Workshops of the East"),
        "asia": tr("Four Winds"),
        "coral": tr("Bare Hands"),
        "polynesia": tr("The Last Atoll"),
        "micronesia": tr("Stepping Stones"),
        "pacific": tr("Ring of Fire"),
        "world": tr("The Whole World"),
    }
