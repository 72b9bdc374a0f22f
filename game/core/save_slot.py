"""Which game an address opens, what a new game's origin is, and how the game in play is saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import owners, people, saves, setups
from game.core.class_codes import ClassNote
from game.core.errors import BadData
from game.core.library import Library, Origin, SaveId, SaveInfo, setup_checksum
from game.core.migrations import fixed_saves
from game.core.rules import AnyRules
from game.core.saves import Save
from game.core.session import AnySession
from game.core.store import Unreadable


class FixedSetup(NamedTuple):
    """A set-up that came from a link, and that a restart must keep."""

    setup: Any
    origin: Origin
    title: str = ""
    challenge: str = ""
    """The token of a daily challenge."""
    note: ClassNote = ClassNote()
    """An assignment's class and question."""


def _as_set(note: ClassNote) -> ClassNote:
    """Returns the part of a note that the teacher set."""
    return ClassNote(note.class_id, question=note.question)


class SaveSlot:
    """Opens one game's saves from the library, and saves the one that this tab is playing."""

    def __init__(self, library: Library, rules: AnyRules) -> None:
        self.library, self.rules = library, rules
        self.fixed: FixedSetup | None = None
        self.origin = Origin.OWN
        self.save_id: SaveId | None = None
        self.session: AnySession | None = None
        left = fixed_saves.move_to_library(library, rules)  # These are the computer's own player's.
        self.unreadable: list[Unreadable] = [] if library.pupil else left
        self.on_split: Callable[[SaveId], object] = lambda _theirs: None
        """Called when another tab has played the same save further, so this tab has switched to a copy."""
        self._seen: str | None = None
        self._pupil = library.pupil

    def keys_to_fetch(self) -> list[str]:
        """Returns the keys of the saves that `resume` or `accept` may read, or that Continue describes."""
        if self.fixed:
            return [save_id.key for save_id in self._begun_from(self.fixed)]
        game = self.rules.name
        return [
            one.key for one in (*self.library.visible(game, open=True), *self.library.games_to_continue(game))
        ]

    def resume(self, visiting: bool) -> Save | None:
        save_id = self.library.open_game(self.rules.name, visiting)
        return self.load(save_id) if save_id else None

    def accept(self, fixed: FixedSetup) -> Save | None:
        """Returns the game that was begun from this link, unless it was finished and closed."""
        self.fixed, self.origin = fixed, fixed.origin
        for save_id, info in self._begun_from(fixed).items():
            if info.finished and not info.open:
                return None
            players = people.seated_as(self.library.pupil, info.pupil)
            if info.pupil != players and fixed.origin is Origin.ASSIGNMENT:
                # It was begun with no name, or with another spelling.
                self.library.put_info(save_id, replace(info, pupil=players))
            return self.load(save_id)
        return None

    def seated(self, players: str) -> str:
        """Returns a pair in the order that they have in the game that the link resumes, if there is one."""
        for info in (self._begun_from(self.fixed, players) if self.fixed else {}).values():
            if info.open or not info.finished:
                return people.seated_as(players, info.pupil)
        return players

    def _begun_from(self, fixed: FixedSetup, players: str = "") -> dict[SaveId, SaveInfo]:
        """Returns the latest game from the link that is these players', or else that of who is playing."""
        library, game, text = self.library, self.rules.name, setups.pack(fixed.setup)
        if fixed.challenge:
            found = library.infos(game, challenge=fixed.challenge)
        else:
            found = library.infos(game, setup=setup_checksum(text))
            found |= library.infos(game, setup=setup_checksum(self.rules.former_setup_text(text)))
        for save_id, info in found.items():
            if (info.origin, info.title, _as_set(info.note)) == (fixed.origin, fixed.title, fixed.note) and (
                people.can_see(players or library.pupil, info.pupil) or fixed_saves.awaits_a_name(info)
            ):
                return {save_id: info}
        return {}

    def _new_info(self) -> SaveInfo:
        title, challenge = (self.fixed.title, self.fixed.challenge) if self.fixed else ("", "")
        return SaveInfo(
            self.origin, title=title, pupil=self._pupil, challenge=challenge, note=self._new_note()
        )

    def _new_note(self) -> ClassNote:
        """Another try at an assignment keeps the answer and the sign-in of the try before."""
        if not self.fixed or self.fixed.origin is not Origin.ASSIGNMENT:
            return ClassNote()
        note = next((info.note for info in self._begun_from(self.fixed).values()), self.fixed.note)
        return replace(note, sign_in=note.sign_in or owners.sign_in_of(self.library.store, self._pupil))

    def load(self, save_id: SaveId) -> Save | None:
        """Makes that save the game in play. Returns None if it is unreadable, and leaves it stored."""
        text = self.library.store.get(save_id.key) or ""
        try:
            save = saves.unsealed(self.rules, text)
        except BadData as error:
            self.unreadable.append(Unreadable(save_id.key, text, str(error)))
            return None
        info = self.library.info(save_id)
        self._pupil = info.pupil
        self._use(save_id, save.session, info.origin, text, info)
        self.library.make_open(save_id, info.describing(save, text))
        return save

    def begin(
        self, session: AnySession, origin: Origin | None = None, pending: object = None
    ) -> SaveId | None:
        """Makes a new game the one in play. Returns the played game that it replaces, if any."""
        save_id, self._pupil = self.library.new_id(self.rules.name), self.library.pupil
        self._use(save_id, session, origin or self._origin_of(session), None, self._new_info())
        replaced = self.library.make_open(save_id, self._new_info())
        self.save(pending)
        return replaced

    def keep_too(self, session: AnySession, title: str = "") -> None:
        """Puts a game in the library without playing it now."""
        library, save = self.library, Save(session)
        text = save.sealed()
        info = SaveInfo(Origin.FORK, library.now(), library.now(), title=title, pupil=library.pupil)
        save_id = SaveId.for_text(self.rules.name, library.pupil + text)
        if not library.store.has(save_id.key):
            library.add(save_id, replace(info.describing(save, text), played=True), text)

    def leave(self, keep_invitation: bool = False) -> None:
        if self.save_id:
            self.library.close(self.save_id)
        self.save_id = self.session = None
        if not (keep_invitation and self.fixed):
            self.fixed, self.origin = None, Origin.OWN

    def save(self, pending: object) -> None:
        if self.save_id and self.session:
            save = Save(self.session, pending)
            self._write(save, save.sealed())

    def _write(self, save: Save, text: str) -> None:
        library = self.library
        assert self.save_id
        if (stored := library.store.get(self.save_id.key)) == text:
            self._seen = text
            return
        if stored not in (self._seen, None):
            self._split()
        save_id = self.save_id
        info = library.info(save_id)
        if not library.store.has(
            save_id.info_key
        ):  # It was deleted in another tab, but is still being played.
            info = replace(self._new_info(), order=library.now(), open=True)
        info = replace(info.describing(save, text), date=library.now())

        def rescue() -> None:
            if self.save_id == save_id:
                self._write(save, text)
            else:
                library.take_in(save_id, replace(info, open=False), text)

        self._seen = text
        library.put_save(save_id, info, text, rescue)

    def _split(self) -> None:
        assert self.save_id
        theirs, self.save_id, self._seen = self.save_id, self.library.new_id(self.rules.name), None
        self.library.make_open(self.save_id, self._new_info())
        self.on_split(theirs)

    def _use(
        self, save_id: SaveId, session: AnySession, origin: Origin, text: str | None, info: SaveInfo
    ) -> None:
        self.save_id, self.session, self.origin, self._seen = save_id, session, origin, text
        linked = origin in (Origin.LINK, Origin.ASSIGNMENT, Origin.TODAY)
        fixed = FixedSetup(session.setup, origin, info.title, info.challenge, _as_set(info.note))
        self.fixed = fixed if linked else None

    def _origin_of(self, session: AnySession) -> Origin:
        if self.fixed and session.setup == self.fixed.setup:
            return self.fixed.origin
        return Origin.FORK if session.retried and self.origin is Origin.FORK else Origin.OWN
