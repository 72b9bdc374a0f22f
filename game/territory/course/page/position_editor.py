"""The screen "Set a position": place stones, choose a goal, and have the solver check the puzzle."""

from collections.abc import Callable
from dataclasses import replace

from game.core import links
from game.shell import language, sharing
from game.shell.host import Host
from game.territory.course import editing
from game.territory.course.editing import PositionTool
from game.territory.course.flaws import flaw, markable
from game.territory.course.page import sections
from game.territory.course.view import marked
from game.territory.course.words import puzzles, study
from game.territory.page.board import BoardWidget
from game.territory.progress.course import DRAFT
from game.territory.puzzles import addresses
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.puzzles.solver import settled_answers
from game.territory.rules.model import Colour

UNDO_STEPS = 200


class PositionEditor:
    def __init__(self, host: Host, puzzle: Puzzle) -> None:
        self._host, self._draft, self._tool = host, puzzle, PositionTool.BLUE
        self._earlier: list[Puzzle] = []
        self._checked: Callable[[PositionEditor], object] | None = None
        """Shows the check of this position again, or begins it again if it has not ended."""
        checked = None
        if carried := language.carry(
            host.scope, "setter", lambda: (self._tool, self._earlier, self._checked)
        ):
            self._tool, self._earlier, checked = carried
        self._stored = host.stored(DRAFT)
        self._search = host.scope.child()
        section = sections.open_section(host, "setter", addresses.PUZZLES)
        self._board = BoardWidget(host.scope, section.find(".board"), self._on_cell)
        self._options = [
            (one, one.get("data-do"), one.get("data-arg")) for one in section.all("[aria-pressed]")
        ]
        self._reply = section.find(".task-reply")
        self._buttons = {name: section.find(f"[data-do={name}]") for name in ("check", "stop", "try", "undo")}
        handlers: dict[str, Callable[[str], object]] = {
            "tool": self._on_tool,
            "goal": lambda goal: self._change(replace(self._draft, goal=PuzzleGoal(goal))),
            "moves": lambda moves: self._change(replace(self._draft, moves=int(moves))),
            "side": lambda side: self._change(replace(self._draft, to_move=Colour(int(side)))),
            "clear": lambda _: self._change(replace(self._draft, blue=0, red=0, targets=0)),
            "undo": self._on_undo,
            "check": lambda _: self.check(),
            "stop": self._on_stop,
            "try": lambda _: host.go(addresses.of_puzzle(self._puzzle)),
            "link": self._on_link,
        }
        host.scope.actions(section, handlers)
        self._show()
        if checked:
            checked(self)

    @property
    def _puzzle(self) -> Puzzle:
        return editing.tidy(self._draft)

    def check(self) -> None:
        if self._is_sound():
            self._show()
            self._say(study.thinking(), None)
            self._search = self._host.scope.work(settled_answers(self._puzzle), self.show_verdict)
            self._show_button("stop")
            self._checked = PositionEditor.check

    def show_verdict(self, answers: int | None) -> None:
        self._show(answers or 0)
        self._checked = lambda editor: editor.show_verdict(answers)
        if answers is None:
            self._say(puzzles.not_settled(), "hint")
        else:
            self._say(puzzles.verdict(answers), "yes" if answers else "no")

    def _is_sound(self) -> bool:
        if fact := flaw(self._puzzle):
            self._say(puzzles.flaw(fact, self._draft), "hint")
            self._checked = PositionEditor.check
        return fact is None

    def _say(self, text: str, mark: str | None) -> None:
        self._reply.text(text)
        self._reply.set("data-says", mark)
        if mark:
            self._reply.reveal()

    def _show_button(self, name: str) -> None:
        """Shows one of the three buttons that share a place. It takes over the focus if another had it."""
        three = [self._buttons[one] for one in ("check", "stop", "try")]
        had_focus = any(button.has_focus for button in three)
        for button in three:
            button.show(button is self._buttons[name])
        if had_focus:
            self._buttons[name].focus()

    def _show(self, answers: int = 0) -> None:
        self._search.close()
        self._checked = None
        puzzle = self._puzzle
        shown = marked(puzzle.layout, puzzle.goal.marks_stones)
        placing = self._tool in (PositionTool.BLUE, PositionTool.RED)
        self._board.show(
            shown._replace(ticked=answers, mover=Colour(self._tool is PositionTool.RED)), placing
        )
        chosen = {"tool": self._tool, "goal": puzzle.goal, "moves": puzzle.moves, "side": int(puzzle.to_move)}
        for button, field, value in self._options:
            button.set("aria-pressed", str(chosen[field or ""]) == value)
        self._buttons["undo"].set("aria-disabled", not self._earlier)
        self._show_button("try" if answers else "check")
        self._say(puzzles.task(puzzle) if puzzle.targets else puzzles.what_to_mark(puzzle), None)

    def _change(self, changed: Puzzle, undoable: bool = True) -> None:
        if changed == self._draft:
            return
        if undoable:
            self._earlier = [*self._earlier[1 - UNDO_STEPS :], self._draft]
        self._draft, token = changed, links.pack(changed)
        self._stored.update(lambda draft: setattr(draft, "token", token))
        self._host.show_place(addresses.PUZZLES, f"{addresses.SET}/{token}")
        self._show()

    def _on_cell(self, cell: int) -> None:
        if self._tool is PositionTool.MARK and not markable(self._draft) >> cell & 1:
            self._say(puzzles.what_to_mark(self._draft), "hint")
        else:
            self._change(editing.tapped(self._draft, self._tool, cell))

    def _on_tool(self, tool: str) -> None:
        self._tool = PositionTool(tool)
        self._show()

    def _on_undo(self, _arg: str) -> None:
        if self._earlier:
            self._change(self._earlier.pop(), undoable=False)

    def _on_stop(self, _arg: str) -> None:
        self._show()
        self._say(study.stopped(), "hint")

    def _on_link(self, _arg: str) -> None:
        if self._is_sound():
            fragment = f"#/territory/{addresses.of_puzzle(self._puzzle)}"
            sharing.open_link_dialog(
                self._host.scope, study.share_position(), puzzles.task(self._puzzle), fragment
            )
