"""Leads a Summit through its rounds: the talk, the reveal, and the weeks that pass."""

from typing import Any

from game.browser import device, full_screen
from game.browser.frames import Loop
from game.shell import dialogs, notices
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.world.rules.summit_state import ROUND_DAYS
from game.world.summit.page import ending, printing
from game.world.summit.page.board import Phase, SummitBoard
from game.world.summit.page.lists import SentenceList, list_order_effects
from game.world.summit.page.slips_dialog import SlipsDialog
from game.world.summit.page.talk_clock import TalkClock
from game.world.summit.page.team_dialog import TeamDialog
from game.world.summit.rules import drafts, orders
from game.world.summit.rules.drafts import OrderDrafts
from game.world.summit.view import brief_text, round_text, screen_text
from game.world.view.words.summit import round_name
from game.world.whatif.log import WorldSession

_DAY_MS = 110


class SummitPage:
    _session: WorldSession

    def __init__(self, host: Host) -> None:
        scope, root = host.scope, host.root
        self._host, self._drafts = host, OrderDrafts()
        self._table, self._ending = root.find(".m-table"), root.find(".m-ending")
        self._table.show()
        self._next, self._sheets = root.find("[data-do=next]"), root.find(".m-sheets")
        self._early_reveal, self._last_orders = root.find("[data-do=reveal]"), root.find("[data-do=recall]")
        self._loop = Loop(scope, self._draw, self._pass_a_day, _DAY_MS, smooth=False)
        self._board = SummitBoard(scope, root, self._loop.redraw)
        self._rules, self._recall = (Dialog(scope, root.find(box)) for box in (".m-rules", ".m-recall"))
        self._recalled = SentenceList(self._recall.box.find("ul"))
        self._private: list[Dialog] = []
        self._is_ending_filled, self._watched = False, -1
        list_order_effects(self._rules.box.find("dl"))
        full_screen.offer(scope, root.find(".m-full-screen"), root)
        scope.actions(root, {"rules": lambda _: self._open_rules(), "print": lambda _: device.print_page()})
        if not host.watching:
            host.show_location(screen_text.label("title"), (screen_text.label("set-up"), "#/world/summit"))

    # The methods that the Host calls.

    def open(self, place: str) -> None:
        self._host.go("summit", replace=True)

    def play(self, session: WorldSession, pending: Any, resumed: bool) -> None:
        scope, root, world = self._host.scope, self._host.root, session.state
        self._session, self._drafts = session, drafts.restore(session, pending)
        self._clock = TalkClock(scope, root, self._drafts, self._changed)
        self._team = TeamDialog(scope, root.find(".m-team"), world, self._drafts, self._changed)
        slips = SlipsDialog(scope, root.find(".m-slips"), world, self._drafts, self._changed)
        self._private = [self._team.dialog, slips.dialog]
        handlers = {
            "team": lambda nation: self._team.open(int(nation)),
            "slips": lambda _: slips.open(),
            "next": lambda _: self._go_on(),
            "reveal": lambda _: self._ask_to_reveal(),
            "recall": lambda _: self._open_last_orders(),
            "print-briefs": lambda _: self._ask_to_print(),
            "leave": lambda _: self._leave(),
        }
        scope.actions(root, handlers)
        # A phone prints some time after the press, so the briefs stay until something else is done.
        for event in ("pointerdown", "keydown"):
            scope.on(root, event, self._put_briefs_away)
        self._draw()

    def watch(self, session: WorldSession, events: list[Any], blend: float, jumped: bool) -> None:
        if jumped or session.tick != self._watched:
            self._session, self._watched = session, session.tick
            self._draw()

    def pending(self) -> OrderDrafts:
        return self._drafts

    def pause(self) -> None:
        self._loop.run(False)
        for dialog in self._private:
            dialog.close()

    # A round.

    @property
    def _phase(self) -> Phase:
        if self._session.finished:
            return Phase.OVER
        if self._host.watching:
            return Phase.REPLAY
        if orders.takes_orders(self._session.state):
            return Phase.TALK
        return Phase.WEEKS if self._loop.running or self._session.tick % ROUND_DAYS > 1 else Phase.REVEAL

    def _waiting(self) -> list[int]:
        seats = orders.summit_of(self._session.state).plan.seats
        return [nation for nation in seats if nation not in self._drafts.ready]

    def _go_on(self) -> None:
        if self._phase is Phase.TALK and (waiting := self._waiting()):
            self._team.open(waiting[0])
        elif self._phase is Phase.TALK:
            self._reveal()
        elif self._loop.running:
            while self._loop.running:
                self._pass_a_day()
        elif self._phase is not Phase.OVER:
            self._loop.run()

    def _ask_to_reveal(self) -> None:
        teams = (brief_text.team_name(self._session.state, nation) for nation in self._waiting())
        dialogs.confirm(self._host.scope, *screen_text.early_reveal(teams), self._reveal)

    def _reveal(self) -> None:
        self._drafts.reveal(self._session)
        self._clock.reset()
        self._changed()
        self._table.find(".m-play").scroll_to_top()
        self._host.root.find(".m-summary").focus()

    def _pass_a_day(self) -> None:
        session = self._session
        session.step()
        if session.finished or orders.takes_orders(session.state):
            self._loop.run(False)
            self._changed()
            if session.finished:
                self._ending.find("h2").focus()
            else:
                rounds = orders.summit_of(session.state).plan.rounds
                notices.announce(round_name(orders.round_of(session.state.day), rounds))

    def _changed(self) -> None:
        self._host.changed()
        self._host.flush()
        self._draw()

    def _draw(self, _now: float = 0) -> bool:
        phase, world = self._phase, self._session.state
        self._table.show(phase is not Phase.OVER)
        self._ending.show(phase is Phase.OVER)
        self._board.show(world, phase, self._drafts.ready)
        if phase is Phase.OVER and not self._is_ending_filled:
            self._is_ending_filled = True
            ending.fill(self._host, self._ending, self._session)
        self._next.text(self._next_step())
        self._early_reveal.show(phase is Phase.TALK and bool(self._waiting()))
        self._last_orders.show(phase is Phase.TALK and world.day > 1)
        return False

    def _next_step(self) -> str:
        if self._phase is Phase.TALK:
            return screen_text.label("pass" if self._waiting() else "reveal")
        if self._loop.running:
            return screen_text.label("skip")
        return screen_text.label("weeks" if self._phase is Phase.REVEAL else "continue")

    # The other buttons.

    def _open_rules(self) -> None:
        goal, damage, scoring = self._rules.box.all(".w-sheet-body p")
        goal.text(brief_text.shared_goal(orders.summit_of(self._session.state).plan))
        damage.text(brief_text.war_damage())
        scoring.text(brief_text.scoring())
        self._rules.open()

    def _open_last_orders(self) -> None:
        world = self._session.state
        number = orders.round_of(world.day) - 1
        wall = round_text.Sentence(round_text.wall_change(world, number))
        self._recalled.show([*round_text.outcomes(world, number), wall])
        self._recall.open()

    def _ask_to_print(self) -> None:
        def print_briefs() -> None:
            self._sheets.clear()
            printing.add_briefs(self._sheets, self._session.state)
            self._host.root.toggle("printing-briefs", True)
            device.print_page()

        dialogs.confirm(self._host.scope, *screen_text.print_warning(), print_briefs)

    def _put_briefs_away(self) -> None:
        self._sheets.clear()
        self._host.root.toggle("printing-briefs", False)

    def _leave(self) -> None:
        self._host.end()
        self._host.go()
