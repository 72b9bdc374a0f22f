"""Which game an address opens, what a new game's origin is, and how the game in play is saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import links, saves
from game.core.errors import BadData
from game.core.library import Library, Origin, SaveId, SaveInfo, setup_checksum
from game.core.rules import AnyRules
from game.core.saves import Save
from game.core.session import AnySession
from game.core.store import Unreadable
from game.core.stored import keys_of


class FixedSetup(NamedTuple):
    """The set-up that a link fixed."""

    setup: Any
    origin: Origin
    title: str = ""
    challenge: str = ""
    """The token of a daily challenge."""


class SaveSlot:
    """One tab's place at one game: it opens games from the library, and saves the one in play."""

    def __init__(self, library: Library, rules: AnyRules) -> None:
        self.library, self.rules = library, rules
        self.invited: FixedSetup | None = None
        self.origin = Origin.OWN
        self.entry: SaveId | None = None
        self.session: AnySession | None = None
        self.unreadable: list[Unreadable] = take_in_slots(library, rules)
        self.on_split: Callable[[SaveId], object] = lambda _theirs: None
        """Another tab has played the same game on, so this tab's goes on as an entry of its own."""
        self._seen: str | None = None

    def resume(self, visiting: bool) -> Save | None:
        entry = self.library.open_game(self.rules.name, visiting)
        return self.take_up(entry) if entry else None

    def accept(self, invited: FixedSetup) -> Save | None:
        """The link's game so far, unless that was finished and left."""
        self.invited, self.origin = invited, invited.origin
        wanted = (invited.origin, setup_checksum(invited.setup), invited.title, invited.challenge)
        for entry, card in self.library.in_view(self.rules.name).items():
            if (card.origin, card.setup, card.title, card.challenge) == wanted and (
                card.pupil or card.open or not self._pupil
            ):
                if card.finished and not card.open:
                    return None
                if (
                    card.pupil != self._pupil
                ):  # Begun before assignments asked for a name, or spelt otherwise.
                    self.library.put_card(entry, replace(card, pupil=self._pupil))
                return self.take_up(entry)
        return None

    @property
    def _pupil(self) -> str:
        return self.library.pupil if self.origin is Origin.ASSIGNMENT else ""

    def _new_card(self) -> SaveInfo:
        title, challenge = (self.invited.title, self.invited.challenge) if self.invited else ("", "")
        return SaveInfo(self.origin, title=title, pupil=self._pupil, challenge=challenge)

    def take_up(self, entry: SaveId) -> Save | None:
        """None if it cannot be read; it then stays as it is."""
        text = self.library.store.get(entry.key) or ""
        try:
            save = saves.unsealed(self.rules, text)
        except BadData as error:
            self.unreadable.append(Unreadable(entry.key, text, str(error)))
            return None
        card = self.library.card(entry)
        self._sit(entry, save.session, card.origin, text, card)
        _open(self.library, entry, card.describing(save, text))
        return save

    def begin(
        self, session: AnySession, origin: Origin | None = None, pending: object = None
    ) -> SaveId | None:
        """This is now the game in play. Returns the played game that it takes the place of, if any."""
        entry = self.library.new_entry(self.rules.name)
        self._sit(entry, session, origin or self._origin_of(session), None, self._new_card())
        replaced = _open(self.library, entry, self._new_card())
        self.save(pending)
        return replaced

    def keep_too(self, session: AnySession) -> None:
        """Puts a game in the library without playing it now."""
        library, save = self.library, Save(session)
        text = save.sealed()
        card = SaveInfo(Origin.FORK, library.next_order(self.rules.name), library.now())
        entry = SaveId.for_text(self.rules.name, text)
        if library.store.get(entry.key) is None:
            add(library, entry, replace(card.describing(save, text), played=True), text)

    def leave(self, keep_invitation: bool = False) -> None:
        if self.entry:
            self.library.close(self.entry)
        self.entry = self.session = None
        if not (keep_invitation and self.invited):
            self.invited, self.origin = None, Origin.OWN

    def save(self, pending: object) -> None:
        if self.entry and self.session:
            save = Save(self.session, pending)
            self._write(save, save.sealed())

    def _write(self, save: Save, text: str) -> None:
        library = self.library
        assert self.entry
        library.store.get(self.entry.key)  # First, as it may call `rescue`, which changes the entry.
        if (stored := library.store.get(self.entry.key)) == text:
            self._seen = text
            return
        if stored not in (self._seen, None):
            self._split()
        entry = self.entry
        card = library.card(entry)
        if (
            library.store.get(entry.card_key) is None
        ):  # It was deleted in another tab, but is still being played.
            card = replace(self._new_card(), order=library.now(), open=True)
        card = replace(card.describing(save, text), date=library.now())

        def rescue() -> None:
            if self.entry == entry:
                self._split()
                self._write(save, text)
            else:
                add(library, library.new_entry(entry.game), replace(card, open=False), text)

        self._seen = text
        library.put_card(entry, card)
        library.store.put(entry.key, text, rescue)

    def _split(self) -> None:
        assert self.entry
        theirs, self.entry, self._seen = self.entry, self.library.new_entry(self.rules.name), None
        _open(self.library, self.entry, self._new_card())
        self.on_split(theirs)

    def _sit(
        self, entry: SaveId, session: AnySession, origin: Origin, text: str | None, card: SaveInfo
    ) -> None:
        self.entry, self.session, self.origin, self._seen = entry, session, origin, text
        linked = origin in (Origin.LINK, Origin.ASSIGNMENT, Origin.TODAY)
        self.invited = FixedSetup(session.setup, origin, card.title, card.challenge) if linked else None

    def _origin_of(self, session: AnySession) -> Origin:
        if self.invited and session.setup == self.invited.setup:
            return self.invited.origin
        return Origin.FORK if session.retried and self.origin is Origin.FORK else Origin.OWN


def _open(library: Library, entry: SaveId, card: SaveInfo) -> SaveId | None:
    """Makes it the game that its address resumes. Returns the played game that was."""
    replaced = None
    cards = library.in_view(entry.game)
    for other, theirs in cards.items():
        if other != entry and theirs.open and theirs.visiting == card.visiting:
            replaced = replaced or (other if theirs.played else None)
            library.close(other)
    if not card.open or next(iter(cards), None) != entry:
        library.put_card(entry, replace(card, open=True, order=library.next_order(entry.game)))
    return replaced


def add(library: Library, entry: SaveId, card: SaveInfo, text: str) -> None:
    library.put_card(entry, card)
    library.store.put(entry.key, text)


def take_in(library: Library, rules: AnyRules, name: str, text: str) -> SaveId:
    """A save with no card, as the first release stored it or as one game's file holds it. It will resume."""
    save = saves.unsealed(rules, text)
    entry = SaveId.for_text(rules.name, text)
    if library.store.get(entry.key) is None:
        origin = Origin.OWN
        if name.endswith(".visit"):
            linked = Origin.ASSIGNMENT if links.were_assignments(rules.name) else Origin.LINK
            origin = Origin.FORK if save.session.retried else linked
        card = SaveInfo(origin, date=library.now()).describing(save, text)
        _open(library, entry, card)
        library.store.put(entry.key, text)
    return entry


def take_in_slots(library: Library, rules: AnyRules) -> list[Unreadable]:
    """The first release kept two games of each kind, under fixed names. Returns those that cannot be read."""
    unreadable, store = [], library.store
    for name in (f"{rules.name}.save", f"{rules.name}.visit"):
        for key in reversed(keys_of(store, name)):
            text = store.get(key) or ""
            try:
                entry = take_in(library, rules, name, text)
            except BadData as error:
                unreadable.append(Unreadable(key, text, str(error)))
                continue
            if not (store.waits(entry.key) or store.waits(entry.card_key)):
                store.remove(key)
    return unreadable
