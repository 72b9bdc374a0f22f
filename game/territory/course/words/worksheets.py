"""The words of a teacher's worksheet: for the pupil at work, and for the teacher reading the answers.

Translators: An assignment is work that a teacher has set, made of tasks: positions and puzzles to solve.
"""

from game.core.errors import BadData
from game.core.text import isolated, tr
from game.territory.course.marking import TaskMark, TaskResult
from game.territory.course.words import study

SIGNS = {TaskResult.UNTRIED: "", TaskResult.UNSOLVED: "✕", TaskResult.HELPED: "(✓)", TaskResult.SOLVED: "✓"}


def title(given: str) -> str:
    return isolated(given) if given.strip() else tr("Assignment")


def unreadable(error: BadData) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This link cannot be opened. {reason}", reason=error)


def standing(marks: list[TaskMark]) -> str:
    return tr("Solved: {done} of {total}", done=sum(mark.solved for mark in marks), total=len(marks))


def result(which: TaskResult) -> str:
    return {
        # Translators: This and the next three say how one task went.
        TaskResult.UNTRIED: tr("Not tried"),
        TaskResult.UNSOLVED: tr("Not solved"),
        TaskResult.HELPED: tr("Solved after a wrong try or a hint"),
        TaskResult.SOLVED: tr("Solved first time"),
    }[which]


def task_and_result(mark: TaskMark, number: int) -> str:
    # Translators: Only its punctuation can change: "Ladder 2: Not solved".
    return tr("{task}: {result}", task=study.item_name(mark.item, number), result=result(mark.result))


def where(mark: TaskMark, number: int, total: int) -> str:
    # Translators: {task} is the task’s name.
    return tr(
        "{number} of {total} · {task}", number=number, total=total, task=study.item_name(mark.item, number)
    )


def after_task(more: bool) -> str:
    return tr("Next") if more else tr("Finish")


def all_solved() -> str:
    return tr("All solved! Copy the result link for your teacher.")


def result_link() -> str:
    return tr("Your result link")


def about_result_link(player: str, marks: list[TaskMark]) -> str:
    # Translators: {name} is a pupil, of any gender. The numbers count tasks.
    return tr(
        "{name} has solved {done} of {total}. Send this link to your teacher.",
        name=isolated(player),
        done=sum(mark.solved for mark in marks),
        total=len(marks),
    )


def review(mark: TaskMark, right: int | None) -> str:
    """Describes how one task went. `right` is a choice that was right at the first wrong try."""
    if mark.first_wrong is None:
        return tr("Solved with a hint") if mark.result is TaskResult.HELPED else result(mark.result)
    ask = mark.item.task.ask if mark.item.task else None
    wrong = study.choice_name(ask, mark.first_wrong)
    if right is None:
        return tr("First wrong try: {choice}.", choice=wrong)
    # Translators: Each is a cell, or a choice such as “Expand territory”.
    return tr(
        "First wrong try: {wrong}. A right answer: {right}.", wrong=wrong, right=study.choice_name(ask, right)
    )
