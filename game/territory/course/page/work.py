"""`#/territory/work/<token>`: a pupil works through a teacher's worksheet, and hands in the tries."""

from game.core import codec, links
from game.core.errors import BadData
from game.core.typed import whole_number
from game.shell import pupils, sharing
from game.shell.host import Host
from game.territory.course.marking import TaskMark, TaskResult, WorksheetMarker, resumed
from game.territory.course.page import sections, task_list
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.view import Hint
from game.territory.course.words import study, worksheets
from game.territory.course.worksheets import WRONG_KEPT, Answers, Worksheet
from game.territory.progress.course import COURSE, WORKSHEETS, Course
from game.territory.puzzles.addresses import ANSWERS, WORK
from game.territory.puzzles.attempt import AttemptResult, Exercise
from game.territory.puzzles.catalogue import Catalogue


def show(host: Host, rest: str) -> None:
    """`rest` is the worksheet's token, and may go on with a slash and a task's number."""
    token, _, number = rest.partition("/")

    def read(catalogue: Catalogue) -> None:
        marker = WorksheetMarker(catalogue)
        try:
            worksheet = links.unpack(Worksheet, token)
            marker.items(worksheet)
        except BadData as error:
            task_list.refuse(host.root, error)
            return

        def start(player: str) -> None:
            WorksheetScreen(host, token, marker, worksheet, player).open(number)

        pupils.identify(host.scope, token, worksheet.title, pair=False, then=start)

    sections.with_catalogue(host, read)


class WorksheetScreen:
    def __init__(
        self, host: Host, token: str, marker: WorksheetMarker, worksheet: Worksheet, player: str
    ) -> None:
        self._host, self._token, self._marker = host, token, marker
        self._worksheet, self._player = worksheet, player
        self._key = str(codec.checksum(worksheet))
        self._kept, self._course = host.stored(WORKSHEETS, self._follow), host.stored(COURSE)
        self._marks: list[TaskMark] = []
        self._number = 0
        """The number of the task on show, or 0 for the list."""
        self._turning, self._marking = host.scope.child(), host.scope.child()

    def _answers(self) -> Answers:
        blank = [""] * len(self._marker.items(self._worksheet))
        return Answers(self._worksheet, self._player, tuple(self._kept.value.tries.get(self._key, blank)))

    def open(self, number: str) -> None:
        def marked(marks: list[TaskMark]) -> None:
            self._marks = marks
            self._host.scope.actions(self._host.root, {"result": self._on_result})
            if at := whole_number(number, 1, len(marks)):
                self._show_task(at)
            else:
                self._show_list()

        self._host.root.find("h1").text(worksheets.title(self._worksheet.title))
        self._host.scope.work(self._marker.mark(self._answers()), marked)

    def _follow(self) -> None:
        """Shows the tries that were made in another tab."""

        def marked(marks: list[TaskMark]) -> None:
            before, self._marks = self._marks, marks
            if self._answers() != answers:  # A try was made here meanwhile.
                self._marks = before
                self._follow()
            elif not self._number:
                self._list_tasks()
            elif marks[self._number - 1].tries != before[self._number - 1].tries:
                self._turn_to(self._number)
            else:
                self._show_standing()

        self._marking.close()
        if self._marks:
            answers = self._answers()
            self._marking = self._host.scope.work(self._marker.mark(answers), marked)

    def _unsolved(self, after: int = 0) -> int | None:
        return next((at for at, mark in enumerate(self._marks, 1) if at > after and not mark.solved), None)

    def _show_list(self) -> None:
        section = sections.open_section(self._host, "list", WORK, self._token)
        self._host.scope.actions(section, {"task": lambda at: self._host.go(WORK, f"{self._token}/{at}")})
        self._section = section
        self._list_tasks()

    def _list_tasks(self) -> None:
        section = self._section
        section.find(".sheet-tasks").clear()
        task_list.list_tasks(section.find(".sheet-tasks"), self._marks)
        first = self._unsolved()
        section.find(".study-standing").text(
            worksheets.standing(self._marks) if first else worksheets.all_solved()
        )
        section.find("[data-do=result]").toggle("primary", not first)
        go_on = section.find(".study-go")
        go_on.text(study.start(any(mark.tried for mark in self._marks)))
        go_on.set("data-arg", str(first))
        go_on.show(bool(first))

    def _show_task(self, number: int) -> None:
        self._section = sections.open_section(self._host, "task", WORK, self._token)
        self._panel = TaskPanel(self._host, self._section, self._on_try, self._on_hint)
        self._about, self._number = self._section.find(".task-about"), number
        self._section.find(".task-foot").put(self._host.root.find("[data-do=result]"))
        self._host.scope.actions(self._section, {"next": self._on_next})
        self._turn_to(number)

    def _show_standing(self) -> None:
        self._panel.next.text(worksheets.after_task(bool(self._unsolved(self._number))))
        self._about.text(worksheets.standing(self._marks))

    def _turn_to(self, number: int) -> None:
        mark = self._marks[number - 1]

        def ready(exercise: Exercise) -> None:
            self._number = number
            self._host.show_place(WORK, f"{self._token}/{number}")
            self._panel.where.text(worksheets.where(mark, number, len(self._marks)))
            self._show_standing()
            self._panel.set(mark.item, exercise)

        # A solved task can be played again from its start, which changes no mark.
        self._turning.close()
        self._turning = self._host.scope.work(resumed(mark.item, () if mark.solved else mark.right), ready)

    def _on_next(self, _arg: str) -> None:
        if number := self._unsolved(self._number):
            self._turn_to(number)
        else:
            self._host.go(WORK, self._token)

    def _on_try(self, choice: int, result: AttemptResult) -> None:
        mark = self._marks[self._number - 1]
        if mark.solved or not (result.right or (result.wrong and len(mark.wrong) < WRONG_KEPT)):
            return
        self._record(mark := mark.after(choice, result))
        if result is AttemptResult.SOLVED:
            self._course.update(lambda course: _add_to_course(course, mark))
            self._about.text(worksheets.standing(self._marks))

    def _on_hint(self, _hint: Hint) -> None:
        if not (mark := self._marks[self._number - 1]).solved:
            self._record(mark._replace(tries=mark.tries._replace(hinted=True)))

    def _record(self, mark: TaskMark) -> None:
        at = self._number - 1
        self._marks[at] = mark
        self._kept.update(lambda kept: kept.keep_one(self._key, len(self._marks), at, mark.tries.text))

    def _on_result(self, _arg: str) -> None:
        fragment = f"#/territory/{ANSWERS}/{links.pack(self._answers())}"
        about = worksheets.about_result_link(self._player, self._marks)
        sharing.open_hand_in(
            self._host.scope,
            self._token,
            worksheets.result_link(),
            about,
            fragment,
            "three-fronts-territory.txt",
        )


def _add_to_course(course: Course, mark: TaskMark) -> None:
    if mark.item.task:
        course.finish_position(mark.item.id)
    elif mark.item.book:
        course.solve(mark.item.id, cleanly=mark.result is TaskResult.SOLVED)
