"""The sentence and the hint of a lesson's task, where the lesson's record gives none of its own.

Translators: Go lessons for a young child: one short, plain sentence, with your language’s own Go terms. The
child plays blue, and red is the opponent. A ringed stone has a ring drawn on it, and a star is an empty cell
marked with one.
"""

from game.core.text import tr
from game.territory.content.lessons import LESSONS, Task
from game.territory.content.model import Shows, TaskKind
from game.territory.course.words import puzzles


def sentence(task: Task) -> str:
    if said := LESSONS[task.lesson].sentences().get(task.number):
        return said
    if task.ask is TaskKind.CAPTURE and task.shows is Shows.NOTHING:
        return tr("Find red stones to capture.")
    if task.puzzle and task.ask is not TaskKind.CHASE:
        return puzzles.task(task.puzzle)
    return {
        TaskKind.CHASE: tr("Keep putting red in atari until you capture."),
        TaskKind.ATARI: tr("Put the ringed stones in atari."),
        TaskKind.CONNECT: tr("Connect all the ringed stones."),
        TaskKind.CUT: tr("Keep the ringed stones apart."),
        TaskKind.INTRUDE: tr("Put a safe stone inside red’s territory."),
        TaskKind.FIND_LIBERTIES: tr("Tap every liberty of the ringed stones."),
        TaskKind.FIND_ATARI: tr("Tap every group in atari."),
        TaskKind.FIND_ILLEGAL: tr("Tap every empty cell where blue cannot play."),
        TaskKind.FIND_TERRITORY: tr("Tap every empty cell that blue encloses."),
        TaskKind.REASON: tr("Why is blue making this move?"),
        TaskKind.PREDICTION: tr("Blue plays here: what do you predict?"),
    }[task.ask]


def hint(task: Task) -> str:
    """Returns the first hint, which gives an idea and names no cell."""
    lesson = LESSONS[task.lesson]
    if lesson.hint and task.moves > 1 and task.ask in lesson.hint_for:
        return lesson.hint()
    if task.puzzle and task.ask is not TaskKind.CHASE:
        return puzzles.hint(task.puzzle.goal)
    return {
        TaskKind.CHASE: tr("Never let red have 3 liberties."),
        TaskKind.ATARI: tr("Fill 1 of the 2 liberties."),
        # Translators: “They” is the ringed stones.
        TaskKind.CONNECT: tr("Find a liberty that they share."),
        TaskKind.CUT: tr("Find a liberty that they share."),
        TaskKind.INTRUDE: tr("Your stone needs 2 liberties."),
        TaskKind.FIND_LIBERTIES: tr("Look up, down, left and right."),
        TaskKind.FIND_ATARI: tr("Count the empty cells beside each group."),
        TaskKind.FIND_GROUP: tr("Stones connect along their sides only."),
        TaskKind.FIND_ILLEGAL: tr("Look for a cell with no empty cell beside it."),
        TaskKind.FIND_TERRITORY: tr("Find the empty cells that blue’s wall cuts off from red."),
        TaskKind.FIND_INTRUDERS: tr("Look inside the wall."),
        TaskKind.REASON: tr("Look at the stones and cells next to the move."),
        TaskKind.PREDICTION: tr("Is any stone short of liberties?"),
    }[task.ask]
