"""The review, in which a player steps through a finished game."""

from collections.abc import Callable

from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core.notation import sentences
from game.core.work import Work
from game.shell import data, language, notices
from game.shell.timeline import Timeline
from game.territory.coach.report import CoachReport
from game.territory.coach.review import KeyMove, key_moves
from game.territory.page.parts import Remarks
from game.territory.page.play_area import BoardArea
from game.territory.rules.model import Colour, Game
from game.territory.view import bookmark, graph, practice, review
from game.territory.view.practice import Practice
from game.territory.view.words import game as words
from game.territory.view.words import screens
from game.territory.view.words.moves import Remark, aloud, spoken


class GameReview:
    """The review stays open until its scope closes. `retry` is given the number of moves to keep.

    `place` is the game's own address, if it is not the game in play.
    """

    def __init__(
        self,
        scope: Scope,
        area: BoardArea,
        game: Game,
        reports: dict[Colour, CoachReport],
        at: int,
        retry: Callable[[int], None],
        place: str = "",
    ) -> None:
        self._area, self._game = area, game
        self._scope, self._reports = scope, reports
        self._finding = scope.child()
        self._totals = graph.scores(game)
        self._keys: dict[int, KeyMove] = {}
        self.at = at
        self._panel = panel = area.root.find(".review").add_copy(area.root.find(".review-template"))
        scope.on_close(panel.remove)
        self._title, self._score = panel.find("h2"), panel.find(".standing")
        self._remarks = Remarks(panel.find(".remarks"))
        steps, pupil = panel.find(".next-steps"), data.LIBRARY.pupil
        self._links = Rows(steps, lambda row: (row.add("a", "shell-button small"),))
        scope.on(steps, "click", lambda: bookmark.leave(bookmark.Bookmark(pupil, game, self.at, place)))
        self._key_buttons: dict[int, Element] = {}
        self._loop = Loop(scope, self._draw)
        self._canvas = Canvas(scope, panel.find("canvas"), self._loop.redraw)

        self._timeline = timeline = Timeline(scope, panel.find(".graph"), self._go_to)
        timeline.set_range(0, len(game.moves))
        timeline.moment.remove()  # The heading says which move is shown.
        panel.find(".heading").put(timeline.buttons)
        for control, name in zip((timeline.slider, *timeline.steps), screens.review_controls(), strict=True):
            control.set("aria-label", name)
        handlers: dict[str, Callable[[str], object]] = {
            "review-move": lambda number: self._go_to(int(number)),
            "retry": lambda _: retry(self._kept_on_retry()),
        }
        scope.actions(panel, handlers)
        area.on_cell = self._on_cell
        area.show_panel("review")
        self._show()
        area.root.scroll_to_top()
        timeline.slider.focus()
        self._found: list[KeyMove] | None = None
        if (found := language.carry(scope, "key moves", lambda: self._found)) is None:
            scope.work(self._search(), self._list_key_moves)
        else:
            self._list_key_moves(found)

    def _search(self) -> Work[list[KeyMove]]:
        found = []
        for side in self._reports:
            found += yield from key_moves(self._game, side)
        return found

    def _list_key_moves(self, found: list[KeyMove]) -> None:
        self._found, self._keys = found, {key.number: key for key in found}
        self._panel.find(".searching").remove()
        row = self._panel.find(".key-moves")
        for key in found:
            self._key_buttons[key.number] = button = row.add("button", "shell-button")
            button.toggle(Colour((key.number - 1) % 2).colour, True)
            button.set("data-do", "review-move")
            button.set("data-arg", str(key.number))
            move, verdict = screens.key_move(key)
            button.add("b", text=f"{move} ")
            button.add("span", text=verdict)
        self._show()

    def _kept_on_retry(self) -> int:
        """Returns how many moves a retry keeps: those before the learner's shown move, or their next one."""
        before = max(self.at - 1, 0)
        if Colour(before % 2) in self._game.setup.learners:
            return before
        return before + 1 if before + 1 < len(self._game.moves) else before - 1

    def _on_cell(self, cell: int) -> None:
        """Goes to the move that was played on this cell."""
        numbers = [number for number, move in enumerate(self._game.moves, 1) if move.cell == cell]
        if numbers:
            self._go_to(max((number for number in numbers if number <= self.at), default=numbers[0]))

    def _go_to(self, number: int) -> None:
        self.at = number
        notices.announce(spoken(self._show()))

    def _show(self) -> list[Remark]:
        game = self._game.until(self.at)
        key = self._keys.get(self.at)
        shown, remarks = review.step(self._game, self.at, self._reports, key)
        self._area.board.show(shown)
        self._show_practice(Practice([], None))
        self._finding.close()
        if self.at and (report := self._reports.get(game.to_move.other)):
            found = practice.for_move(report, self.at, key.better if key else None)
            self._finding = self._scope.work(found, self._show_practice)
        self._remarks.show(remarks)
        title = screens.review_step(self.at, len(self._game.moves))
        self._title.text(title)
        self._score.text(words.score_line(game))
        self._timeline.show(self.at, sentences([aloud(title), words.score_line(game)]))
        for number, button in self._key_buttons.items():
            button.set("aria-pressed", number == self.at)
        self._loop.redraw()
        return remarks

    def _show_practice(self, found: Practice) -> None:
        links = screens.practice_links(found)
        for (anchor,), (name, place) in zip(self._links.resize(len(links)), links, strict=True):
            anchor.text(name)
            anchor.set("href", self._area.host.address(place))

    def _draw(self, _now: float) -> bool:
        graph.draw_graph(self._canvas.begin(), self._totals, self.at, self._keys)
        return False
