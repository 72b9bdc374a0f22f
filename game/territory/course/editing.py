"""Edits a position one tap at a time. A draft is a puzzle that need not make sense yet."""

from dataclasses import replace
from enum import StrEnum, auto

from game.territory.course.flaws import markable
from game.territory.puzzles.model import Puzzle, PuzzleGoal

EMPTY = Puzzle(PuzzleGoal.CAPTURE, 1, 0, 0, 0)


class PositionTool(StrEnum):
    BLUE = auto()
    RED = auto()
    MARK = auto()
    ERASE = auto()


def tapped(draft: Puzzle, tool: PositionTool, cell: int) -> Puzzle:
    """Returns the draft after a tap. Erase removes a mark first, and its stone on the next tap."""
    bit = 1 << cell
    if tool is PositionTool.MARK:
        return replace(draft, targets=draft.targets | bit & markable(draft))
    if tool is PositionTool.ERASE and tidy(draft).targets & bit:
        return replace(draft, targets=draft.targets & ~bit)
    blue = draft.blue | bit if tool is PositionTool.BLUE else draft.blue & ~bit
    red = draft.red | bit if tool is PositionTool.RED else draft.red & ~bit
    if (blue, red) == (draft.blue, draft.red):
        return draft
    return replace(draft, blue=blue, red=red, targets=draft.targets & ~bit)


def tidy(draft: Puzzle) -> Puzzle:
    """Returns the draft without the marks that do not fit its goal. The editor keeps them for other goals."""
    return replace(draft, targets=draft.targets & markable(draft))
