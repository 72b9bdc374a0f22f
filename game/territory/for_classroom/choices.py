"""The choices in the teacher's form. `make content` writes this file from the game's own names."""

from game.core.text import tr_in


def levels() -> dict[str, str]:
    return {
        "0": tr_in("level", "Beginner"),
        "1": tr_in("level", "Basic"),
        "2": tr_in("level", "Intermediate"),
        "3": tr_in("level", "Advanced"),
        "4": tr_in("level", "Expert"),
    }


def lessons() -> dict[str, str]:
    return {
        "liberties": tr_in("lesson", "Liberties"),
        "capture": tr_in("lesson", "Capture"),
        "atari": tr_in("lesson", "Atari"),
        "escape": tr_in("lesson", "Escape"),
        "connect": tr_in("lesson", "Connect"),
        "cut": tr_in("lesson", "Cut"),
        "illegal-moves": tr_in("lesson", "Illegal moves"),
        "enclosing": tr_in("lesson", "Enclosing"),
        "intruder": tr_in("lesson", "The intruder"),
        "double-atari": tr_in("lesson", "Double atari"),
        "ladder": tr_in("lesson", "Ladder"),
        "net": tr_in("lesson", "Net"),
        "snapback": tr_in("lesson", "Snapback"),
        "two-eyes": tr_in("lesson", "Two eyes"),
        "reasons": tr_in("lesson", "Giving a reason"),
        "predictions": tr_in("lesson", "Making a prediction"),
    }


def themes() -> dict[str, str]:
    return {
        "capture": tr_in("puzzle’s goal", "Capture"),
        "save": tr_in("puzzle’s goal", "Save"),
        "enclose": tr_in("puzzle’s goal", "Enclose"),
        "spoil": tr_in("puzzle’s goal", "Spoil"),
    }


def grades() -> dict[str, str]:
    return {
        "easy": tr_in("puzzle’s difficulty", "Easy"),
        "medium": tr_in("puzzle’s difficulty", "Medium"),
        "hard": tr_in("puzzle’s difficulty", "Hard"),
    }
