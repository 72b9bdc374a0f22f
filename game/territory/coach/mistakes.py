"""Names the mistake in a costly move, if the board shows one."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.territory.coach.effects import BoardChange, in_danger, liberty_count
from game.territory.coach.quality import MoveGrade
from game.territory.rules import board
from game.territory.rules.model import Position

COSTLY = 50
"""A move that loses less than this, in hundredths of a point, is no mistake."""


class MistakeKind(StrEnum):
    """A kind of mistake. The comments say what a `Mistake`'s `cells` are for each kind."""

    MISSED_CAPTURE = auto()  # The stones that `instead` captures.
    IGNORED_THREAT = auto()  # The group with one liberty, to which `instead` gives more.
    INTO_DANGER = auto()  # The new stone's group.
    FILLED_TERRITORY = auto()
    MISSED_ENCLOSURE = auto()  # What `instead` encloses.
    MISSED_INVASION = auto()  # The opposing territory that `instead` takes.
    MISSED_BLOCK = auto()  # What the opponent can enclose by playing on `instead`.
    UNSUPPORTED_REASON = auto()
    WRONG_PREDICTION = auto()


class Mistake(NamedTuple):
    kind: MistakeKind
    move: int
    """Its number in the game, from 1."""
    cell: int
    cells: int = 0
    """The cells that it is about. There are none for a wrong reason or prediction."""
    instead: int | None = None
    """The better cell, if the mistake was not to play there."""


def find_mistake(change: BoardChange, graded: MoveGrade) -> Mistake | None:
    if graded.loss < COSTLY:
        return None
    better = BoardChange.of(change.before, graded.best, change.side)
    if not (fault := _fault(change, better)):
        return None
    kind, cells = fault
    passed_over = kind not in (MistakeKind.INTO_DANGER, MistakeKind.FILLED_TERRITORY)
    return Mistake(kind, change.after.played, change.cell, cells, better.cell if passed_over else None)


def _fault(change: BoardChange, better: BoardChange) -> tuple[MistakeKind, int] | None:
    if better.captured.bit_count() > change.captured.bit_count():
        return MistakeKind.MISSED_CAPTURE, better.captured
    for group in in_danger(change.after):
        older = [*board.groups(change.before.mine, group)]
        threatened = [part for part in older if liberty_count(part, change.before) == 1]
        if group >> change.cell & 1 and not threatened:
            return MistakeKind.INTO_DANGER, group
        for part in threatened:
            if liberty_count(board.flood(part, better.after.mine), better.after) > 1:
                return MistakeKind.IGNORED_THREAT, part
    if change.before.enclosed() >> change.cell & 1:
        return MistakeKind.FILLED_TERRITORY, 1 << change.cell
    if better.captured:
        return MistakeKind.MISSED_CAPTURE, better.captured
    if missed := _more(better.after, change.after) & ~change.before.enclosed():
        return MistakeKind.MISSED_ENCLOSURE, missed
    if kept := _more(change.after.turned, better.after.turned):
        return MistakeKind.MISSED_INVASION, kept
    rival = change.after.turned
    if rival.legal() >> better.cell & 1 and (open_to := _more(rival.after(better.cell), rival)):
        # A reply that captures is not a wall that the learner failed to block.
        return None if open_to & rival.stones else (MistakeKind.MISSED_BLOCK, open_to)
    return None


def _more(larger: Position, smaller: Position) -> int:
    """Returns the cells that only `larger` encloses, or none if it does not enclose more than `smaller`."""
    most, least = larger.enclosed(), smaller.enclosed()
    return most & ~least if most.bit_count() > least.bit_count() else 0
