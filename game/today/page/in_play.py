"""A challenge while it is played: Today stores the try, and shows a line with the day, par and score."""

from game.browser import address, dates
from game.browser.dom import PAGE
from game.core import catalogue, challenges, links
from game.core.challenges import TryResult
from game.core.daily import DailyChallenge, WholeGame
from game.core.session import AnySession
from game.core.text import tr
from game.shell import data, notices
from game.shell.host import Host
from game.shell.screen import Screen
from game.today import days, offers, result_links, words
from game.today.page import sending
from game.today.page.stored_results import StoredResults
from game.today.progress import FinishedTry


class _TryInPlay:
    def __init__(self, screen: Screen, host: Host, challenge: DailyChallenge, listed: bool) -> None:
        """`listed` is what `DayLists.has` says of the challenge."""
        self._screen, self._host, self.challenge, self._listed = screen, host, challenge, listed
        self._scope = host.scope.child()
        self._results = StoredResults(self._scope)
        self._friend = friend = self._results.friend(challenge)
        self.has_replay = bool(friend and friend.replay)
        self.title = dates.writer(dateStyle="medium")(challenge.day)
        self.way_back = days.day_address(challenge.day)  # It names the date, as midnight may pass in play.
        bar = PAGE.find("#timeline").add_copy(PAGE.find("#today-bar"))
        self._scope.on_close(bar.remove)
        host.lead_back(catalogue.game(challenge.game).short_title(), (tr("Today"), self.way_back))
        bar.find("time").text(self.title)
        bar.find(".today-par").text(words.par(challenge, listed))
        if friend:
            bar.find(".today-to-beat").text(words.to_beat(friend))
            notices.announce(words.to_beat(friend))
        self._now, self._replay_button = bar.find(".today-now"), bar.find("button")
        self._scope.actions(bar, {"friend": lambda _: self.watch_friend()})

    def show_score(self, score: int | None, over: bool) -> None:
        """A friend's replay is offered only when the player's own try is over."""
        self._now.text("" if score is None else words.so_far(self.challenge.game, score))
        self._replay_button.show(over and self.has_replay)

    def verdict_on(self, result: TryResult) -> str:
        entry = self._results.entry(self.challenge)
        return "\n".join(words.verdict(entry, result, self._friend, self._listed)) if entry else ""

    def share(self) -> None:
        sending.share(self._scope, self.challenge, self._results, self._listed)

    def watch_friend(self) -> None:
        sending.watch(self._screen, self._friend)

    def leave(self) -> None:
        self._screen.go(self.way_back)


class WholeGameTry(_TryInPlay):
    """Implements `ChallengeInPlay`, which a game's page finds as `host.challenge`."""

    def __init__(
        self, screen: Screen, host: Host, challenge: DailyChallenge, listed: bool, kind: WholeGame
    ) -> None:
        super().__init__(screen, host, challenge, listed)
        self._kind, self.close = kind, self._scope.close
        self._stored: tuple[str, TryResult] | None = None
        self.starts_paused = kind.starts_paused

    def follow(self, session: AnySession, id: str) -> None:
        result, entry = offers.result(self._kind, session), self._results.entry(self.challenge)
        self.show_score(self._kind.running_score(session), session.finished)
        counts = offers.is_begun(self._kind, session) or (entry and entry.first_id != id)  # Or is a restart.
        if counts and self._stored != (id, result) and not session.retried:
            self._stored = id, result
            self._results.record(self.challenge, id, result, [])
            if session.finished:
                run = FinishedTry(self.challenge, result, challenges.pack_replay(session, with_setup=False))
                self._results.keep(result_links.fitting("", run))

    def verdict(self, session: AnySession) -> str:
        self._host.flush()
        return self.verdict_on(offers.result(self._kind, session))


class OwnScreenTry(_TryInPlay):
    """Implements `TodayServices`."""

    def __init__(self, screen: Screen, host: Host, challenge: DailyChallenge, listed: bool) -> None:
        super().__init__(screen, host, challenge, listed)
        self._entry = entry = self._results.entry(challenge)
        self.saved_moves = entry.tries if entry else []
        replay = self._friend.replay if self._friend and entry and entry.best else ""
        self.friend_moves = links.unpack(list[int], replay) if replay else []

    def leave(self) -> None:
        """Leaves a friend's replay for where it was opened."""
        self._screen.go(address.came_from() or self.way_back)

    def save(self, result: TryResult, moves: list[int]) -> bool:
        challenge, before = self.challenge, self._entry
        if StoredResults(self._scope).entry(challenge) != before:
            self._screen.reopen()
            return False
        if moves:
            # Such a try cannot be restarted, so it is the first one until any has been finished.
            is_first = before is None or before.best is None
            id = before.first_id if before and is_first else data.LIBRARY.new_id(challenge.game).id
            self._results.record(challenge, id, result, [*moves])
            self._entry = self._results.entry(challenge)
            if result.finished and (is_first or not offers.ABILITIES[challenge.game].first_try_note):
                self._results.keep(FinishedTry(challenge, result, links.pack(moves)))
        return True
