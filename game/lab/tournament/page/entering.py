"""The ways to add bots to a tournament: files, pasted hand-ins, the built-in rivals and My bots."""

from dataclasses import replace

from game.balls.content.rivals import RIVALS
from game.browser import device
from game.browser.dom import Element, Rows
from game.browser.reading import browser_codecs
from game.browser.scope import Scope
from game.core.errors import BadData
from game.core.text import isolated, tr
from game.lab import hand_ins, saving
from game.lab.progress import BOTS, Entrant, Tournament
from game.lab.tournament import entries, words
from game.lab.tournament.page.organizer import Organizer
from game.shell import data, dialogs, language

_GATHER_MS = 100
"""Files arrive one by one, and are stored together after this long."""


class EntryPanel:
    def __init__(self, scope: Scope, root: Element, organizer: Organizer) -> None:
        self._scope, self._organizer = scope, organizer
        self._problems = root.find(".tournament-problems")
        self._arrived: list[Entrant] = []
        self._refused: list[str] = []
        self._gathering: Scope | None = None
        self._paste = paste = dialogs.Dialog(scope, root.find(".tournament-paste"))
        self._pasted = paste.box.find("textarea")
        self._pasted.value = language.carry(scope, "hand-ins", lambda: self._pasted.value) or ""
        self._pick = dialogs.Dialog(scope, root.find(".tournament-pick"))
        self._choices = Rows(
            self._pick.box.find("div"), lambda parent: (parent.add("button", "shell-button"),)
        )
        self._offered: list[Entrant] = []
        device.on_files(scope, root.find("[type=file]"), root, self._read_file, self._refuse_file)
        scope.actions(
            root,
            {
                "paste": lambda _: paste.open(),
                "add-pasted": lambda _: self._read_pasted(),
                "pick": lambda _: self._offer(),
                "switch": lambda index: self._switch(self._offered[int(index)]),
            },
        )

    def clear_problems(self) -> None:
        self._problems.clear()

    def _read_file(self, name: str, content: bytes) -> None:
        if tokens := entries.tokens_in_file(name, content):
            self._read_hand_ins(tokens, name)
            return
        try:
            with browser_codecs():
                self._arrived += entries.read_file(name, content)
        except BadData as error:
            self._refuse_file(name, str(error))
        self._gather()

    def _read_pasted(self) -> None:
        tokens = hand_ins.tokens_in(self._pasted.value)
        self._paste.box.find("[role=alert]").text(
            "" if tokens else tr("That holds no hand-in from the Bot Lab.")
        )
        if tokens:
            self._read_hand_ins(tokens, "")
            self._pasted.value = self._pasted.value if self._refused else ""
            self._paste.close()

    def _read_hand_ins(self, tokens: list[str], file: str) -> None:
        for number, token in enumerate(tokens, 1):
            try:
                self._arrived.append(entries.handed_in(token))
            except BadData as error:
                link = tr("Link {number}", number=number)
                self._refused.append(_not_added(f"{file} · {link}" if file else link, str(error)))
        self._gather()

    def _refuse_file(self, name: str, reason: str) -> None:
        self._refused.append(tr("{file} was not opened. {reason}", file=isolated(name), reason=reason))
        self._gather()

    def _gather(self) -> None:
        if self._gathering:
            self._gathering.close()
        self._gathering = self._scope.after(_GATHER_MS, self._enter)

    def _enter(self) -> None:
        arrived, problems = sorted(self._arrived, key=lambda one: one.name), self._refused
        self._arrived, self._refused = [], []

        def enter(tournament: Tournament, refused: list[str]) -> None:
            for entrant in arrived:
                try:
                    if entries.has(tournament, entrant):
                        raise BadData(tr("It is in the tournament already."))
                    entries.enter(tournament, entrant)
                except BadData as error:
                    refused.append(_not_added(entrant.name, str(error)))

        # The change is made again if another tab wrote first, so the problems come from a trial on a copy.
        tournament = self._organizer.tournament
        enter(replace(tournament, entrants=[*tournament.entrants]), problems)
        if arrived:
            self._organizer.change(lambda stored: enter(stored, []))
        self._problems.clear()
        for problem in problems:
            self._problems.add("li", text=problem)

    def _offer(self) -> None:
        mine = data.stored(reading := self._scope.child(), BOTS).value.bots or [saving.new_bot()]
        reading.close()
        self._offered = [*map(entries.rival, RIVALS), *(Entrant(bot.name, bot.code) for bot in mine)]
        self._show_choices()
        self._pick.open()

    def _show_choices(self) -> None:
        for index, (button,) in enumerate(self._choices.resize(len(self._offered))):
            button.text(words.name(self._offered[index]))
            button.set("data-do", "switch")
            button.set("data-arg", str(index))
            button.set("translate", "no")
            button.set("aria-pressed", entries.has(self._organizer.tournament, self._offered[index]))

    def _switch(self, entrant: Entrant) -> None:
        if entries.has(self._organizer.tournament, entrant):
            self._organizer.change(lambda tournament: entries.withdraw(tournament, entrant))
        else:
            self._arrived.append(entrant)
            self._enter()
        self._show_choices()
        if self._problems.all("li"):
            self._pick.close()


def _not_added(name: str, reason: str) -> str:
    # Translators: {name} is a bot or a link, and {reason} a whole sentence.
    return tr("{name} was not added. {reason}", name=isolated(name), reason=reason)
