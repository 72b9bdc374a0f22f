"""Who is playing at a shared computer. Only this tab remembers it, so a new tab has nobody signed in.

The screen is saved and closed before the person changes, so nothing on it can be stored for the next one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

from game.browser import address, header
from game.browser.dom import PAGE
from game.browser.language import back_to_fixed
from game.browser.scope import Scope
from game.browser.storage import WebStorage
from game.core import class_codes, names, owners, people, routes
from game.core.stored import Format, Stored
from game.core.text import isolated, tr
from game.shell import data, language, notices
from game.shell.data import LIBRARY, STORE, TAB
from game.shell.screen import Screen
from game.shell.who_dialog import Asking, WhoDialog


@dataclass
class SignIn:
    players: str = ""
    assignment: int = 0
    """A checksum of the assignment for which the name was given, if there is one."""
    title: str = ""
    address: str = ""


_PUPIL = Format("pupil", SignIn)
_app: Scope
_screen: Screen


def install(app: Scope, screen: Screen) -> None:
    global _app, _screen
    _app, _screen = app, screen
    data.on_clear.append(_sign_out_if_cleared)
    data.follow(app, lambda keys: _sign_out_if_cleared() if _name_key() in keys else None)
    data.on_change_of_person.append(notices.forget_said)
    language.on_change.append(_show_player)
    app.actions(PAGE, {"choose-player": lambda _: choose(), "next-pupil": lambda _: _hand_on()})
    # The browser can keep a page that was left, and show it again after someone else has signed in.
    address.reload_on_return(
        app, lambda: WebStorage(this_tab_only=True).get(_PUPIL.name) != TAB.get(_PUPIL.name)
    )
    _use(_signed_in())


def choose() -> None:
    """Asks "Who is playing?" without an assignment. The header's button calls this."""
    _screen.pause()
    dialog = WhoDialog(_app, None, _switch_to)
    opened, box = dialog.scope, dialog.box

    def leave(_arg: str) -> None:
        opened.close()
        _switch_to("")

    box.find("[data-do=sign-out]").show(bool(LIBRARY.pupil))
    opened.actions(box, {"sign-out": leave})
    address.on_change(opened, opened.close)


def _switch_to(players: str) -> None:
    """Signs in or out from the header, and says so, since every Continue changes with the person."""
    sign_in(players)
    if players:
        name = isolated(people.shown(players))
        notices.toast(tr("You now see the games of {name}. Everyone else’s games are kept.", name=name))
    else:
        notices.toast(tr("You now see this computer’s own games. Everyone else’s games are kept."))


def sign_in(players: str) -> None:
    """Opens this assignment or part of the site for that person, without the rest of the address."""
    if people.key_ending(players) == people.key_ending(LIBRARY.pupil):
        return
    here, assignment = routes.read(address.fragment()), _signed_in().address
    stays = players and assignment and here.fragment.startswith(routes.read(assignment).fragment)
    _become(SignIn(players))
    _screen.go(assignment if stays else routes.Route(here.screen).fragment, replace=True)


def sign_out() -> None:
    """Goes back to the computer's own player."""
    sign_in("")


def is_known(key: str) -> bool:
    pupil = _signed_in()
    return bool(pupil.players) and pupil.assignment == _checksum(key)


def identify(scope: Scope, token: str, title: str, pair: bool, then: Callable[[str], object]) -> None:
    """Calls `then` with the name that this tab has for the assignment with this token, or else asks."""
    if is_known(token):
        then(people.names_of(LIBRARY.pupil))
    else:
        ask_for_name(scope, token, title, pair)


def ask_for_name(
    scope: Scope, token: str, title: str, pair: bool, seated: Callable[[str], str] = lambda players: players
) -> None:
    """Asks "Who is playing?" for the assignment with this token, and then opens the address again.

    A code is never filled in, or the next pupil could change only the name and work under it.
    """

    def start(players: str) -> None:
        begin_assignment(seated(players), token, title, address.fragment())
        _screen.reopen()

    dialog = WhoDialog(scope, Asking(title, class_codes.note_of(token).class_id, pair), start)
    known = people.names_of(LIBRARY.pupil).split(names.PAIR)
    if len(known) <= len(dialog.name_fields):
        for field, name in zip(dialog.name_fields, known, strict=False):
            field.value = name
    # There is nothing behind the question but a screen that takes no input yet.
    dialog.scope.on(dialog.box, "cancel", lambda: address.visit("#/"))


def begin_assignment(players: str, key: str, title: str, assignment_address: str) -> None:
    """Signs in for an assignment. That may close the screen, so the caller must open one."""
    _become(SignIn(players, _checksum(key), title, assignment_address))


def claim_address() -> bool:
    """Makes this entry of the tab's history belong to who is playing. Returns False if a page was withheld.

    An address can hold a person's work, so another person's is replaced. With nobody signed in, it is
    replaced by their assignment, which asks for a name.
    """
    owner = address.owner()
    if owner is None or owner.person == people.key_ending(LIBRARY.pupil):
        address.stamp()
        return True
    was_home = not routes.read(address.fragment()).screen
    assignment = "" if LIBRARY.pupil else owner.assignment
    address.show(assignment or "#/")
    return was_home or bool(assignment)


def _hand_on() -> None:
    assignment = _signed_in().address
    _become(SignIn())
    _screen.go(assignment or "#/", replace=True)
    if not assignment:
        choose()
    back_to_fixed()


def _sign_out_if_cleared() -> None:
    if not STORE.has(_name_key()):
        sign_out()


def _name_key() -> str:
    return owners.NAME.of(LIBRARY.pupil).name


def _become(pupil: SignIn) -> None:
    is_another = people.key_ending(pupil.players) != people.key_ending(LIBRARY.pupil)
    if is_another:
        _screen.close()
        language.forget()
    if pupil.players:
        Stored(TAB, _PUPIL).take_in(pupil)
    else:
        TAB.remove(_PUPIL.name)
    _use(pupil)
    address.stamp()
    if is_another:
        for forget in data.on_change_of_person:
            forget()


def _use(pupil: SignIn) -> None:
    LIBRARY.pupil = pupil.players
    owners.remember(STORE, pupil.players)
    address.stamp_with(address.HistoryOwner(people.key_ending(pupil.players), pupil.address))
    _show_player()


def _show_player() -> None:
    pupil = _signed_in()
    header.show_player(people.shown(pupil.players) if pupil.players else "", pupil.title)


def _signed_in() -> SignIn:
    return Stored(TAB, _PUPIL).value


def _checksum(key: str) -> int:
    return crc32(key.encode(errors="replace"))
