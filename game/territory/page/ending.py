"""What follows the last move: the report, the review, and trying again."""

from collections.abc import Callable

from game.browser.scope import Scope
from game.core.work import Work
from game.shell import data, language
from game.territory.coach.report import CoachReport, report
from game.territory.page.play_area import GameSession, PlayArea
from game.territory.page.report import PlayerReport, ReportCard
from game.territory.page.review import GameReview
from game.territory.progress import GameScores, PlayProgress
from game.territory.rules.model import Colour
from game.territory.view import bookmark, practice, sounds

LAST_MOVE_SHOWS_MS = 900


class GameEnding:
    def __init__(
        self,
        scope: Scope,
        area: PlayArea,
        session: GameSession,
        back_to_board: Callable[[], None],
        start_session: Callable[[GameSession], None],
    ) -> None:
        self.session = session
        self._scope, self._area = scope, area
        self._back_to_board, self._start_session = back_to_board, start_session
        self._reports: dict[Colour, CoachReport] = {}
        self._sheets: list[PlayerReport] = []
        self._trend: list[GameScores] = []
        self._card = scope.child()
        self._review = scope.child()
        handlers: dict[str, Callable[[str], object]] = {
            "report": lambda _: self.show_report(),
            "review": lambda move: self._when_scored(lambda: self._open_review(int(move or 1))),
            "leave-review": self._leave_review,
            "result-link": lambda _: area.host.share(session, result_only=True),
        }
        scope.actions(area.root, handlers)
        self._reviewing: GameReview | None = None
        self._reviewed = language.carry(scope, "review", lambda: (self._move_in_review(),))
        if (left_at := bookmark.take(data.LIBRARY.pupil, session.state)) is not None:
            self._reviewed = (left_at,)

    def reopen(self) -> None:
        """Shows a game that was already over when it was opened."""
        if self._reviewed is None:
            self.show_report()
        else:  # After a puzzle, a lesson or a change of language, the report stays closed.
            (move,) = self._reviewed
            self._when_scored(lambda: None if move is None else self._open_review(move))

    def _move_in_review(self) -> int | None:
        return self._reviewing.at if self._reviewing and not self._review.closed else None

    def just_finished(self) -> None:
        """Shows the report shortly after the last move has been played."""
        self._when_scored(lambda: self._card.after(LAST_MOVE_SHOWS_MS, self._celebrate))

    def show_report(self) -> None:
        self._when_scored(lambda: ReportCard(self._card, self._area, self.session, self._sheets, self._trend))

    def close_review(self) -> None:
        self._review.close()

    def _celebrate(self) -> None:
        self._area.sound.play(sounds.FINISHED)
        self.show_report()

    def _when_scored(self, then: Callable[[], object]) -> None:
        """Calls `then` once the game is scored. It first closes the report, and cancels any earlier call."""
        self._card.close()
        self._card = self._scope.child()
        self._card.work(self._score(), lambda _: then())

    def _score(self) -> Work[None]:
        if self._reports:
            return
        session, reports, sheets = self.session, {}, []
        for side in session.setup.learners:
            reports[side] = yield from report(session.state, side)
            if not session.setup.free:
                sheets.append(PlayerReport(reports[side], (yield from practice.missed(reports[side]))))
        self._reports, self._sheets = reports, sheets
        # Only a person's own first try at a game against the computer counts as progress.
        if not (self._area.host.watching or session.retried or session.setup.two_players):
            self._area.progress.update(self._record)
            self._trend = self._area.progress.value.up_to(session.checksum())
        yield

    def _record(self, progress: PlayProgress) -> None:
        setup = self.session.setup
        if not setup.free:
            progress.add(GameScores(self.session.checksum(), self._reports[setup.side].metrics))
        if self.session.state.seen_by(setup.side).lead() > 0:
            progress.beat(setup.level)

    def _open_review(self, move: int) -> None:
        self._review.close()
        self._review = self._scope.child()
        game = self.session.state
        self._reviewing = GameReview(self._review, self._area, game, self._reports, move, self._retry)

    def _retry(self, moves: int) -> None:
        self._start_session(self.session.retry_from(moves))

    def _leave_review(self, _arg: str) -> None:
        self._review.close()
        self._back_to_board()
        self._area.board.focus()
