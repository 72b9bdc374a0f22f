"""Territory's page. It decides which screen shows, and which game is on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.browser import device
from game.core.session import Session
from game.shell import language, seeds
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.territory.page.ending import GameEnding
from game.territory.page.live_game import LiveGame
from game.territory.page.parts import SoundPlayer
from game.territory.page.play_area import GameSession, PlayArea
from game.territory.page.replay import ReplayBoard
from game.territory.page.start_screens import FIRST, TABLE, StartScreens
from game.territory.rules import RULES
from game.territory.rules.model import LATEST_OPPONENT, Played, Setup
from game.territory.view import practice, sounds
from game.territory.view.sgf import sgf


class Page:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sound = SoundPlayer(host)
        self._start_screens = StartScreens(host, self._sound, self._begin)
        self._activity = host.scope.child()
        """The scope of the game or replay that is on the board."""
        self._live_game: LiveGame | None = None
        self._replay: ReplayBoard | None = None
        self._ending: GameEnding | None = None
        self._was_at = language.carry(
            host.scope, "watched", lambda: self._replay.played if self._replay else None
        )
        rubric = Dialog(host.scope, host.root.find(".rubric"))
        handlers: dict[str, Callable[[str], object]] = {
            "home": lambda _: self._leave(keep_invitation=False),
            "play-again": lambda _: self._leave(keep_invitation=True),
            "restart": self._restart,
            "next-level": self._play_next_level,
            "rematch": self._rematch,
            "mode": self._switch_mode,
            "sgf": self._download,
            "rubric": lambda _: rubric.open(),
        }
        host.scope.actions(host.root, handlers)

    @cached_property
    def _area(self) -> PlayArea:
        return PlayArea(self._host, self._sound)

    def open(self, place: str) -> None:
        self._start_screens.show(place or FIRST, focus=bool(place))

    def play(self, session: GameSession, pending: object, resumed: bool) -> None:
        self._clear_board()
        self._start_screens.show(TABLE)
        area, scope = self._area, self._activity
        area.hud.fix_mode(self._host.invited is not None)
        self._ending = ending = GameEnding(scope, area, session, self._back_to_board, self._start_session)
        self._live_game = LiveGame(scope, area, session, pending, ending.just_finished)
        if session.finished:
            ending.reopen()

    def watch(self, session: GameSession, events: list[Played], blend: float, jumped: bool) -> None:
        played = len(session.state.moves)
        if self._replay is None or self._ending is None:
            whole = self._host.replayed or session
            self._start_screens.show(TABLE)
            self._replay = ReplayBoard(self._activity, self._area, whole.state)
            self._ending = GameEnding(
                self._activity, self._area, whole, self._back_to_board, self._start_session
            )
        elif played == self._replay.played:
            return
        self._replay.played = played
        self._ending.close_review()
        self._replay.show()
        if played == self._was_at:  # The replay is back where it was when the language changed.
            self._was_at = None
            self._ending.reopen()
        for event in events[-1:]:
            self._sound.play(sounds.of(event))

    def pending(self) -> object:
        return self._live_game.draft if self._live_game else None

    def pause(self) -> None:
        """Does nothing, since Territory has no clock."""

    def _clear_board(self) -> None:
        self._host.flush()
        self._activity.close()
        self._activity = self._host.scope.child()
        self._live_game = self._ending = None

    def _back_to_board(self) -> None:
        if shown := self._live_game or self._replay:
            shown.show()

    def _begin(self, setup: Setup) -> None:
        fresh = replace(setup, seed=seeds.new(), opponent_version=LATEST_OPPONENT)
        self._start_session(Session(RULES, self._host.invited or fresh))

    def _start_session(self, session: GameSession) -> None:
        self._host.begin(session)
        self.play(session, None, resumed=False)
        self._area.board.focus()

    def _leave(self, keep_invitation: bool) -> None:
        self._clear_board()
        self._host.end(keep_invitation)
        if self._host.invited:  # The link's own address would start its game at once.
            self._host.show_place(FIRST)
        self._start_screens.show(FIRST)

    def _restart(self, _arg: str) -> None:
        if session := self._host.session:
            self._begin(session.setup)

    def _rematch(self, _arg: str) -> None:
        if session := self._host.session:
            self._begin(session.setup.swapped())

    def _play_next_level(self, _arg: str) -> None:
        session = self._host.session
        if session and (level := practice.next_level(session.state)) is not None:
            self._begin(replace(session.setup, level=level))

    def _switch_mode(self, mode: str) -> None:
        session = self._host.session
        if session and session.setup.two_players != (mode == "two"):
            kept = session.setup
            self._begin(Setup(kept.level, mode == "two", free=kept.free, previews=kept.previews))

    def _download(self, _arg: str) -> None:
        if self._ending:
            device.download("territory.sgf", sgf(self._ending.session.state), "application/x-go-sgf")
