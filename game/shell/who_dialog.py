"""The dialog "Who is playing?", which turns typed names and codes into players."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import class_codes, names, people
from game.core.known_players import KnownPlayers
from game.core.text import tr
from game.shell import dialogs
from game.shell.data import STORE


class Asking(NamedTuple):
    """The assignment for which the dialog asks."""

    title: str
    class_id: str
    pair: bool


class _Refused(Exception):
    def __init__(self, field: Element, reason: str) -> None:
        self.field, self.reason = field, reason


class WhoDialog:
    """Closes and calls `then` with the players. With no `assignment`, a code must have been used here."""

    def __init__(self, scope: Scope, assignment: Asking | None, then: Callable[[str], object]) -> None:
        self.scope, self.box = scope, box = dialogs.open_copy(scope, PAGE.find("#who"))
        title, self._class_id, pair = assignment or ("", "", False)
        self._then = then
        if not assignment:
            unused = ".who-assigned, .who-named, .who-class, .language"
        else:
            unused = ".who-any, " + (".who-named" if self._class_id else ".who-class, .who-code")
        for part in box.all(unused + ("" if pair else ", .who-second")):
            part.remove()
        self.name_fields, self._code_fields = box.all(".who-name input"), box.all(".who-code input")
        self._alert = box.find("[role=alert]")
        box.find(".who-title").text(title)
        if pair:
            # Translators: Labels a box for a pupil’s name. Blue is the one of a pair who has the blue stones.
            box.find(".who-name span").text(tr("Blue’s name"))
        if pair and self._class_id:
            box.find(".who-code span").text(tr("Blue’s code"))
        elif not assignment:
            box.find(".who-code span").text(tr("Your code, if you have one"))
        for field in self._code_fields:
            scope.on(field, "input", partial(self._check_as_typed, field))
        scope.on(box.find("form"), "submit", partial(self._start, bool(self._class_id)), prevent=True)
        scope.actions(box, {"no-code": self._start_without_code})

    def _check_as_typed(self, field: Element) -> None:
        self._alert.text("")
        field.set("aria-invalid", None)
        typed = class_codes.tidy(field.value).replace("-", "")
        if self._class_id and len(typed) >= class_codes.CODE_LENGTH:
            try:
                self._code_in(field, needed=False)
            except _Refused as refused:
                self._refuse(refused)

    def _start_without_code(self, _arg: str) -> None:
        """One of a pair may have a code all the same."""
        if len(self._code_fields) == 1:
            self._code_fields[0].value = ""
        self._start(needs_codes=False)

    def _start(self, needs_codes: bool) -> None:
        known = KnownPlayers(STORE)
        try:
            players = [self._player(seat, needs_codes, known) for seat in range(len(self.name_fields))]
            self._check_apart(players)
        except _Refused as refused:
            self._refuse(refused)
        else:
            self._settle([], players, known)

    def _player(self, seat: int, needs_code: bool, known: KnownPlayers) -> str:
        """Returns a player with a code, or else just the typed name."""
        name, class_id = names.tidy(self.name_fields[seat].value), self._class_id
        code = self._code_in(self._code_fields[seat], needs_code) if self._code_fields else ""
        if code and not class_id:
            if not (found := known.by_code(code)):
                reason = tr(
                    "Nobody has used that code on this computer. Check it, or open your teacher’s link first."
                )
                raise _Refused(self._code_fields[seat], reason)
            name, class_id = name or people.names_of(found), people.class_and_code(found)[0]
        if not name:
            raise _Refused(self.name_fields[seat], tr("Type a first name, a nickname or a number."))
        return people.with_code(name, class_id, code) if code else name

    def _code_in(self, field: Element, needed: bool) -> str:
        code = class_codes.tidy(field.value)
        if not code and needed:
            raise _Refused(field, tr("Type the code from your teacher, or press “I have no code”."))
        if code and len(code.replace("-", "")) != class_codes.CODE_LENGTH:
            raise _Refused(field, tr("A code has six letters and numbers. Check yours."))
        if code and self._class_id and class_codes.number_of(self._class_id, code) is None:
            raise _Refused(field, tr("That is not a code of this class. Check each letter and number."))
        return code

    def _check_apart(self, players: list[str]) -> None:
        codes = [people.class_and_code(player)[1] for player in players]
        if len({code or names.exact_key(one) for code, one in zip(codes, players, strict=True)}) == len(
            codes
        ):
            return
        if codes[0]:
            raise _Refused(self._code_fields[1], tr("The two codes are the same. Each of you has your own."))
        raise _Refused(
            self.name_fields[1], tr("The two names are the same. Add a letter or a number to one.")
        )

    def _refuse(self, refused: _Refused) -> None:
        self._alert.text(refused.reason)
        refused.field.set("aria-invalid", "true" if refused.field in self._code_fields else None)
        refused.field.focus()
        self._alert.reveal()

    def _settle(self, settled: list[str], waiting: list[str], known: KnownPlayers) -> None:
        """Finds whom each name stands for. Only the pupil knows if a name with other accents is theirs."""
        if not waiting:
            self.scope.close()
            self._then(names.PAIR.join(settled))
            return
        typed, *others = waiting

        def go_on(player: str) -> None:
            self._settle([*settled, player], others, known)

        player, maybe = (typed, "") if people.class_and_code(typed)[1] else known.by_name(typed)
        if people.key_ending(player) in map(people.key_ending, settled):  # A pair such as Zoë and Zoe.
            player, maybe = people.with_accents(typed), ""
        if not maybe or people.key_ending(maybe) in map(people.key_ending, [*settled, *others]):
            go_on(player)
            return
        text = tr(
            "You typed {typed}. This computer has work under the name {stored}.",
            typed=people.shown(typed),
            stored=people.shown(maybe),
        )
        choices: dict[str, Callable[[], object]] = {
            tr("Cancel"): lambda: None,
            tr("It is not mine"): lambda: go_on(player),
            tr("It is mine"): lambda: go_on(typed),
        }
        dialogs.ask(self.scope, tr("Is this your work?"), text, choices)
