"""What a game's page is given, and what it gives back. The host does the saving and sharing."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import catalogue, class_codes, links, progress_summary, routes
from game.core.errors import BadData
from game.core.library import Origin, SaveId, SaveInfo
from game.core.routes import Route
from game.core.save_slot import SaveSlot
from game.core.session import AnySession
from game.core.stored import Format, Stored
from game.core.text import isolated, tr
from game.shell import data, notices
from game.shell.header import StepBack
from game.shell.screen import Screen

T = TypeVar("T")

WAITING = (Origin.TODAY, Origin.ASSIGNMENT)
"""A game of these origins does not start its clock before the player's first press."""
SAVE_EVERY_MS = 1000
SAVE_AFTER_MOVE_MS = 0


class GamePage(Protocol):
    """A game's main screen. Its description's `page` makes one from a Host, on a fresh copy of its HTML.

    The host then calls `open` or `play` once, or else `watch` any number of times.
    """

    def open(self, place: str) -> None:
        """Show one of the game's `places`. An empty place means its first screen."""

    def play(self, session: AnySession, pending: Any, resumed: bool) -> None:
        """Show this game and let the player go on with it. The host already saves it. It may be finished.

        `resumed` is true for a save or a replay that was taken over, and a timed game then starts paused.
        It is false for a new game. `pending` is the plain data of what `pending()`
        returned, or None: read it with `codec.read`, and drop it if it does not fit.
        """

    def watch(self, session: AnySession, events: list[Any], blend: float, jumped: bool) -> None:
        """Show a replay's position. Run no bots, take no orders and store nothing.

        Called on every frame while a timed replay plays, with `blend` toward the next tick, so
        return early if nothing is new. `jumped` follows a seek: drop effects. The session object
        may differ from call to call.
        """

    def pending(self) -> object:
        """Return whatever a save must restore beside the state, in a form that `codec` can write."""

    def pause(self) -> None:
        """Stop the clock, if one runs: a dialog is opening over the game."""


class ChallengeInPlay(Protocol):
    """The daily challenge that is being played on a game's main screen. Today supplies it.

    A page finds it as `host.challenge`, which is None in any other game. A page may ignore it, since the
    host reports every save to it, and sends the Share button to it.
    """

    title: str
    starts_paused: bool
    has_replay: bool
    """Whether a friend has sent a replay of their try."""

    def verdict(self, session: AnySession) -> str:
        """Returns the lines to show when the game ends, which compare it with par and with a friend."""

    def share(self) -> None: ...
    def watch_friend(self) -> None: ...
    def leave(self) -> None: ...

    def follow(self, session: AnySession, id: str) -> None:
        """The host calls this when a try begins and whenever it is saved."""

    def close(self) -> None:
        """The host calls this when the player turns to a game that is not the challenge."""


class Launch(Protocol):
    def __call__(
        self, session: AnySession, pending: Any = None, origin: Origin | None = None, waits: bool = False
    ) -> None:
        """Leaves this screen for the game's own, with this game in play. `waits` sets `waits_for_press`."""


class LastGame(NamedTuple):
    address: str
    words: str
    """A few words that tell which game it is, such as "Daily challenge · Level 3"."""


class Host:
    """What the shell gives a game's screen: its root element, its scope, saving, sharing and addresses."""

    def __init__(self, screen: Screen, root: Element, slot: SaveSlot, launch: Launch, watching: bool) -> None:
        self.scope, self.root = screen.scope, root
        self.launch = launch
        self.watching = watching
        """Whether this is a replay. The root then has the class `watching`."""
        self.session: AnySession | None = slot.session
        self.replayed: AnySession | None = None
        """In a replay, the game at its end. Share sends this, wherever the replay stands."""
        self.result_link = ""
        """In the replay of a pupil's result, its link. Share passes that on with its name and its note."""
        self.page: GamePage | None = None
        self.challenge: ChallengeInPlay | None = None
        self.waits_for_press = False
        """Whether this is a challenge, daily or from a friend, whose clock waits for the first press."""
        self._screen, self._slot = screen, slot
        self._due: Scope | None = None
        self._way_back: StepBack | None = None
        screen.on_save += [self.flush, self._update_summary]
        screen.on_pause.append(self.pause)
        slot.on_split = self._report_split
        if self.session:
            self.session.on_change = self.changed
        root.toggle("watching", watching)
        screen.header.lead_back_to(self.address(catalogue.game(slot.rules.name).first_place))
        self.scope.actions(root, {"share": lambda _: self.share()})

    @property
    def origin(self) -> Origin:
        return self._slot.origin

    @property
    def invited(self) -> Any:
        """The set-up that a link fixed, or None. A restart should use it again."""
        return self._slot.fixed and self._slot.fixed.setup

    def begin(self, session: AnySession, origin: Origin | None = None) -> None:
        """Makes this the game in play, and saves it whenever it changes. The last one stays in My games."""
        self.flush()
        replaced = self._slot.begin(session, origin)
        self.session, session.on_change = session, self.changed
        self.waits_for_press = self._slot.origin in WAITING
        self.follow_challenge()
        show_game_address(self._slot)
        self.report_replaced(replaced)

    def last_game(self) -> LastGame | None:
        """Returns what Continue opens: the unfinished game that this person played last, of any origin."""
        self.flush()
        library, rules = data.LIBRARY, self._slot.rules
        for save_id in library.games_to_continue(rules.name):
            info = library.info(save_id)
            words = [isolated(info.title) or info.origin.label]
            if data.STORE.is_fetched([save_id.key]):
                with suppress(BadData):  # Opening it explains what is wrong.
                    words.append(catalogue.describe(library.load(rules, save_id).session)[0])
            return LastGame(save_id.address, " · ".join(filter(None, words)))
        return None

    def pause(self) -> None:
        if self.page:
            self.page.pause()

    def keep_too(self, session: AnySession, title: str = "") -> None:
        """Puts another game in My games, without playing it now."""
        self._slot.keep_too(session, title)

    def name_game(self, title: str) -> None:
        """Gives the game in play a title in My games."""
        if self._slot.save_id:
            data.LIBRARY.rename(self._slot.save_id, title)

    def end(self, keep_invitation: bool = False) -> None:
        """Closes the game in play. It stays in My games."""
        self.flush()
        save_id = self._slot.save_id
        self._slot.leave(keep_invitation)
        self.session = None
        self.follow_challenge()
        self.show_place(routes.read(address.fragment()).place)
        if save_id and data.STORE.has(save_id.key):
            self._say_where_it_went(notices.toast)

    def address(self, place: str = "", rest: str = "") -> str:
        """Returns the address of a place or mode. It includes the link, if the game came from one."""
        return game_route(self._slot)._replace(place=place, rest=rest).fragment

    def go(self, place: str = "", rest: str = "", replace: bool = False) -> None:
        """Opens that address on a fresh screen. With no place, that is the game in play."""
        self._screen.go(self.address(place, rest), replace)

    def open_save(self, save_id: SaveId) -> None:
        self._screen.go(save_id.address, False)

    def show_place(self, place: str, rest: str = "", push: bool = False) -> None:
        """Only changes the address, for a page that has turned to the place by itself."""
        address.show(self.address(place, rest), push)

    def show_location(self, here: str, back: StepBack | None = None) -> None:
        """Says in the header where the player is. `back` is the label and address of one step back."""
        self._screen.header.show(here, self._way_back or back)

    def lead_back(self, here: str, back: StepBack) -> None:
        """Sets the location of a replay or a daily challenge, whose step back the page cannot change."""
        self._way_back = back
        self.show_location(here)

    def changed(self) -> None:
        """Saves soon. Actions and ticks call this themselves; call it when `pending()` changes."""
        if self._due is None and not self.watching:
            wait = SAVE_EVERY_MS if self._slot.rules.tick_ms else SAVE_AFTER_MOVE_MS
            self._due = self.scope.after(wait, self.flush)

    def flush(self) -> None:
        if self._due:
            self._due.close()
            self._due = None
            self._slot.save(self.page and self.page.pending())
            self.follow_challenge()

    def _update_summary(self) -> None:
        """Stores the figures for the game's card on the home page, if its progress has changed."""
        game = catalogue.game(self._slot.rules.name)
        if game.progress:
            progress_summary.update(data.STORE, game.name, data.LIBRARY.pupil, game.progress)

    def follow_challenge(self) -> None:
        slot = self._slot
        if self.challenge and slot.origin is Origin.TODAY and slot.session and slot.save_id:
            self.challenge.follow(slot.session, slot.save_id.id)
        elif self.challenge:
            self.challenge.close()
            self.challenge = self._way_back = None
            self.show_location(catalogue.game(slot.rules.name).short_title())

    def stored(self, form: Format[T], changed: Callable[[], object] = lambda: None) -> Stored[T]:
        """Returns the value of who is playing. It follows other tabs, and then calls `changed`."""
        return data.stored(self.scope, form, changed)

    def share(self, session: AnySession | None = None, result_only: bool = False) -> None:
        """Opens the dialog with the game's links. Any `data-do="share"` button does this too."""
        from game.shell.sharing import open_result_dialog, open_share_dialog

        if self.challenge and self.page and self.session and not session:
            if not self.session.finished:
                self.page.pause()
            self.challenge.share()
        elif self.replayed and self.result_link:
            self.pause()
            open_result_dialog(self.scope, self.replayed, self.result_link)
        elif game := session or self.replayed or self.session:
            self.pause()
            save_id = self._slot.save_id
            info = data.LIBRARY.info(save_id) if save_id and game is self._slot.session else SaveInfo()
            open_share_dialog(self.scope, game, info, result_only, lambda: self.mark_sent(game), self._answer)

    def _answer(self, answer: str) -> None:
        if self._slot.save_id:
            data.LIBRARY.write_answer(self._slot.save_id, answer)

    def mark_sent(self, session: AnySession) -> None:
        """Records that the game's result has been copied or downloaded."""
        self.flush()
        if self._slot.save_id and session is self._slot.session:
            data.LIBRARY.mark_sent(self._slot.save_id)

    def report_replaced(self, replaced: SaveId | None) -> None:
        if replaced:  # Going on from a finished game is too usual to cover the next one with words.
            self._say_where_it_went(
                notices.announce if data.LIBRARY.info(replaced).finished else notices.toast
            )

    def _report_split(self, theirs: SaveId) -> None:
        text = tr("Another tab has saved this game too, so you are now playing a copy. Both are in My games.")
        there = theirs.address
        notices.notice(
            self.scope, text, {tr("Open the other tab’s game"): lambda: self._screen.go(there, replace=True)}
        )

    def _say_where_it_went(self, say: Callable[[str], None]) -> None:
        self._screen.header.highlight_my_games()
        data.STORE.when_saved(lambda: say(tr("Your last game is kept in My games.")))


def game_route(slot: SaveSlot) -> Route:
    """The address at which a reload finds the slot's game."""
    game = slot.rules.name
    if fixed := slot.fixed:
        if fixed.challenge:
            return Route(game, routes.TODAY, fixed.challenge)
        link = links.invitation(slot.rules, fixed.setup, fixed.origin is Origin.ASSIGNMENT, fixed.title)
        return routes.read(class_codes.with_note(links.fragment(link), fixed.note))
    return Route(game, routes.VISIT if slot.origin is Origin.FORK else "")


def assignment_key(slot: SaveSlot) -> str:
    return game_route(slot).token


def show_game_address(slot: SaveSlot) -> None:
    """Shows the game's address, so that Back leads to the mode or replay from which it was begun."""
    here = routes.read(address.fragment())
    address.show(game_route(slot).fragment, push=bool(here.place) or here.kind == routes.REPLAY)
