"""A game being played: the learner's turns, the computer's, and the coach between them."""

from collections.abc import Callable

from game.browser.scope import Scope
from game.core.work import Work
from game.shell import notices
from game.territory.bots import opponent
from game.territory.coach.notes import Note, catch_up
from game.territory.page.lesson_offer import LessonOffer
from game.territory.page.play_area import GameSession, PlayArea
from game.territory.page.question_dialog import QuestionDialog
from game.territory.rules import play
from game.territory.rules.model import Colour, Move
from game.territory.rules.play import MoveRefusal
from game.territory.view import highlighting, scene, sounds
from game.territory.view.draft import Draft
from game.territory.view.words import game as words
from game.territory.view.words.moves import Remark, spoken

COMPUTER_WAITS_MS = 550


class LiveGame:
    """Closing its scope cancels the computer's next move and closes any open question."""

    def __init__(
        self,
        scope: Scope,
        area: PlayArea,
        session: GameSession,
        pending: object,
        finished: Callable[[], None],
    ) -> None:
        self.draft = Draft.restored(pending, session.state)
        self._scope, self._area, self._session, self._finished = scope, area, session, finished
        self._game = session.state
        self._notes: dict[Colour, list[Note]] = {side: [] for side in session.setup.learners}
        self._remarks: list[Remark] = []
        self._coaching = self._asking = scope.child()
        self._offer = LessonOffer(scope, area, self._game)
        scope.actions(area.root, {"explain": self._toggle_explain})
        self.show()
        self._go_on(speak=False)
        if self.draft.cell is not None:
            self._ask()

    def show(self) -> None:
        game, area = self._game, self._area
        area.on_cell = self._on_cell
        area.show_panel("hud")
        self._show_board()
        area.hud.show(game, watching=False, has_result=game.finished)
        area.hud.explaining(self.draft.explain)

    def _show_board(self) -> None:
        game = self._game
        shown = highlighting.with_remarks(scene.of_game(game), self._remarks, empty_cells=False)
        self._area.board.show(shown, playable=not (game.finished or game.computer_to_move))

    def _toggle_explain(self, _arg: str) -> None:
        self.draft.explain = not self.draft.explain
        self._area.hud.explaining(self.draft.explain)
        self._area.host.changed()

    def _on_cell(self, cell: int) -> None:
        move = self.draft.move(cell)
        why = play.refusal_to_person(self._game, move)
        if why and why.kind != MoveRefusal.NEEDS_REASON:
            self._area.hud.refuse(words.refusal(why))
            self._area.sound.play(sounds.REFUSED)
        elif why or self.draft.explain:
            self.draft.ask_about(self._game, cell)
            self._area.host.changed()
            self._ask()
        else:
            self._play(move)

    def _ask(self) -> None:
        area = self._area
        area.hud.refuse("")
        area.root.scroll_to_top()
        self._asking = self._scope.child()
        QuestionDialog(self._asking, area, self._game, self.draft, self._answered)

    def _answered(self, go_ahead: bool) -> None:
        cell = self.draft.cell
        assert cell is not None
        self._asking.close()
        self._area.board.focus(cell)
        if go_ahead:
            self._play(self.draft.move(cell))
        else:
            self.draft.back_out()
            self._area.host.changed()
            self.show()

    def _play(self, move: Move) -> None:
        game, stage = self._game, self._game.position.stage
        (played,) = self._session.act(move)
        by_learner = played.side in game.setup.learners
        if by_learner:
            self.draft, self._remarks = Draft(), []
            self._offer.close()
        self._area.sound.play(sounds.of(played))
        self.show()
        notices.announce(words.news(game, shifted=game.position.stage is not stage))
        self._go_on(speak=by_learner)
        if game.finished:
            self._finished()

    def _go_on(self, speak: bool) -> None:
        self._coaching.close()
        if not self._game.setup.free:
            self._coaching = self._scope.work(self._take_notes(), lambda _: self._coach(speak))
        if self._game.computer_to_move:
            self._scope.after(
                COMPUTER_WAITS_MS, lambda: self._scope.work(opponent.reply(self._game), self._play)
            )

    def _take_notes(self) -> Work[None]:
        for side, notes in self._notes.items():
            yield from catch_up(notes, self._game, side)

    def _coach(self, speak: bool) -> None:
        game, area, setup = self._game, self._area, self._game.setup
        next_up = game.to_move if setup.two_players else setup.side
        moved = next_up.other if setup.two_players and game.moves else next_up
        self._remarks = words.live_remarks(self._notes[moved], setup, area.host.invited is not None)
        area.hud.coach(game, moved, self._remarks)
        area.hud.goals(game, next_up, self._notes[next_up])
        if self.draft.cell is None and area.panel == "hud":
            self._show_board()
        if speak:
            notices.announce(spoken(self._remarks))
