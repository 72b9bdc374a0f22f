"""Who is at a shared computer. Only this tab remembers it, so the next pupil to open the link is asked."""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

from game.browser import address
from game.browser.dom import PAGE
from game.browser.language import back_to_fixed
from game.browser.scope import Scope
from game.core import names, owners, people
from game.core.stored import Format, Stored
from game.core.text import tr
from game.shell import dialogs, language
from game.shell.data import LIBRARY, STORE, TAB, on_clear


@dataclass
class SignIn:
    players: str = ""
    assignment: int = 0
    """A checksum of the assignment for which the name was given."""
    title: str = ""
    address: str = ""


_PUPIL = Format("pupil", SignIn)
_bar = PAGE.find("#shell").add_copy(PAGE.find("#pupil-bar"))
_name, _title = _bar.find("b"), _bar.find("bdi")


def install(app: Scope, go: Callable[[str], object], save: Callable[[], object]) -> None:
    def hand_on(_arg: str) -> None:
        save()
        assignment = Stored(TAB, _PUPIL).value.address
        sign_out()
        go(assignment or "#/")
        back_to_fixed()

    def follow_language() -> None:
        _bar.find("button").text(tr("Next pupil"))
        _show(Stored(TAB, _PUPIL).value)

    on_clear.append(sign_out)
    language.on_change.append(follow_language)
    app.actions(_bar, {"next-pupil": hand_on})
    _show(Stored(TAB, _PUPIL).value)


def sign_out() -> None:
    TAB.remove(_PUPIL.name)
    _show(SignIn())


def is_known(key: str) -> bool:
    pupil = Stored(TAB, _PUPIL).value
    return bool(pupil.players) and pupil.assignment == _checksum(key)


def identify(scope: Scope, key: str, title: str, pair: bool, then: Callable[[str], object]) -> None:
    """Asks "Who is playing?", unless this tab already has a name for the assignment with this `key`."""
    if is_known(key):
        then(LIBRARY.pupil)
        return
    opened, box = dialogs.open_copy(scope, PAGE.find("#who"))
    fields = box.all("input")[: 1 + pair]
    box.find(".who-title").text(title)
    box.find(".who-second").show(pair)
    # Translators: Labels a box for a pupil’s name. Blue is the one of a pair who has the blue stones.
    box.find(".who-first span").text(tr("Blue’s name") if pair else tr("Your name"))

    def start() -> None:
        given = [names.tidy(field.value) for field in fields]
        if "" in given:
            box.find("[role=alert]").text(tr("Type a first name, a nickname or a number."))
            fields[given.index("")].focus()
        elif len(set(map(names.key, given))) < len(given):
            box.find("[role=alert]").text(tr("The two names are the same. Add a letter or a number to one."))
        else:
            opened.close()
            sign_in(names.PAIR.join(given), key, title, address.fragment())
            then(LIBRARY.pupil)

    opened.on(box.find("form"), "submit", start, prevent=True)
    # There is nothing behind the question but a screen that takes no input yet.
    opened.on(box, "cancel", lambda: address.visit("#/"))


def sign_in(players: str, key: str, title: str, assignment_address: str) -> None:
    pupil = SignIn(players, _checksum(key), title, assignment_address)
    Stored(TAB, _PUPIL).take_in(pupil)
    owners.remember(STORE, players)
    _show(pupil)


def _checksum(key: str) -> int:
    return crc32(key.encode(errors="replace"))


def _show(pupil: SignIn) -> None:
    LIBRARY.pupil = pupil.players
    _bar.show(bool(pupil.players))
    _name.text(people.shown(pupil.players))
    _title.text(pupil.title)
