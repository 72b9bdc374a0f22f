"""`#/territory/learn`: the list of lessons, and one lesson's positions."""

from game.browser.dom import Element, Rows
from game.core.stored import Stored
from game.core.typed import whole_number
from game.shell import updates
from game.shell.host import Host
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS
from game.territory.course.page import sections
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.words import study
from game.territory.course.worksheets import Item
from game.territory.progress.course import COURSE, Course
from game.territory.puzzles.addresses import LEARN, PUZZLES
from game.territory.puzzles.attempt import AttemptResult
from game.territory.view.words import screens

FIRST = "first"
ENOUGH_TO_PLAY = "atari"


def show(host: Host, rest: str) -> None:
    """Opens the list if `rest` is empty, or a lesson if it is like "net" or "net/3"."""
    id, _, number = rest.lower().partition("/")
    if id in (*LESSONS, FIRST):
        LessonScreen(host, next(iter(LESSONS)) if id == FIRST else id, number)
    elif rest:
        updates.explain_unknown(back=host.address(LEARN))
    else:
        host.show_place(LEARN)
        _show_list(host)


def _left(progress: Course, lesson: str) -> list[int]:
    """Returns the numbers of a lesson's unsolved tasks."""
    return [task.number for task in lessons.tasks(lesson) if task.id not in progress.positions]


def _show_list(host: Host) -> None:
    section = sections.open_section(host, "list", LEARN)
    stored: Stored[Course] = host.stored(COURSE, lambda: _list_lessons(section, stored.value))
    _list_lessons(section, stored.value)
    host.scope.actions(section, {"lesson": lambda id: host.go(LEARN, id)})


def _list_lessons(section: Element, progress: Course) -> None:
    unfinished = [lesson for lesson in LESSONS if _left(progress, lesson)]
    cards, template = section.find(".study-cards"), section.find("template")
    cards.clear()
    for lesson in LESSONS:
        total = len(lessons.tasks(lesson))
        done = total - len(_left(progress, lesson))
        card = cards.add_copy(template).find("button")
        card.set("data-arg", lesson)
        card.set("aria-current", "step" if lesson in unfinished[:1] else None)
        card.find(".eyebrow").text(study.lesson_number(lesson))
        card.find("b").text(lessons.title(lesson))
        card.find(".study-count").text(study.share(done, total))
        sections.draw_icon(card.find(".study-icon"), LESSONS[lesson].icon)
        sections.show_progress(card, done, total)
    section.find(".study-standing").text(study.lessons_finished(len(LESSONS) - len(unfinished)))
    go_on = section.find(".study-go")
    go_on.set("data-arg", unfinished[0] if unfinished else None)
    go_on.text(study.start(progress.begun))
    go_on.show(bool(unfinished))


class LessonScreen:
    def __init__(self, host: Host, lesson: str, number: str) -> None:
        self._host, self._lesson, self._tasks = host, lesson, lessons.tasks(lesson)
        self._later_lessons = list(LESSONS)[lessons.number(lesson) :]
        self._progress = host.stored(COURSE, self._show_steps)
        section = sections.open_section(host, "task", LEARN)
        self._panel = TaskPanel(host, section, self._on_try)
        self._panel.where.text(screens.lesson(lesson))
        self._steps = Rows(
            section.find(".task-steps"), lambda parent: (parent.add("button", "shell-button"),)
        )
        self._play = section.find(".task-play")
        host.scope.actions(section, {"next": self._on_next, "step": lambda step: self._turn_to(int(step))})
        self._turn_to(whole_number(number, 1, len(self._tasks)) or (self._left or [1])[0])

    @property
    def _left(self) -> list[int]:
        return _left(self._progress.value, self._lesson)

    def _turn_to(self, number: int) -> None:
        self._task = task = self._tasks[number - 1]
        self._host.show_place(LEARN, task.id)
        self._panel.set(Item(task.id, task))
        self._show_steps()

    def _following(self) -> int | None:
        """Returns the next task's number. After the last task, it returns one that was skipped, or None."""
        number = self._task.number
        if number < len(self._tasks):
            return number + 1
        return next((left for left in self._left if left != number), None)

    def _show_steps(self) -> None:
        left = self._left
        for task, (button,) in zip(self._tasks, self._steps.resize(len(self._tasks)), strict=True):
            number, solved = task.number, task.number not in left
            button.text("✓" if solved else str(number))
            button.toggle("complete", solved)
            button.set("data-do", "step")
            button.set("data-arg", str(number))
            button.set("aria-current", "step" if task is self._task else None)
            button.set("aria-label", study.position(number, solved))
        self._panel.next.text(study.after_position(bool(self._following()), not self._later_lessons))
        self._play.show(not left and self._lesson == ENOUGH_TO_PLAY)

    def _on_try(self, _choice: int, result: AttemptResult) -> None:
        if result is not AttemptResult.SOLVED:
            return
        id, finishes = self._task.id, self._left == [self._task.number]
        self._progress.update(lambda progress: progress.finish_position(id))
        self._show_steps()
        if finishes:
            self._panel.say(lambda: study.lesson_finished(self._lesson == ENOUGH_TO_PLAY), "yes")

    def _on_next(self, _arg: str) -> None:
        if number := self._following():
            self._turn_to(number)
        elif self._later_lessons:
            self._host.go(LEARN, self._later_lessons[0])
        else:
            self._host.go(PUZZLES)
