"""A worksheet's tasks as buttons, each with how it went."""

from game.browser.dom import Element
from game.core.errors import BadData, NewerData
from game.shell import updates
from game.territory.course.marking import TaskMark
from game.territory.course.words import study, worksheets


def list_tasks(parent: Element, marks: list[TaskMark]) -> list[Element]:
    buttons = []
    for number, mark in enumerate(marks, 1):
        button = parent.add("button", "shell-button", text=study.item_name(mark.item, number))
        button.add("b", text=worksheets.SIGNS[mark.result])
        button.set("aria-label", worksheets.task_and_result(mark, number))
        button.set("data-result", mark.result.value)
        button.set("data-do", "task")
        button.set("data-arg", str(number))
        buttons.append(button)
    return buttons


def refuse(root: Element, error: BadData) -> None:
    """Replaces the waiting message with the reason why the link cannot be opened."""
    if isinstance(error, NewerData):
        updates.explain_newer()
    else:
        root.find(".study-wait p").text(worksheets.unreadable(error))
