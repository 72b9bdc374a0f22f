"""The screen of the daily puzzles. It shows the player's try, its result, or a friend's try."""

from game.browser import address
from game.browser.dom import Element
from game.core.daily import FRIEND_PLACE, TodayServices
from game.shell import language
from game.shell.host import Host
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.view import Hint
from game.territory.course.worksheets import Item
from game.territory.daily import COUNT, HINT, PuzzleRun, words
from game.territory.for_today import DAILY
from game.territory.puzzles.attempt import AttemptResult

RESULT = "result"


class DailyPuzzlesPage:
    def __init__(self, host: Host, today: TodayServices, items: list[Item], place: str) -> None:
        self._host, self._today, self._items = host, today, items
        self._route, self._run = today.challenge.route, PuzzleRun(items, today.saved_moves)
        host.root.find(".today-back").set("href", today.way_back)
        host.show_location(words.title(), (words.way_back(), today.way_back))
        self._at: int | None = None
        """The player's own puzzle that is on the board. A solved one stays until Next is pressed."""
        solved_by = language.carry(host.scope, "solved by", self._tries_if_solved)
        if place == FRIEND_PLACE and today.friend_moves:
            self._play_back(today.friend_moves)
        elif solved_by == self._run.tries:
            self._play(self._run.solved - 1)
        elif place == RESULT and self._run.finished:
            self._show_result()
        else:
            address.show(self._route.fragment)
            self._run = PuzzleRun(items) if self._run.finished else self._run
            self._play(self._run.solved)

    def _tries_if_solved(self) -> list[int] | None:
        return self._run.tries if self._at is not None and self._run.solved > self._at else None

    def _play(self, at: int) -> None:
        section = self._show_section("task")
        self._panel = TaskPanel(self._host, section, lambda cell, _: self._take(cell), self._on_hint)
        self._host.scope.actions(section, {"next": self._on_next})
        self._set_puzzle(at)

    def _show_section(self, name: str) -> Element:
        for section in self._host.root.all("[data-section]"):
            section.show(section.get("data-section") == name)
        self._host.root.set("data-showing", name)
        return self._host.root.find(f"[data-section={name}]")

    def _set_puzzle(self, at: int) -> None:
        self._at = at
        self._panel.where.text(words.puzzle_name(at))
        self._panel.next.text(words.after_puzzle(at + 1 < COUNT))
        self._panel.set(self._items[at], self._run.current_exercise() if at == self._run.solved else None)
        self._show_progress()

    def _show_progress(self) -> None:
        self._panel.next.enable(self._tries_if_solved() is not None)
        self._today.show_score(sum(self._run.mistakes), self._run.finished)

    def _on_hint(self, hint: Hint) -> None:
        if hint > self._run.hints:
            self._take(HINT)

    def _take(self, choice: int) -> None:
        self._run.take(choice)
        if self._today.save(self._run.result, self._run.tries):
            if self._run.finished:
                address.show(self._route._replace(place=RESULT).fragment)
            self._show_progress()

    def _on_next(self, _arg: str) -> None:
        if self._run.finished:
            self._show_result()
        else:
            self._set_puzzle(self._run.solved)

    def _show_result(self) -> None:
        section, run = self._show_section(RESULT), self._run
        self._at = None
        for at, mistakes in enumerate(run.mistakes):
            row = section.find("ol").add("li", "" if mistakes else "clean")
            row.add("span", text=f"{words.puzzle_name(at)} ")
            row.add("b", text=DAILY.score_text(mistakes))
        section.find(".today-verdict").text(self._today.verdict_on(run.result))
        section.find(".today-again").set("href", self._route.fragment)
        section.find("h2").focus()
        self._today.show_score(None, over=True)
        self._host.scope.actions(section, {"send": lambda _: self._today.share()})

    def _play_back(self, tries: list[int]) -> None:
        """Plays back a friend's tries, one for each press of the button."""
        run: PuzzleRun
        left: list[int]
        on_board: int
        start = PuzzleRun(self._items), PuzzleRun(self._items, tries).tries, 0
        run, left, on_board = (
            language.carry(self._host.scope, "friend", lambda: (run, left, on_board)) or start
        )
        section = self._show_section("task")

        def shown(choice: int, _result: AttemptResult | None = None) -> None:
            run.take(choice)
            left.pop(0)
            show_progress()

        def show_progress() -> None:
            moves_on = left and run.solved > on_board
            panel.next.text(words.after_puzzle(True) if moves_on else words.in_replay(bool(left)))
            self._today.show_score(sum(run.mistakes), over=False)
            panel.next.reveal()

        def set_puzzle() -> None:
            panel.where.text(f"{words.friend_replay()} · {words.puzzle_name(on_board)}")
            panel.set(self._items[on_board])
            show_progress()

        def step(_arg: str) -> None:
            nonlocal on_board
            if not left:
                self._today.leave()
            elif run.solved > on_board:
                on_board = run.solved
                set_puzzle()
            elif left[0] == HINT:
                panel.say(words.friend_took_hint, "hint")
                shown(HINT)
            else:
                panel.play(left[0])

        panel = TaskPanel(self._host, section, shown)
        section.toggle("friend-replay", True)
        section.find(".task-board").set("inert", "")
        section.find("[data-do=hint]").show(False)
        self._host.scope.actions(section, {"next": step})
        set_puzzle()
