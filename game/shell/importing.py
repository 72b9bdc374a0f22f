"""Imports one file, and says whose work it was. It carries on if the player goes to another screen."""

from collections.abc import Callable

from game import GAMES
from game.browser.scope import Scope
from game.core import backup, catalogue, people
from game.core.errors import BadData
from game.core.known_players import KnownPlayers
from game.core.names import PAIR
from game.core.notation import listed, percent, sentences
from game.core.store import Store, Trouble
from game.core.stored import AnyFormat
from game.core.text import isolated, tr, tr_n
from game.core.work import Work
from game.shell import data, dialogs, notices, pupils
from game.shell.data import LIBRARY, STORE, TAB
from game.shell.screen import Screen

_REPORT_EVERY_MS = 1000
_MOST_NAMED = 5


class Import:
    """The games' code must have arrived."""

    def __init__(
        self,
        screen: Screen,
        name: str,
        file: bytes,
        say: Callable[[str, notices.Choices], object],
        changed: Callable[[], object],
    ) -> None:
        self._screen, self._name, self._say, self._changed = screen, isolated(name), say, changed
        self._scope = Scope(self._fail)
        self._done = 0.0
        """The share that is done. Reading the file is the first half, and storing it the second."""
        self._status, self._status_notice = "", self._scope.child()
        self._waiting: Scope | None = None
        self._opened_by = LIBRARY.pupil
        self._backup = backup.Backup()
        self._parts: list[backup.Backup] = []
        self._reports = self._scope.after(_REPORT_EVERY_MS, self._report)
        self._scope.work(self._read(file), lambda _: None)

    def _fail(self, error: Exception) -> None:
        self._scope.close()
        self._screen.fail(error)

    def _read(self, file: bytes) -> Work[None]:
        def note(share: float) -> None:
            self._done = share / 2

        rules = {game: catalogue.game(game).rules() for game in GAMES}
        try:
            self._backup = yield from backup.read(file, rules, catalogue.formats(), note)
        except BadData as error:
            self._scope.close()
            self._say(refusal(self._name, str(error)), {})
        else:
            self._ask_whose()

    def _ask(self, title: str, text: str, choices: notices.Choices) -> None:
        """Asks on the screen that is on show. Leaving that screen cancels the import."""
        asking = self._screen.scope.child()
        answers: list[bool] = []
        asking.on_close(lambda: None if answers else self._scope.close())
        self._reports.close()
        self._status_notice.close()

        def answer(action: Callable[[], object]) -> Callable[[], None]:
            def answered() -> None:
                answers.append(True)
                asking.close()
                self._reports = self._scope.after(_REPORT_EVERY_MS, self._report)
                self._scope.run(action)

            return answered

        cancel = {tr("Cancel"): asking.close}
        dialogs.ask(asking, title, text, cancel | {name: answer(one) for name, one in choices.items()})

    def _ask_whose(self) -> None:
        """Work without a name may be the pupil's own, from home, or someone else's. Only they know."""

        def take_as_own() -> None:
            self._backup.give_to(pupil)
            self._check_settings()

        self._backup.match_names(KnownPlayers(STORE))
        pupil = LIBRARY.pupil
        if pupil or self._opened_by:
            self._backup.leave_out_teachers_work()
        if pupil and any(not person.id for person in self._backup.people()):
            text = tr(
                "{file} has work with no name on it. If it is yours, it will be kept under the name {name}. "
                "If not, it will go to this computer’s own player.",
                file=self._name,
                name=people.shown(pupil),
            )
            choices = {tr("It is not mine"): self._check_settings, tr("It is mine"): take_as_own}
            self._ask(tr("Is this your work?"), text, choices)
        else:
            self._check_settings()

    def _check_settings(self) -> None:
        def fetched() -> None:
            self._parts = [*self._backup.parts()]
            if self._backup.replaces_settings(STORE):
                text = tr(
                    "The file’s settings will replace yours. Its games and progress will be added to yours."
                )
                self._ask(tr("Replace your data?"), text, {tr("Replace"): self._store_next})
            else:
                self._store_next()

        data.fetch(self._scope, self._backup.value_keys(STORE), fetched)

    def _store_next(self) -> None:
        """Stores one part at a time, so that each write is short, and a full disk stops it between parts."""
        if self._waiting:
            self._waiting.close()
        part = self._parts.pop(0)

        def fetched() -> None:
            part.restore(LIBRARY, _store_of)
            self._done += part.count / max(self._backup.count, 1) / 2
            self._waiting = waiting = self._scope.child()
            if not self._parts:
                self._changed()
                data.when_saved(waiting, lambda: TAB.when_saved(lambda: waiting.run(self._finish)))
            elif STORE.trouble is Trouble.BLOCKED:
                waiting.after(0, self._store_next)
            else:
                data.when_saved(waiting, lambda: waiting.after(0, self._store_next))

        data.fetch(self._scope, part.keys_to_fetch(LIBRARY), fetched)

    def _report(self) -> None:
        self._reports = self._scope.after(_REPORT_EVERY_MS, self._report)
        trouble = STORE.trouble or TAB.trouble
        if trouble is Trouble.FULL and self._waiting:
            status = tr(
                "{file} is not fully imported, because storage is full. Keep the file. "
                "The import continues when there is room.",
                file=self._name,
            )
        elif trouble and self._waiting:
            status = tr(
                "{file} cannot be saved, because this browser blocks storage. Keep the file.", file=self._name
            )
            if self._parts and not self._waiting.closed:  # Its games can still be played in this page.
                self._store_next()
        else:
            # Translators: {file} is a file’s name, and {share} a percentage.
            status = tr(
                "Importing {file}… {share}", file=self._name, share=percent(int(self._done * 10) * 10)
            )
        if status != self._status:
            self._status = status
            self._status_notice.close()
            self._status_notice = notices.notice(self._scope, status)
            if trouble:
                self._changed()

    def _finish(self) -> None:
        self._scope.close()
        read, choices = self._backup, {}
        total = read.count + len(read.skipped)
        said = [tr_n("Imported {done} of {n} item.", "Imported {done} of {n} items.", total, done=read.count)]
        said.append(self._where_it_went())
        said += [
            # Translators: {key} is an item’s name in the file, and {reason} a whole sentence.
            tr("Left out {key}: {reason}", key=isolated(key[:80]), reason=why)
            for key, why in read.skipped[:_MOST_NAMED]
        ]
        if more := len(read.skipped[_MOST_NAMED:]):
            said.append(tr_n("{n} more item was left out.", "{n} more items were left out.", more))
        pupil = read.only_pupil()
        if pupil and people.key_ending(pupil) != people.key_ending(LIBRARY.pupil):
            choices[tr("Sign in as {name}", name=people.shown(pupil))] = lambda: pupils.sign_in(pupil)
        self._say(sentences(said), choices)

    def _where_it_went(self) -> str:
        everyone = self._backup.people()
        names = [person.name for person in everyone if person.id and not person.pupil]
        signed = self._backup.only_pupil() or PAIR.join(person.pupil for person in everyone if person.pupil)
        names += sorted({isolated(name) for name in people.names_of(signed).split(PAIR) if name})
        said = []
        if any(not person.id for person in everyone) and (names or LIBRARY.pupil):
            said.append(tr("Work without a name went to this computer’s own player."))
        if len(names) > _MOST_NAMED:
            said.append(
                tr_n(
                    "{n} pupil’s work is under their name.",
                    "{n} pupils’ work is under their names.",
                    len(names),
                )
            )
        elif names:
            # Translators: {names} is one pupil’s name, or a list of names.
            said.append(tr("Work was stored for {names}.", names=listed(names)))
        return sentences(said)


def refusal(name: str, reason: str) -> str:
    # Translators: {file} is a file’s name, and {reason} a whole sentence.
    return tr("{file} was not imported. {reason}", file=isolated(name), reason=reason)


def _store_of(form: AnyFormat) -> Store:
    for section in catalogue.sections():
        if section.store_of and form.name.startswith(f"{section.route}."):
            return section.store_of()(form)
    return STORE
