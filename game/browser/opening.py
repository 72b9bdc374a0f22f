"""The ways into a game: one's own save, a set-up link, a replay, and a replay taken over."""

from collections.abc import Callable
from typing import Any

from game.browser import device, shell
from game.browser.bridge import window
from game.browser.host import GamePage, Host, report_unreadable
from game.browser.screen import Screen
from game.browser.storage import SHELF
from game.browser.timeline import Timeline
from game.core import links, store
from game.core.errors import BadData
from game.core.replay import OtherRules, Replay
from game.core.rules import AnyRules
from game.core.saves import Save, save_slot
from game.core.session import AnySession, Record, Session
from game.core.work import Work


class Opening:
    def __init__(self, screen: Screen, rules: AnyRules, make_page: Callable[[Host], GamePage]) -> None:
        self._screen = screen
        self._rules = rules
        self._make_page = make_page

    def resume(self, visiting: bool = False) -> None:
        slot = save_slot(SHELF, self._rules, visiting)
        save = slot.load()
        if visiting and save is None:
            self._screen.go(f"#/{self._rules.name}", replace=True)
        else:
            # A game taken over was nobody's assignment.
            assigned = save.session.setup if save and visiting and not save.session.retried else None
            self._play(slot, save, assigned)

    def follow(self, token: str) -> None:
        try:
            link = links.decode(token)
            if link.game != self._rules.name:
                self._screen.go(links.fragment(link), replace=True)
            elif isinstance(link, Record):
                self._watch(link)
            else:
                self._accept(link)
        except BadData as error:
            self._refuse(error)

    def _accept(self, invitation: links.Invitation) -> None:
        if invitation.version > self._rules.version:
            raise BadData(store.NEWER)
        setup = self._rules.unpack_setup(invitation.setup)
        slot = save_slot(SHELF, self._rules, visiting=True)
        save = slot.load()
        if save and save.session.setup == setup:
            self._play(slot, save, setup)
            return
        self._screen.mount(self._rules.name)
        fresh = Save(Session(self._rules, setup))
        self._replace_visit(save, lambda: self._play(slot, fresh, setup, new=True))

    def _replace_visit(self, earlier: Save | None, go_on: Callable[[], None]) -> None:
        if earlier is None or earlier.session.finished or not earlier.session.actions:
            go_on()
            return
        game = earlier.session
        shell.ask(
            self._screen.scope,
            "You have an unfinished game from another link",
            f"{self._rules.describe(game.setup)} · {self._rules.summary(game.state)}",
            {"Go back to it": lambda: self._screen.go(f"#/{self._rules.name}/visit"), "Replace it": go_on},
        )
        self._screen.ready()

    def _mount(self, slot: store.Slot[Save] | None, assigned: Any = None) -> Host:
        screen = self._screen
        root = screen.mount(self._rules.name)
        host = Host(screen.scope, root, self._rules, slot, screen.reopen, assigned)
        screen.host = host
        host.page = self._make_page(host)
        return host

    def _play(self, slot: store.Slot[Save], save: Save | None, assigned: Any, new: bool = False) -> None:
        host = self._mount(slot, assigned)
        self._screen.start_afresh = lambda: self._start_afresh(slot)
        report_unreadable(host.scope, "Your saved game", slot.unreadable)
        if save is None:
            host.page.open()
        else:
            (host.begin if new else host.follow)(save.session)
            host.page.play(save.session, save.pending, resumed=not new)
        self._screen.ready(honour_early_choice=save is None)

    def _start_afresh(self, slot: store.Slot[Save]) -> None:
        """The save is handed over as a file before it goes."""
        if save := slot.load():
            text = store.seal(slot.name, self._rules.schema, save.snapshot())
            device.download(f"{slot.name}.json", text, "application/json")
            slot.write(None)
        self._screen.reopen()

    def _watch(self, record: Record) -> None:
        try:
            replay = Replay(self._rules, record)
        except BadData as error:
            self._refuse(error, record)
            return
        root = self._screen.mount("message")
        root.find("h1").text("Opening the replay…")
        bar = root.find("progress")
        bar.show()

        def verify() -> Work[BadData | None]:
            try:
                for _ in replay.verify():
                    bar.set("value", f"{replay.position / (replay.length or 1):.2f}")
                    yield
            except BadData as error:
                return error
            return None

        def verified(error: BadData | None) -> None:
            if error:
                self._refuse(error, record)
            else:
                back_to = "class" if self._screen.came_from == "class" else self._rules.name
                Timeline(self._mount(None), replay, self._take_over, f"#/{back_to}")
                self._screen.ready()

        self._screen.scope.work(verify(), verified)

    def _take_over(self, session: AnySession) -> None:
        slot = save_slot(SHELF, self._rules, visiting=True)

        def go_on() -> None:
            session.retried = True
            slot.load()  # The question may have stood while another tab wrote.
            slot.write(Save(session).snapshot())
            window.history.pushState(None, "", f"#/{self._rules.name}/visit")
            self._screen.reopen()

        self._replace_visit(slot.load(), go_on)

    def _refuse(self, error: BadData, record: Record | None = None) -> None:
        root = self._screen.mount("message")
        if record and isinstance(error, OtherRules):
            root.find("h1").text("This game cannot be replayed here")
            whose = f"{record.player}’s" if record.player else "Its"
            root.find("p").text(f"{error} {whose} result, as the link records it: {record.summary}")
        else:
            root.find("h1").text("This link cannot be opened")
            root.find("p").text(str(error))
        root.find("[data-game]").set("href", f"#/{self._rules.name}")
        root.find(".shell-choices").show()
        self._screen.ready(name=self._rules.name)
