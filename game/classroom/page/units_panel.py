"""The games' lesson plans. A step's button makes its assignment, and a plan prints on a sheet of its own."""

from collections.abc import Callable

from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.page.downloads import with_games
from game.classroom.page.state import STATE
from game.core import catalogue
from game.core.assignments import LessonStep, ReadyAssignment, Rubric, UnitLesson
from game.core.marks import Assignment
from game.core.text import tr, tr_n


class UnitsPanel:
    def __init__(self, scope: Scope, root: Element, made: Callable[[Assignment, str], object]) -> None:
        self._scope, self._root, self._made, self._job = scope, root, made, scope.child()
        panel = root.find(".class-units")
        self._units = [(game, unit) for game, offer in catalogue.offers().items() for unit in offer.units()]
        self._ready: list[tuple[str, ReadyAssignment]] = []
        self._sheet = root.add("div", "class-unit-sheet")
        for index, (game, unit) in enumerate(self._units):
            box = panel.find(":scope > div").add_copy(panel.find("template"))
            box.find("summary").text(unit.title)
            box.find(".class-unit-about").text(unit.about)
            box.find(".class-untried").text(_untried())
            box.find("button").set("data-arg", str(index))
            for number, lesson in enumerate(unit.lessons, 1):
                folded = box.find(".class-unit-lessons").add("details", "class-lesson")
                folded.add("summary", text=_heading(number, lesson))
                for row, step in zip(_add_steps(folded, lesson), lesson.steps, strict=True):
                    self._add_buttons(row, game, step)
            if unit.rubric:
                folded = box.find(".class-unit-lessons").add("details", "class-lesson")
                folded.add("summary", text=_rubric_heading())
                _add_rubric(folded, unit.rubric)
        scope.actions(panel, {"assign-step": self._assign, "print-unit": self._print})
        # A phone prints some time after the press, so the sheet stays until the teacher does something else.
        for event in ("pointerdown", "keydown"):
            scope.on(root, event, lambda: root.toggle("printing-unit", False))

    def _add_buttons(self, row: Element, game: str, step: LessonStep) -> None:
        if step.assignment:
            # Translators: {title} is the title of an assignment.
            button = row.add("button", "shell-button", tr("Assign “{title}”", title=step.assignment.title))
            button.set("data-do", "assign-step")
            button.set("data-arg", str(len(self._ready)))
            self._ready.append((game, step.assignment))
        if step.link:
            link = row.add("a", "shell-button", step.link[0])
            link.set("href", step.link[1])
            link.set("target", "_blank")

    def _assign(self, index: str) -> None:
        game, ready = self._ready[int(index)]

        def make() -> None:
            making = STATE.marker.games[game].make(ready.kind, ready.title, ready.values, [])
            job.work(making, lambda assignment: self._made(assignment, ""))

        self._job.close()
        self._job = job = self._scope.child()
        with_games(job, [game], make, job.close)

    def _print(self, index: str) -> None:
        sheet, (_, unit) = self._sheet, self._units[int(index)]
        sheet.clear()
        sheet.add("h1", text=unit.title)
        sheet.add("p", text=unit.about)
        sheet.add("p", text=_untried())
        for number, lesson in enumerate(unit.lessons, 1):
            sheet.add("h2", text=_heading(number, lesson))
            _add_steps(sheet, lesson)
        if unit.rubric:
            sheet.add("h2", text=_rubric_heading())
            _add_rubric(sheet, unit.rubric)
        self._root.toggle("printing-unit", True)
        device.print_page()


def _untried() -> str:
    return tr("No class has tried this plan yet, so its minutes are estimates.")


def _heading(number: int, lesson: UnitLesson) -> str:
    return tr_n(
        "Lesson {number}: {title} ({n} minute)",
        "Lesson {number}: {title} ({n} minutes)",
        lesson.minutes,
        number=number,
        title=lesson.title,
    )


def _add_steps(parent: Element, lesson: UnitLesson) -> list[Element]:
    steps, rows = parent.add("ol", "class-steps-of-lesson"), []
    for step in lesson.steps:
        rows.append(row := steps.add("li"))
        # Translators: Short for minutes.
        row.add("b", text=tr("{minutes} min", minutes=step.minutes))
        words = row.add("div")
        words.add("p", text=step.activity)
        # Translators: {words} is what the teacher says to the class.
        words.add("p", "class-say", tr("Say: “{words}”", words=step.say))
    return rows


def _rubric_heading() -> str:
    # Translators: A table of criteria and levels, for judging pupils' work.
    return tr("Rubric")


def _add_rubric(parent: Element, rubric: Rubric) -> None:
    """It is a list of lists, because a table of sentences is too wide for a phone."""
    for criterion, descriptions in rubric.criteria.items():
        row = parent.add("div", "class-rubric")
        row.add("h3", text=criterion)
        for level, description in zip(rubric.levels, descriptions, strict=True):
            cell = row.add("p")
            cell.add("b", text=level)
            cell.add("span", text=description)
