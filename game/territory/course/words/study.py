"""The words around a task: the learner's progress, the buttons and the hints.

Translators: Around Territory’s lessons and puzzles. A position is an arrangement of stones on the board.
{cells} is one cell or a list: "A1, B2".
"""

from game.core.errors import BadData
from game.core.notation import listed
from game.core.text import tr, tr_n
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS, Task
from game.territory.content.model import TaskKind
from game.territory.course.words import puzzles, task_words
from game.territory.course.worksheets import OWN, Item
from game.territory.puzzles.addresses import LEARN, PUZZLES, WORK
from game.territory.puzzles.catalogue import PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal
from game.territory.rules import board
from game.territory.rules.model import Prediction, Reason
from game.territory.view.words import names


def list_name(place: str) -> str:
    return {LEARN: tr("Lessons"), PUZZLES: tr("Puzzles"), WORK: tr("All tasks")}[place]


def section_name(section: str, place: str) -> str:
    if section == "setter":
        return tr("Set a position")
    return {LEARN: tr("Lesson"), PUZZLES: tr("Puzzle"), WORK: tr("Assignment")}[place]


def share(done: int, total: int) -> str:
    # Translators: A count of lessons, positions or puzzles done.
    return tr("{done} of {total}", done=done, total=total)


def lesson_number(lesson: str) -> str:
    return tr("Lesson {number}", number=lessons.number(lesson))


def lessons_finished(done: int) -> str:
    return tr("Lessons finished: {done} of {total}", done=done, total=len(LESSONS))


def start(begun: bool) -> str:
    return tr("Continue") if begun else tr("Start")


def position(number: int, solved: bool) -> str:
    return (
        tr("Position {number}, solved", number=number) if solved else tr("Position {number}", number=number)
    )


def after_position(more: bool, last_lesson: bool) -> str:
    return tr("Next") if more else tr("Go to the puzzles") if last_lesson else tr("Next lesson")


def lesson_finished(enough_to_play: bool) -> str:
    return tr("Now you know enough to play!") if enough_to_play else tr("Lesson finished!")


def puzzles_solved(done: int, total: int) -> str:
    return tr("Puzzles solved: {done} of {total}", done=done, total=total)


def to_retry(count: int) -> str:
    return tr_n("{n} puzzle to retry", "{n} puzzles to retry", count)


def puzzle_name(goal: PuzzleGoal, grade: PuzzleGrade, id: str) -> str:
    return " · ".join([puzzles.theme(goal), puzzles.grade(grade), id])


def in_run(done: int, total: int) -> str:
    # Translators: It counts puzzles.
    return tr("You play blue. Solved: {done} of {total}.", done=done, total=total)


def after_puzzle(more: bool) -> str:
    return tr("Next puzzle") if more else tr("Finish")


def more_puzzles() -> str:
    return tr("More puzzles")


def bad_position(error: BadData) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This position cannot be opened. {reason}", reason=error)


def share_position() -> str:
    return tr("Share this position")


def marked(cells: int) -> str:
    # Translators: For a screen reader: the cells that the task is about.
    return tr("Marked: {cells}.", cells=puzzles.listed(cells)) if cells else ""


def moves(line: tuple[int, ...]) -> str:
    # Translators: For a screen reader: the moves just shown, in order.
    return tr("Moves: {cells}.", cells=listed(map(board.name, line)))


def moves_left(count: int) -> str:
    return tr_n("{n} move left", "{n} moves left", count)


def choose_an_answer() -> str:
    return tr("Choose one of the 4 answers.")


def thinking() -> str:
    # Translators: The computer is.
    return tr("Thinking…")


def stopped() -> str:
    # Translators: The check of a position was.
    return tr("Stopped.")


def taken_back() -> str:
    # Translators: The wrong move was undone.
    return tr("Taken back. Try again.")


def no_hint() -> str:
    return tr("The computer cannot find a right move here.")


def look_at(cells: int) -> str:
    return tr("Look at {cells}.", cells=puzzles.listed(cells))


def try_this(answer: str) -> str:
    # Translators: {answer} is a cell, or a choice such as “Expand territory”.
    return tr("Try this: {answer}.", answer=answer)


def item_name(item: Item, number: int) -> str:
    """Returns a task's title. `number` is its place on the worksheet."""
    if isinstance(item.source, Task):
        return f"{lessons.title(item.source.lesson)} {item.source.number}"
    if item.id.startswith(OWN):
        return tr("Position {number}", number=number)
    # Translators: {goal} is a puzzle’s theme, such as Capture.
    return tr("Puzzle {number} ({goal})", number=number, goal=puzzles.theme(item.source.goal))


def choice_name(ask: TaskKind | None, choice: int) -> str:
    """Returns the name of a cell, or of a question's answer."""
    if ask is TaskKind.REASON:
        return names.reason(Reason(choice))
    if ask is TaskKind.PREDICTION:
        return names.prediction(Prediction(choice), True)
    return board.name(choice)


def sentence(item: Item) -> str:
    return task_words.sentence(item.source) if isinstance(item.source, Task) else puzzles.task(item.source)


def idea(item: Item) -> str:
    return task_words.hint(item.source) if isinstance(item.source, Task) else puzzles.hint(item.source.goal)
