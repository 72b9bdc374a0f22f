"""What a game's page is given, and what it gives back. The host does the saving and sharing."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.browser import device, shell
from game.browser.bridge import document, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.browser.sharing import open_share_dialog
from game.browser.storage import SHELF
from game.core.rules import AnyRules, Migrations
from game.core.saves import Save
from game.core.session import AnySession
from game.core.store import Conflict, Kept, Slot, Unreadable

T = TypeVar("T")

SAVE_EVERY_MS = 1000
SAVE_AFTER_MOVE_MS = 0


class GamePage(Protocol):
    """`game/<name>/page` exports one as `Page`, made with `Page(host)` on a fresh copy of its HTML.

    The host then calls `open` or `play` once, or else `watch` any number of times.
    """

    def open(self) -> None:
        """There is no game to take up: show the first screen."""

    def play(self, session: AnySession, pending: Any, resumed: bool) -> None:
        """Take up this game, which the host already saves. It may be finished.

        `resumed` is true for a save or a replay taken over, which start paused where time runs,
        and false for a new game from a set-up link. `pending` is the plain data of what `pending()`
        returned, or None: read it with `codec.read`, and drop it if it does not fit.
        """

    def watch(self, session: AnySession, events: list[Any], blend: float, jumped: bool) -> None:
        """Show a replay's position. Run no bots, take no orders and store nothing.

        Called on every frame while a timed replay plays, with `blend` toward the next tick, so
        return early if nothing is new. `jumped` follows a seek: drop effects. The session object
        may differ from call to call.
        """

    def pending(self) -> object:
        """Anything beyond the state that a save must bring back, for `codec`; or None."""

    def pause(self) -> None:
        """Stop the clock, if one runs: a dialog is opening over the game."""


class Host:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        rules: AnyRules,
        slot: Slot[Save] | None,
        reopen: Callable[[], None],
        assigned: Any = None,
    ) -> None:
        self.scope = scope
        self.root = root
        self.assigned = assigned
        """The set-up that a link fixed, or None. Restarting should keep to it."""
        self.watching = slot is None
        """Whether this is a replay. The root then has the class `watching`."""
        self.session: AnySession | None = None
        self.page: GamePage
        self._rules = rules
        self._slot = slot
        self._reopen = reopen
        self._due: Scope | None = None
        self._conflict: Scope | None = None
        root.toggle("watching", self.watching)
        scope.actions(root, {"share": lambda _: self.share()})
        # iOS has no beforeunload, and a hidden tab may be killed without another word.
        scope.listen(window, "pagehide", lambda _: self.flush())
        scope.listen(document, "visibilitychange", lambda _: self.flush())

    def begin(self, session: AnySession) -> None:
        """This is now the game in play: it is saved whenever it changes."""
        if session.setup != self.assigned:
            self._leave_assignment()
        self.follow(session)
        self.changed()

    def follow(self, session: AnySession) -> None:
        """As `begin`, for a game that is stored as it stands."""
        self.session = session
        session.on_change = self.changed

    def end(self) -> None:
        """No game is in play any more: its save is removed."""
        self._leave_assignment()
        self.session = None
        self.changed()

    def _leave_assignment(self) -> None:
        """The address stops being the link's, so that a reload resumes the game now in play."""
        if self.assigned is not None:
            self.assigned = None
            window.history.replaceState(None, "", f"#/{self._rules.name}/visit")

    def changed(self) -> None:
        """Saves soon. Actions and ticks call this themselves; call it when `pending()` changes."""
        if self._due is None and self._slot is not None:
            wait = SAVE_EVERY_MS if self._rules.tick_ms else SAVE_AFTER_MOVE_MS
            self._due = self.scope.after(wait, self.flush)

    def flush(self) -> None:
        if self._due is None or self._slot is None:
            return
        self._due.close()
        self._due = None
        game = self.session
        try:
            self._slot.write(game and Save(game, self.page.pending()).snapshot())
        except Conflict:
            self._report_conflict(self._slot)

    def keep(
        self, name: str, kind: type[T], schema: int = 1, migrations: Migrations | None = None
    ) -> Kept[T]:
        """The game's stored settings or progress."""
        kept = Kept(SHELF, f"{self._rules.name}.{name}", kind, schema, migrations)
        report_unreadable(self.scope, f"Your stored {name}", kept.slot.unreadable)
        return kept

    def share(self, session: AnySession | None = None, result_only: bool = False) -> None:
        """Opens the dialog with the game's links. Any `data-do="share"` button does this too."""
        if game := session or self.session:
            self.page.pause()
            open_share_dialog(self.scope, game, result_only)

    def _report_conflict(self, slot: Slot[Save]) -> None:
        if self._conflict and not self._conflict.closed:
            return

        def keep_this() -> None:
            shown.close()
            slot.load()
            self.changed()
            self.flush()

        self._conflict = shown = shell.notice(
            self.scope,
            "Another tab has saved this game, so this tab is not saving.",
            {"Keep this tab's game": keep_this, "Load the other": self._reopen},
        )


def report_unreadable(scope: Scope, what: str, unreadable: list[Unreadable]) -> None:
    def report(item: Unreadable) -> None:
        def delete() -> None:
            SHELF.remove(item.key)
            shown.close()

        shown = shell.notice(
            scope,
            f"{what} could not be opened. {item.reason} It is kept as it was, and you can play on.",
            {
                "Download it": lambda: device.download(f"{item.key}.json", item.text, "application/json"),
                "Delete it": lambda: shell.confirm(
                    shown, "Delete it?", "This is for good.", "Delete", delete
                ),
            },
        )

    for item in unreadable:
        report(item)
