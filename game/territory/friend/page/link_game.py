"""A game by link: it shows the friend's move, takes the answer, and offers the link to send back."""

from collections.abc import Callable

from game.browser import device
from game.core.session import Session
from game.shell import data, dialogs, language, notices
from game.shell.host import Host
from game.territory.coach.report import CoachReport, report
from game.territory.friend import link, words
from game.territory.friend.games import FriendGame, FriendGames
from game.territory.friend.link import FriendSession
from game.territory.friend.page.sending import LinkSender
from game.territory.friend.page.start import address_of
from game.territory.page.parts import Scores, SoundPlayer
from game.territory.page.play_area import BoardArea
from game.territory.page.review import GameReview
from game.territory.rules import RULES
from game.territory.rules.model import Move
from game.territory.view import bookmark, scene, sounds
from game.territory.view.sgf import sgf
from game.territory.view.words import game as game_words
from game.territory.view.words import screens


class LinkGame:
    def __init__(self, host: Host, games: FriendGames, sent: FriendSession) -> None:
        self._host, self._games = host, games
        scope, find = host.scope, host.root.find
        find(".table").show()
        self._area = BoardArea(host, SoundPlayer(host))
        self._scores = Scores(find(".scores-slot"), find(".scores-template"))
        self._sender = LinkSender(scope, host.root)
        self._lines = [
            find(f".{name}") for name in ("turn", "counter", "stage", "friend-next", "masthead h1")
        ]
        self._refusal, self._result = find(".refusal"), find(".result-buttons")
        self._switch = find("[data-do=switch-sides]")
        self._review = scope.child()
        self._reviewing: GameReview | None = None
        handlers: dict[str, Callable[[str], object]] = {
            "review": lambda _: self._open_review(1),
            "leave-review": self._leave_review,
            "rematch": self._rematch,
            "switch-sides": self._switch_sides,
            "sgf": lambda _: device.download("territory.sgf", sgf(self._one.game), "application/x-go-sgf"),
        }
        scope.actions(host.root, handlers)
        host.show_location(screens.location("table"), (words.mode_name(), host.address(link.PLACE)))
        data.follow(scope, self._follow)

        arrival = games.receive(sent)
        self._show(arrival.known)
        if arrival.differs_at is not None:
            self._explain_difference(sent, arrival.differs_at)
        self._refusal.text(words.about(arrival))
        notices.announce(words.next_step(arrival.known))
        at = language.carry(scope, "review", lambda: self._reviewing.at if self._reviewing else None)
        if at is None:
            at = bookmark.take(data.LIBRARY.pupil, self._one.game)
        if at is not None:
            self._open_review(at)

    def _show(self, one: FriendGame) -> None:
        self._one, game, area = one, one.game, self._area
        self._host.show_place(link.place_of(game))
        area.on_cell = self._on_cell
        area.show_panel("hud")
        area.board.show(scene.of_game(game), playable=one.your_move)
        self._scores.show(game, words.players(one))
        texts = words.status(one), game_words.counter(game), words.terms(one), words.next_step(one)
        for line, text in zip(self._lines, (*texts, words.title(one)), strict=True):
            line.text(text)
        self._refusal.text("")
        self._result.show(game.finished)
        self._switch.show(not game.finished)
        self._switch.text(words.switch_sides(one))
        message = game_words.move_made(game, len(game.moves) - 1) if game.moves else words.mode_name()
        self._sender.offer(device.site_address() + address_of(one) if words.must_send(one) else "", message)

    def _explain_difference(self, sent: FriendSession, index: int) -> None:
        known = self._one
        title, stay, keep_both = words.difference_labels()
        choices = {stay: lambda: None, keep_both: lambda: self._show(self._games.add(sent, known.side))}
        dialogs.ask(self._host.scope, title, words.difference(known.game, sent.state, index), choices)

    def _follow(self, keys: list[str]) -> None:
        """Shows what another tab has done to this game. A link from a chat usually opens in a new tab."""
        save_id = self._one.save_id

        def fetched() -> None:
            for one in self._games.load([save_id]):
                if (one.game, one.side) != (self._one.game, self._one.side):
                    self._show(one)

        if {*save_id.keys} & {*keys}:
            data.fetch(self._host.scope, [save_id.key], fetched)

    def _on_cell(self, cell: int) -> None:
        one, move = self._one, Move(cell)
        why = one.session.refusal(move)
        if why or not one.your_move:
            waiting = not (one.your_move or one.game.finished)
            self._refusal.text(game_words.refusal(why) if why and not waiting else words.not_your_move())
            self._area.sound.play(sounds.REFUSED)
            return
        (played,) = one.session.act(move)
        self._area.sound.play(sounds.of(played))
        self._show(self._games.keep(one))
        notices.announce(words.next_step(one))
        self._sender.focus()

    def _switch_sides(self, _arg: str) -> None:
        self._show(self._games.keep(self._one._replace(side=self._one.side.other)))
        self._host.root.scroll_to_top()
        self._area.board.focus()

    def _rematch(self, _arg: str) -> None:
        session, side = Session(RULES, link.rematch(self._one.game.setup)), self._one.side.other

        def fetched() -> None:
            self._host.go(link.place_of(self._games.receive(session, side).known.game))

        data.fetch(self._host.scope, [one.key for one in self._games.ids(session.setup)], fetched)

    def _open_review(self, at: int) -> None:
        """The coach speaks to "you", so each friend gets the review of their own moves."""
        game, side = self._one.game, self._one.side

        def show(found: CoachReport) -> None:
            self._reviewing = GameReview(
                self._review, self._area, game, {side: found}, at, self._retry, link.place_of(game)
            )

        self._review.close()
        self._review = self._host.scope.child()
        self._review.work(report(game, side), show)

    def _leave_review(self, _arg: str) -> None:
        self._review.close()
        self._reviewing = None
        self._show(self._one)
        self._area.board.focus()

    def _retry(self, moves: int) -> None:
        """Starts a separate game at this screen, from the position after this many moves."""
        self._host.launch(self._one.session.retry_from(moves))
