"""Four positions to play, one idea each. The learner is blue."""

from collections.abc import Callable
from typing import NamedTuple

from game.territory.coach.effects import Change, effects, in_danger, what_it_did
from game.territory.coach.feedback import Remark
from game.territory.rules import board
from game.territory.rules.model import Position, Side
from game.territory.view import scene
from game.territory.view.scene import Scene


class Lesson(NamedTuple):
    title: str
    idea: str
    task: str
    diagram: str
    solved: Callable[[Change], object]
    moral: str
    hint: str

    @property
    def position(self) -> Position:
        return Position(*board.from_diagram(self.diagram), played=10)


LESSONS = (
    Lesson(
        "Liberties",
        "A liberty is an empty cell directly above, below or beside a stone. Stones that touch along a side "
        "form a group and share their liberties. A group with none left is captured.",
        "Your stone at D4 has one liberty left. Save it.",
        """
        . . . . . . . .
        . . . . . . B .
        . . . R . . . .
        . . R B R . . .
        . . . . . . . .
        . . . . . . . .
        . B . . . . . .
        """,
        lambda change: change.cell == board.named("D5"),
        "Joining a stone on gives the whole group its liberties.",
        "Corners do not count as touching. Find the one empty cell beside D4.",
    ),
    Lesson(
        "Capture",
        "Fill the last liberty of an opposing group and all of it leaves the board. It stops scoring for "
        "your opponent, and the cells that it leaves are often yours.",
        "One red group has a single liberty. Capture it.",
        """
        . . . . . . . .
        . . . . . . R .
        . . . B B . . .
        . . B R R B . .
        . . . B . . . .
        . . . . . . R .
        . . R . . . . .
        """,
        lambda change: change.captured,
        "Red lost two points and you gained two enclosed cells.",
        "Look along every side of the red stones at D4 and E4.",
    ),
    Lesson(
        "Enclosure",
        "Empty cells are your territory when the only stones that can be reached from them are yours. The "
        "edge of the board is a free wall, and a boundary may run diagonally.",
        "Your boundary has one gap. Close it.",
        """
        . . . B . . . .
        . . . B . . R .
        . . . . . . . .
        B B . . . R . .
        . . . . . . . .
        . . . . R . . .
        . . . . . . R .
        """,
        lambda change: change.after.enclosed().bit_count() >= 8,
        "Five stones hold eight cells, because the corner does half the work.",
        "Find the cell that touches both D2 and B4 at a corner.",
    ),
    Lesson(
        "The intruder",
        "A region counts only while one color alone borders it. A single opposing stone inside voids all "
        "of it, until that stone is captured. Many small regions are safer than one large one.",
        "Red encloses eight cells. Take them all away with one stone.",
        """
        . . . . R . . .
        . B . . R . . .
        . . . . . R . .
        . . B . . . R R
        . . . . . . . .
        . . . B . . . .
        . B . . . B . .
        """,
        lambda change: not change.after.turned.enclosed(),
        "The same can happen to you, and red plays the last move of the game.",
        "You may play on a tinted cell, as long as your stone has a liberty.",
    ),
)


def attempt(lesson: Lesson, cell: int) -> tuple[Scene, Remark]:
    """The board after a legal try, and what the coach says of it."""
    change = Change.of(lesson.position, cell, Side.BLUE)
    did = what_it_did(cell, effects(change))
    after, last, captured = change.after, cell, change.captured
    if lesson.solved(change):
        remark = Remark("yes", "That is it", f"{did} {lesson.moral}")
    else:
        for group in in_danger(after)[:1]:
            last = board.first(board.liberties(group, after.stones))
            after = after.turned.after(last).turned
            captured = change.after.mine ^ after.mine
            did += f" Red captured at {board.name(last)}."
        remark = Remark("no", "Not yet", f"{did} {lesson.hint}")
    shown = scene.of_position(after)._replace(last=1 << last, captured=captured)
    return scene.with_intruders(shown), remark
