"""How good a move is at a glance, and what kind of mistake it is if it is poor."""

from enum import Enum
from typing import NamedTuple

from game.territory.bots.judgement import POINT, judge, worth_a_look
from game.territory.coach import words
from game.territory.coach.effects import Change, breaths, in_danger
from game.territory.rules import board
from game.territory.rules.model import MOVES, Position

NEAR_ENOUGH = 15
"""A move this close to the best, in hundredths of a point, is as good."""
COSTLY = 50
"""A move that loses less than this is no mistake."""
SOUND = 60
"""The marks, out of 100, of a move that counts as sound."""

_BESIDE_CORNERS = 0x4281000000008142


class Kind(Enum):
    """A kind of mistake, with its name for a teacher and a line of advice."""

    MISSED_CAPTURE = "Missed a capture", "Before each move, look for an opposing group with one liberty."
    IGNORED_THREAT = (
        "Left a group in danger",
        "After each opposing move, count the liberties of the stones that it touches.",
    )
    INTO_DANGER = "Played into capture", "Count the liberties that a stone will have before placing it."
    FILLED_TERRITORY = (
        "Filled own territory",
        "An enclosed cell already scores, so a stone placed there gains nothing.",
    )
    MISSED_ENCLOSURE = (
        "Left a boundary open",
        "Look for cells that one more stone would enclose, above all at corners and edges.",
    )
    MISSED_BLOCK = (
        "Let the opponent enclose",
        "Ask what the opponent could enclose next. One stone in or beside it stops that.",
    )
    UNSUPPORTED_REASON = (
        "Gave a reason that the board did not show",
        "Point to the cells or stones that a move changes before naming its purpose.",
    )
    WRONG_PREDICTION = (
        "Made a prediction that did not come true",
        "Picture the opponent’s best reply and the next two moves before predicting.",
    )

    def __init__(self, label: str, advice: str) -> None:
        self.label = label
        self.advice = advice


class Mistake(NamedTuple):
    kind: Kind
    move: int
    """Its number in the game, from 1."""
    evidence: str
    instead: int | None = None
    """The cell that was passed over, if that is what went wrong."""


class Grade(NamedTuple):
    marks: int
    """From 0 for a move that gains no more than an idle stone to 100 for the best."""
    loss: int
    best: int


def grade(change: Change) -> Grade:
    mine, theirs, played = change.before
    left = MOVES - played - 1
    worth = {change.cell: -judge(change.after.theirs, change.after.mine, left)}
    for cell in board.each(worth_a_look(mine, theirs) | _BESIDE_CORNERS & ~(mine | theirs)):
        if after := board.place(mine, theirs, cell):
            worth[cell] = -judge(after[1], after[0], left)
    best = max(worth, key=worth.__getitem__)
    loss = worth[best] - worth[change.cell]
    if loss <= NEAR_ENOUGH:
        return Grade(100, loss, best)
    idle = POINT - judge(theirs, mine, left)
    at_stake = max(worth[best] - idle, loss)
    return Grade(100 * (at_stake - loss) // (at_stake - NEAR_ENOUGH), loss, best)


def mistake(change: Change, graded: Grade) -> Mistake | None:
    """A costly move's kind of mistake, where the board shows one."""
    if graded.loss < COSTLY:
        return None
    better = Change.of(change.before, graded.best, change.side)
    if not (fault := _fault(change, better)):
        return None
    kind, evidence = fault
    passed_over = kind not in (Kind.INTO_DANGER, Kind.FILLED_TERRITORY)
    return Mistake(kind, change.after.played, evidence, better.cell if passed_over else None)


def _fault(change: Change, better: Change) -> tuple[Kind, str] | None:
    played, other = board.name(change.cell), board.name(better.cell)
    if better.captured and not change.captured:
        taken = words.count(better.captured.bit_count(), "stone")
        return Kind.MISSED_CAPTURE, f"{other} would have captured {taken}."
    for group in in_danger(change.after):
        danger = f"{played} left {change.naming_mine(group)} with one liberty."
        older = group & change.before.mine
        if group >> change.cell & 1 and not (older and breaths(older, change.before) == 1):
            return Kind.INTO_DANGER, danger
        if breaths(board.flood(older, better.after.mine), better.after) > 1:
            return Kind.IGNORED_THREAT, f"{danger} {other} would have given it more."
    if change.before.enclosed() >> change.cell & 1:
        return Kind.FILLED_TERRITORY, f"{played} was already your territory."
    if missed := _more(better.after, change.after):
        return Kind.MISSED_ENCLOSURE, f"{other} would have enclosed {words.cells(missed)}."
    if kept := _more(change.after.turned, better.after.turned):
        return (
            Kind.MISSED_BLOCK,
            f"{other} would have taken {words.cells(kept)} from {change.foe}’s territory.",
        )
    rival = change.after.turned
    if rival.legal() >> better.cell & 1 and (open_to := _more(rival.after(better.cell), rival)):
        return (
            Kind.MISSED_BLOCK,
            f"{played} left {change.foe} free to enclose {words.cells(open_to)} with {other}.",
        )
    return None


def _more(larger: Position, smaller: Position) -> int:
    """The cells enclosed only in the first position, if it does enclose more."""
    most, least = larger.enclosed(), smaller.enclosed()
    return most & ~least if most.bit_count() > least.bit_count() else 0
