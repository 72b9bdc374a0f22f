"""`#/territory/puzzles`: the themes with their progress, and a series of the shipped puzzles."""

from game.browser.dom import Element
from game.core.stored import Stored
from game.shell import updates
from game.shell.host import Host
from game.territory.course import series
from game.territory.course.page import sections, shared_position
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.view import Hint
from game.territory.course.words import puzzles, study
from game.territory.course.worksheets import Item
from game.territory.progress.course import COURSE, Course
from game.territory.puzzles.addresses import POSITION, PUZZLES, SET
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal

MISSED = "/missed"
"""Ends the address once this try at the puzzle has had a mistake, so that a reload remembers it."""

ICONS = {
    PuzzleGoal.CAPTURE: ".B.. Brr. .BB. ....",
    PuzzleGoal.SAVE: ".R.. RbR. .... ..B.",
    PuzzleGoal.ENCLOSE: "**B. *... B... ..R.",
    PuzzleGoal.SPOIL: "*.R. .B.. R... ....",
}


def show(host: Host, rest: str) -> None:
    """`rest` is empty, or like "save", "c-017", "save/s-001", "position/<token>" or "set/<token>"."""
    first, _, token = rest.partition("/")
    if first.lower() in (POSITION, SET):
        shared_position.show(host, token, editing=first.lower() == SET)
    else:
        section = sections.open_section(host, "list", PUZZLES)
        host.scope.actions(section, {"open": lambda name: host.go(PUZZLES, name)})
        sections.with_catalogue(host, lambda catalogue: _open(host, catalogue, rest.lower()))


def _open(host: Host, catalogue: Catalogue, rest: str) -> None:
    progress = host.stored(COURSE).value
    missed, rest = rest.endswith(MISSED), rest.removesuffix(MISSED)
    name, _, id = (f"{series.ALL}/{rest}" if rest in catalogue else rest).partition("/")
    ids = series.puzzle_ids(catalogue, name, progress.to_retry)
    if ids and (id in catalogue or not id):
        PuzzleScreen(host, catalogue, name, ids, id, missed and progress.to_retry(id))
        return
    if rest and name != series.MISTAKES:
        updates.explain_unknown(back=host.address(PUZZLES))
        return
    host.show_place(PUZZLES)
    _show_themes(host, catalogue)


def _show_themes(host: Host, catalogue: Catalogue) -> None:
    section = sections.open_section(host, "list", PUZZLES)
    stored: Stored[Course] = host.stored(COURSE, lambda: _list_themes(section, catalogue, stored.value))
    for goal in PuzzleGoal:
        sections.draw_icon(section.find(f"[data-theme={goal}] .study-icon"), ICONS[goal])
    _list_themes(section, catalogue, stored.value)


def _list_themes(section: Element, catalogue: Catalogue, progress: Course) -> None:
    def standing(ids: list[str]) -> tuple[int, int]:
        return sum(map(progress.solved, ids)), len(ids)

    for goal in PuzzleGoal:
        card = section.find(f"[data-theme={goal}]")
        done, total = standing(catalogue.ids(goal))
        card.find(".study-count").text(study.share(done, total))
        sections.show_progress(card, done, total)
        card.find(".theme-grades").clear()
        for grade in PuzzleGrade:
            done, total = standing(catalogue.ids(goal, grade))
            button = card.find(".theme-grades").add("button", "shell-button")
            button.toggle("complete", done == total)
            button.add("b", text=puzzles.grade(grade))
            button.add("span", text=f" {study.share(done, total)}")
            button.set("data-do", "open")
            button.set("data-arg", f"{goal}-{grade}")
            button.show(bool(total))
    done, total = standing(catalogue.ids())
    mistakes = len(series.puzzle_ids(catalogue, series.MISTAKES, progress.to_retry))
    section.find(".study-standing").text(study.puzzles_solved(done, total))
    section.find("#to-retry").text(study.to_retry(mistakes))
    for button in section.all(f"button:disabled, [data-arg={series.MISTAKES}]"):
        button.enable(button.get("data-arg") != series.MISTAKES or bool(mistakes))


class PuzzleScreen:
    def __init__(
        self, host: Host, catalogue: Catalogue, name: str, ids: list[str], id: str, missed: bool
    ) -> None:
        self._host, self._catalogue, self._name, self._ids = host, catalogue, name, ids
        self._progress = host.stored(COURSE, self._show_standing)
        section = sections.open_section(host, "task", PUZZLES)
        self._panel = TaskPanel(host, section, self._on_try, self._on_hint)
        self._about = section.find(".task-about")
        host.scope.actions(section, {"next": self._on_next})
        self._turn_to(id or series.following(ids, None, self._wanted) or ids[0], missed)

    def _wanted(self, id: str) -> bool:
        progress = self._progress.value
        return progress.to_retry(id) if self._name == series.MISTAKES else not progress.solved(id)

    def _turn_to(self, id: str, missed: bool = False) -> None:
        self._id, self._cleanly = id, not missed
        record = self._catalogue[id]
        self._show_address()
        self._panel.where.text(study.puzzle_name(record.puzzle.goal, record.grade, id))
        self._panel.set(Item(id, record.puzzle, record.book))
        self._show_standing()

    def _show_address(self) -> None:
        rest = self._id if self._name == series.ALL else f"{self._name}/{self._id}"
        self._host.show_place(PUZZLES, rest if self._cleanly else rest + MISSED)

    def _following(self) -> str | None:
        """Returns the next puzzle's id, or None. Once a theme is all solved, it is played again in order."""
        again = self._name != series.MISTAKES and self._id != self._ids[-1]
        wanted = series.following(self._ids, self._id, self._wanted)
        return wanted or (series.following(self._ids, self._id, bool) if again else None)

    def _show_standing(self) -> None:
        done = sum(not self._wanted(id) for id in self._ids)
        self._about.text(study.in_run(done, len(self._ids)))
        self._panel.next.text(study.after_puzzle(bool(self._following())))

    def _on_try(self, _choice: int, result: AttemptResult) -> None:
        if result.wrong:
            self._miss()
        elif result is AttemptResult.SOLVED:
            id, cleanly = self._id, self._cleanly
            self._progress.update(lambda progress: progress.solve(id, cleanly))
            self._show_standing()

    def _on_hint(self, hint: Hint) -> None:
        if hint is Hint.ANSWER:
            self._miss()

    def _miss(self) -> None:
        id, self._cleanly = self._id, False
        self._progress.update(lambda progress: progress.miss(id))
        self._show_address()
        self._show_standing()

    def _on_next(self, _arg: str) -> None:
        if id := self._following():
            self._turn_to(id)
        else:
            self._host.go(PUZZLES)
