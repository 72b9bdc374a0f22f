"""The series of puzzles that a learner can work through: all, a theme, a grade of it, or their mistakes."""

from collections.abc import Callable

from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal

ALL, MISTAKES = "all", "mistakes"


def puzzle_ids(catalogue: Catalogue, name: str, to_retry: Callable[[str], bool]) -> list[str]:
    """Returns the ids in a series such as "save" or "save-hard", easiest first. An unknown name has none."""
    if name in (ALL, MISTAKES):
        return [id for id in catalogue.ids() if name == ALL or to_retry(id)]
    goal, _, grade = name.partition("-")
    if goal not in list(PuzzleGoal) or (grade and grade not in list(PuzzleGrade)):
        return []
    return catalogue.ids(PuzzleGoal(goal), PuzzleGrade(grade) if grade else None)


def following(ids: list[str], current: str | None, wanted: Callable[[str], bool]) -> str | None:
    """Returns the next wanted id after the current one, starting again from the first if need be."""
    at = ids.index(current) + 1 if current in ids else 0
    return next((id for id in ids[at:] + ids[:at] if id != current and wanted(id)), None)
