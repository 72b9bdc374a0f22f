"""Small pictures of the lessons and the puzzle themes, for children who cannot read their names."""

from game.territory.puzzles.model import PuzzleGoal

SIDE = 4
_KINDS = {"B": "blue", "R": "red", "r": "red ring", "b": "blue ring", "o": "dot", "*": "star", "t": "tint"}
_KINDS |= {"x": "cross", "?": "query"}

THEMES = {
    PuzzleGoal.CAPTURE: ".B.. Brr. .BB. ....",
    PuzzleGoal.SAVE: ".R.. RbR. .... ..B.",
    PuzzleGoal.ENCLOSE: "**B. *... B... ..R.",
    PuzzleGoal.SPOIL: "*.R. .B.. R... ....",
}


def pieces(emblem: str) -> list[tuple[int, int, str]]:
    """Returns each piece of an icon as its row and column, counted from 1, and its CSS classes."""
    marks = emblem.replace(" ", "")
    return [(at // SIDE + 1, at % SIDE + 1, _KINDS[mark]) for at, mark in enumerate(marks) if mark != "."]
