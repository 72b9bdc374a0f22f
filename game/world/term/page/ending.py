"""The end of a term: its story, the best so far, and three turning points to ask "What if?" about."""

from collections.abc import Callable

from game.core.library import Origin
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.world.content import scenarios
from game.world.progress import results
from game.world.progress.results import RESULTS
from game.world.term.rules import aims
from game.world.term.view import ending_text
from game.world.view.words import decisions, screens, whatif
from game.world.whatif import moments
from game.world.whatif.log import Log, WorldSession
from game.world.whatif.moments import Moment
from game.world.whatif_page import opener
from game.world.widgets.background import replay_in_background
from game.world.widgets.controls import ButtonSpec
from game.world.widgets.sheet import SheetDialog


class TermEnding:
    def __init__(self, host: Host, dialog: Dialog, session: Callable[[], WorldSession]) -> None:
        self._host, self._session, box = host, session, dialog.box
        self._sheet = SheetDialog(dialog)
        self._stars, self._best = box.find(".w-stars"), box.find(".w-best")
        self._list = box.find(".w-turning ol")
        self._continue = box.find(".w-continue")
        self._points: list[Moment] = []
        self._job = host.scope.child()
        box.find(".w-turning p").text(whatif.turning_rule())
        handlers = {"turning": lambda at: opener.compare(host, session(), self._points[int(at)])}
        handlers["next-scenario"] = lambda id: host.go("scenarios", id)
        handlers["result-link"] = lambda _: host.share(result_only=True)
        if challenge := host.challenge:
            handlers |= {"today": lambda _: challenge.leave(), "friend": lambda _: challenge.watch_friend()}
        host.scope.actions(box, handlers)

    def open(self) -> None:
        session = self._session()
        world, log = session.state, Log.of(session)
        if world.player is None:
            return
        stars = aims.stars(world)
        self._stars.show(world.mode.stars)
        self._stars.text(screens.stars(stars))
        self._stars.set("aria-label", screens.stars_earned(stars))
        self._best.text("" if self._host.watching else self._keep_result(session))
        self._offer_last_game()
        self._points = moments.turning_points(log, world, world.player)
        self._list.clear()
        for at, moment in enumerate(self._points):
            name = decisions.moment_name(log, world, moment)
            opener.add_moment(self._list, "turning", (moment.decided, name, at))
        own, mood = ending_text.own_news(world), "triumph" if aims.is_fulfilled(world) else "defeat"
        self._sheet.open(ending_text.ending(world, own), self._choices(session), mood)
        self._job.close()
        if own is None:  # The chronicle has dropped some news, so get it by replaying the game.
            self._job = replay_in_background(
                self._host.scope,
                session,
                lambda past: self._sheet.fill(ending_text.ending(world, past.own_news)),
            )

    def _offer_last_game(self) -> None:
        """This game is over, but another may not be, such as one that was played on from What if."""
        host = self._host
        last = None if host.watching or host.challenge else host.last_game()
        self._continue.show(last is not None)
        if last:
            self._continue.set("href", last.address)
            self._continue.find("small").text(last.words)

    def _choices(self, session: WorldSession) -> list[ButtonSpec]:
        if self._host.watching:
            return []
        share, again = ButtonSpec.to("share"), ButtonSpec.to("again")
        if challenge := self._host.challenge:
            friend = [ButtonSpec.to("friend")] * challenge.has_replay
            return [share, *friend, again, ButtonSpec.to("today")]
        if self._host.origin is Origin.ASSIGNMENT:
            return [again, ButtonSpec.to("result-link")]
        won = aims.is_fulfilled(session.state)
        if not session.setup.mode.stars:
            new, another = ButtonSpec.to("new"), ButtonSpec.to("new-mandate")
            return [share, new, again, another] if won else [share, new, another, again]
        others = ButtonSpec.to("scenarios")
        if not won:
            return [share, others, again]
        following = scenarios.id_after(session.setup)
        return [share, again, others, *([ButtonSpec.to("next-scenario", following)] if following else [])]

    def _keep_result(self, session: WorldSession) -> str:
        if self._host.challenge:
            return self._host.challenge.verdict(session)
        stored, earned = self._host.stored(RESULTS), results.earned(session)
        if earned is None:
            return screens.no_record() if session.retried else ""
        stored.update(lambda kept: kept.merge(earned))
        best = stored.value.of(session.setup)
        if best and best.score > aims.score(session.state):
            return screens.best_score(best.score)
        return screens.own_best(aims.score(session.state))
