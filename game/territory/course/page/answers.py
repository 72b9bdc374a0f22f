"""`#/territory/answers/<token>`: a pupil's answers, marked again, with each first wrong try on the board."""

from game.browser import address
from game.core import limits, links
from game.core.errors import BadData
from game.core.text import isolated
from game.shell import language
from game.shell.host import Host
from game.territory.course.marking import TaskMark, WorksheetMarker
from game.territory.course.page import sections, task_list
from game.territory.course.view import at_first_wrong
from game.territory.course.words import study, worksheets
from game.territory.course.worksheets import Answers
from game.territory.page.board import BoardWidget
from game.territory.puzzles.catalogue import Catalogue
from game.territory.view.scene import BoardScene


def show(host: Host, rest: str) -> None:
    def read(catalogue: Catalogue) -> None:
        try:
            answers = links.unpack(Answers, rest)
            host.scope.work(
                WorksheetMarker(catalogue).mark(answers), lambda marks: AnswersScreen(host, answers, marks)
            )
        except BadData as error:
            task_list.refuse(host.root, error)

    host.scope.actions(host.root, {"back": lambda _: address.back()})
    sections.with_catalogue(host, read)


class AnswersScreen:
    def __init__(self, host: Host, answers: Answers, marks: list[TaskMark]) -> None:
        self._scope, self._marks, self._turning = host.scope, marks, host.scope.child()
        host.root.find("[data-section=wait]").show(False)
        section = host.root.find("[data-section=review]")
        section.show()
        self._board = BoardWidget(host.scope, section.find(".board"), lambda _: None)
        section.find(".task-where").text(worksheets.title(answers.worksheet.title))
        section.find(".sheet-pupil").text(isolated(answers.player[: limits.NAME_CHARACTERS]))
        section.find(".study-standing").text(worksheets.standing(marks))
        self._task, self._reply = section.find(".sheet-task"), section.find(".task-reply")
        self._buttons = task_list.list_tasks(section.find(".sheet-tasks"), marks)
        host.scope.actions(section, {"task": lambda number: self._turn_to(int(number) - 1)})
        self._at = next((at for at, mark in enumerate(marks) if mark.wrong), 0)
        carried = language.carry(host.scope, "answer", lambda: self._at)
        self._turn_to(self._at if carried is None else carried)

    def _turn_to(self, at: int) -> None:
        self._at = at
        mark = self._marks[at]

        def ready(found: tuple[BoardScene, int | None]) -> None:
            self._board.show(found[0])
            self._task.text(study.sentence(mark.item))
            self._reply.text(worksheets.review(mark, found[1]))
            self._reply.set("data-says", "no" if mark.wrong else "yes" if mark.solved else "hint")
            self._reply.reveal()

        for other, button in enumerate(self._buttons):
            button.set("aria-current", "true" if other == at else None)
        self._turning.close()
        self._turning = self._scope.work(at_first_wrong(mark), ready)
