"""Shows a replay at the move that the timeline has reached, with the coach's notes on that move."""

from dataclasses import replace

from game.browser.scope import Scope
from game.core.work import Work
from game.territory.coach.notes import Note, catch_up
from game.territory.page.play_area import PlayArea
from game.territory.rules.model import Colour, Game
from game.territory.view import highlighting, scene
from game.territory.view.words import game as words


class ReplayBoard:
    def __init__(self, scope: Scope, area: PlayArea, whole: Game) -> None:
        self.whole = whole
        self.played = len(whole.moves)
        self._area = area
        self._notes: dict[Colour, list[Note]] = {}
        scope.work(self._take_notes(), lambda _: self.show())

    def _take_notes(self) -> Work[None]:
        for side in self.whole.setup.learners:
            self._notes[side] = yield from catch_up([], self.whole, side)

    def show(self) -> None:
        game, area = self.whole.until(self.played), self._area
        shown = scene.with_intruders(scene.of_game(game))
        area.show_panel("hud")
        remarks = words.looking_back(game, self._notes, shown.intruders)
        area.board.show(shown if game.setup.free else highlighting.with_remarks(shown, remarks))
        area.hud.show(game, watching=True, has_result=self.whole.finished)
        side = game.to_move.other if game.setup.two_players and game.moves else game.setup.side
        area.hud.coach(game, side, remarks)
        so_far = [note for note in self._notes.get(side, []) if note.number <= self.played]
        unsettled = [replace(note, outcomes=None) for note in so_far[-2:]]
        area.hud.goals(game, side, so_far[:-2] + unsettled)
