"""The choices in the teacher's form. `make content` writes this file from the game's own names."""

from game.core.text import tr


def scenarios() -> dict[str, str]:
    return {
        "first-steps": tr("First Steps"),
        "the-return": tr("The Return"),
        "danegeld": tr("Danegeld"),
        "old-enemies": tr("Old Enemies"),
        "short-war": tr("A Short, Victorious War"),
        "two-allies": tr("Two Allies"),
        "the-giant": tr("The Giant Next Door"),
        "long-climb": tr("The Long Climb"),
    }


def numbers() -> dict[str, str]:
    return {
        "first-steps": "1",
        "the-return": "6",
        "danegeld": "7",
        "old-enemies": "8",
        "short-war": "10",
        "two-allies": "11",
        "the-giant": "12",
        "long-climb": "13",
    }


def nations() -> dict[str, str]:
    return {
        "0": "Asteria",
        "1": "Borealis",
        "2": "Cyrenia",
        "3": "Damar",
        "4": "Eldoria",
        "5": "Faron",
        "6": "Gallia",
        "7": "Helion",
        "8": "Ilyria",
        "9": "Jandor",
        "10": "Kestrel",
        "11": "Lunara",
        "12": "Meridia",
        "13": "Norvane",
        "14": "Orinth",
        "15": "Pacifica",
    }
