"""My games: every game that was played, each under a key of its own.

A game is never moved or replaced, so there is no moment at which it could be lost. Each save has a small
SaveInfo under a second key, so that games can be listed without reading their saves.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache, partial
from typing import Any, NamedTuple
from zlib import crc32

from game.core import codec, people, routes, saves, seals, setups
from game.core.class_codes import ClassNote
from game.core.codec import added
from game.core.errors import BadData
from game.core.rules import AnyRules
from game.core.saves import Save
from game.core.store import Action, Store, stamp
from game.core.stored import Format
from game.core.text import tr
from game.core.work import Work

GLIMPSE_MS = 5000
"""A game with no action in it counts as played once this much of its time has run."""

SAVE_KEY = re.compile(r"([a-z]+)\.game\.([0-9a-f]{8})")


class Origin(StrEnum):
    OWN = "own"
    LINK = "link"
    ASSIGNMENT = "assignment"
    FORK = "fork"
    """Taken over from a replay."""
    TODAY = "today"
    FRIEND = "friend"
    """Played by sending a link to and fro."""

    @property
    def label(self) -> str:
        match self:
            case Origin.LINK:
                return tr("From a link")
            case Origin.ASSIGNMENT:
                return tr("Assignment")
            case Origin.FORK:
                # Translators: A game played on from someone’s replay.
                return tr("Taken over")
            case Origin.TODAY:
                return tr("Daily challenge")
            case Origin.FRIEND:
                # Translators: A game that two friends play by sending each other links.
                return tr("By link")
        return ""


@dataclass(frozen=True)
class SaveInfo:
    origin: Origin = Origin.OWN
    order: int = 0
    """Rises each time that a game is opened, even if the computer's clock is set back."""
    date: int = 0
    """When it was last played, in seconds since 1970."""
    open: bool = False
    """Whether the game's address resumes it. One own game and one from a link can be open at a time."""
    pinned: bool = False
    """A pinned game stays at the top of My games, and cannot be chosen for deleting with others."""
    played: bool = True
    finished: bool = False
    moves: int = 0
    sent: int | None = None
    """How many moves it had when its result was last copied or downloaded."""
    setup: int = 0
    """The set-up's checksum, by which a set-up link finds the game that was begun from it."""
    size: int = 0
    title: str = ""
    """The teacher's title of an assignment, or the decision from which a What if was played on."""
    pupil: str = ""
    """Who played it, as `people` writes them. It is empty for the computer's own player."""
    challenge: str = added("")
    """The token of a daily challenge."""
    left_last: bool = added(False)
    """Whether it is the last own game, or the last other game, that its player left. Continue finds it so."""
    note: ClassNote = added(ClassNote())
    """An assignment's class, question, sign-in and answer. The codes are in `pupil`."""
    place: str = added("")
    """Where a mode plays this game on a screen of its own: the address after the game's name."""
    your_move: bool = added(False)
    """Whether a friend is waiting for this player's move."""
    leads_on: bool = added(False)
    """Whether it is finished, but its match is not."""

    @property
    def visiting(self) -> bool:
        return self.origin is not Origin.OWN

    @property
    def owed(self) -> bool:
        """Whether it is an assignment whose result the teacher cannot have yet."""
        return self.origin is Origin.ASSIGNMENT and self.played and self.sent != self.moves

    def describing(self, save: Save, text: str) -> "SaveInfo":
        game = save.session
        has_begun = bool(game.actions) or game.tick * game.rules.tick_ms >= GLIMPSE_MS
        return replace(
            self,
            played=has_begun or game.rules.is_kept_unplayed(game.setup),
            finished=game.finished,
            leads_on=game.finished and game.rules.leads_on(game.setup, game.state),
            moves=len(game.actions),
            setup=setup_checksum(setups.pack(game.setup)),
            size=len(text),
        )


INFO = Format("card", SaveInfo)


def setup_checksum(text: str) -> int:
    return crc32(text.encode())


class SaveId(NamedTuple):
    game: str
    id: str

    @property
    def key(self) -> str:
        return f"{self.game}.game.{self.id}"

    @property
    def info_key(self) -> str:
        return f"{self.game}.card.{self.id}"

    @property
    def address(self) -> str:
        return routes.Route(self.game, routes.GAME, self.id).fragment

    @classmethod
    def at(cls, key: str) -> "SaveId | None":
        match = SAVE_KEY.fullmatch(key)
        return cls(match[1], match[2]) if match else None

    @property
    def keys(self) -> tuple[str, str]:
        return self.key, self.info_key

    @classmethod
    def of_part(cls, key: str) -> "SaveId | None":
        """Returns the id if the key holds a saved game or its info."""
        return cls.at(key.replace(".card.", ".game."))

    @classmethod
    def for_text(cls, game: str, text: str) -> "SaveId":
        """The same save always gets the same id, so bringing it in twice makes one entry."""
        return cls(game, f"{crc32(text.encode(errors='replace')):08x}")


@lru_cache(maxsize=4096)
def read_info(text: str) -> SaveInfo:
    """A game whose info is missing or damaged is still a game."""
    with suppress(BadData):
        return INFO.read(seals.unseal(text, INFO.name))
    return SaveInfo()


class Library:
    def __init__(self, store: Store, now: Callable[[], int], random_id: Callable[[], str]) -> None:
        self.store, self.now = store, now
        self.pupil = ""
        """The name of who is signed in at this tab. It is empty for the computer's own player."""
        self._random_id = random_id

    def ids(self, game: str | None = None) -> list[SaveId]:
        """Returns everyone's saved games, without reading any."""
        return [*filter(None, map(SaveId.at, self.store.names(f"{game}.game." if game else "")))]

    def infos(self, game: str | None = None, **fields: object) -> dict[SaveId, SaveInfo]:
        """Returns the info of everyone's saved games that have these fields' values, the newest first.

        Searching the text first spares parsing thousands of them whenever a game opens.
        """
        store, parts = self.store, [codec.dumps({name: value})[1:-1] for name, value in fields.items()]
        if parts:
            keys = store.names_holding(f"{game}.card." if game else "", parts[0])
            for part in parts:
                keys = [key for key in keys if ".card." in key and part in (store.get(key) or "")]
            save_ids = [one for one in map(SaveId.of_part, keys) if one and store.has(one.key)]
        else:
            save_ids = self.ids(game)
        infos = [(save_id, self.info(save_id)) for save_id in save_ids]
        found = [pair for pair in infos if all(getattr(pair[1], name) == fields[name] for name in fields)]
        return dict(sorted(found, key=lambda pair: pair[1].order, reverse=True))

    def visible(self, game: str | None = None, **fields: object) -> dict[SaveId, SaveInfo]:
        """Returns those of `infos` that belong to who is playing."""
        return self._belonging_to(self.pupil, game, **fields)

    def _belonging_to(self, person: str, game: str | None, **fields: object) -> dict[SaveId, SaveInfo]:
        if fields and not person:  # No pupil's info then needs parsing.
            fields["pupil"] = ""
        infos = self.infos(game, **fields).items()
        return {save_id: info for save_id, info in infos if people.can_see(person, info.pupil)}

    def is_own(self, info: SaveInfo) -> bool:
        return people.can_see(self.pupil, info.pupil)

    def info(self, save_id: SaveId) -> SaveInfo:
        return read_info(self.store.get(save_id.info_key) or "")

    def put_info(self, save_id: SaveId, info: SaveInfo, redo: Action | None = None) -> None:
        self.store.put(save_id.info_key, seals.seal(INFO.name, INFO.schema, info), redo)

    def load(self, rules: AnyRules, save_id: SaveId) -> Save:
        """The save must have been fetched. Raises BadData if it is unreadable."""
        return saves.unsealed(rules, self.store.get(save_id.key) or "")

    def open_game(self, game: str, visiting: bool) -> SaveId | None:
        infos = self.visible(game, open=True).items()
        return next((save_id for save_id, info in infos if info.visiting == visiting), None)

    def games_to_continue(self, game: str) -> list[SaveId]:
        """Returns the latest own game and the latest other game, if unfinished, the last played first."""
        known = [*self.visible(game, open=True).items(), *self.visible(game, left_last=True).items()]
        latest: dict[bool, tuple[SaveId, SaveInfo]] = {}
        for save_id, info in known:
            latest.setdefault(info.visiting, (save_id, info))

        def recency(pair: tuple[SaveId, SaveInfo]) -> tuple[bool, int, int]:
            info = pair[1]  # A link that was only looked at does not hide a game that was played.
            return info.played or not info.visiting, max(info.date, info.order), info.order

        ranked = sorted(latest.values(), key=recency, reverse=True)
        return [save_id for save_id, info in ranked if not info.finished or info.leads_on]

    def new_id(self, game: str) -> SaveId:
        return SaveId(game, self._random_id())

    def add(self, save_id: SaveId, info: SaveInfo, text: str) -> None:
        self.put_save(save_id, info, text, lambda: self.take_in(save_id, info, text))

    def put_save(self, save_id: SaveId, info: SaveInfo, text: str, rescue: Action) -> None:
        """Stores a save and its info. `rescue` keeps the game if another tab has written the save first."""
        self.store.put(save_id.key, text, rescue=rescue)
        self.put_info(save_id, info, partial(self._describe_again, save_id, info, stamp(text)))

    def _describe_again(self, save_id: SaveId, info: SaveInfo, of_stamp: str) -> None:
        """Another tab has changed only the info, as by pinning it. Its own describes an earlier save."""
        if stamp(self.store.get(save_id.key)) == of_stamp:
            if self.store.has(save_id.info_key):
                theirs = self.info(save_id)
                info = replace(
                    info, open=theirs.open, left_last=theirs.left_last, pinned=theirs.pinned, sent=theirs.sent
                )
                info = replace(info, note=theirs.note)
            self.put_info(save_id, info, partial(self._describe_again, save_id, info, of_stamp))

    def take_in(self, save_id: SaveId, info: SaveInfo, text: str) -> None:
        """Adds a game from a file or another tab. Any save that is here under its id must have been fetched.

        If one of the two is the other played further, that one is kept. Otherwise both are.
        """
        here = self.store.get(save_id.key)
        if here is None:
            self.add(save_id, info, text)
        elif saves.leads_to(text, here):
            return
        elif saves.leads_to(here, text):
            self.add(save_id, replace(info, pinned=info.pinned or self.info(save_id).pinned), text)
        elif not self.store.has((copy := SaveId.for_text(save_id.game, text)).key):
            self.add(copy, replace(info, open=False), text)

    def make_open(self, save_id: SaveId, info: SaveInfo) -> SaveId | None:
        """Makes this the game that its address resumes. Returns the played game that it replaces, if any."""
        replaced = None
        infos = self._belonging_to(info.pupil, save_id.game, open=True)
        for other, theirs in infos.items():
            if other != save_id and theirs.visiting == info.visiting:
                replaced = replaced or (other if theirs.played else None)
                self.close(other)
        infos |= self._belonging_to(info.pupil, save_id.game, left_last=True)
        if not info.open or max(infos, key=lambda one: infos[one].order, default=None) != save_id:
            order = max([self.now(), *(theirs.order + 1 for theirs in infos.values())])
            self.put_info(save_id, replace(info, open=True, order=order, left_last=False))
        return replaced

    def pin(self, save_id: SaveId, pinned: bool) -> None:
        self._change_info(save_id, pinned=pinned)

    def rename(self, save_id: SaveId, title: str) -> None:
        self._change_info(save_id, title=title)

    def mark_sent(self, save_id: SaveId) -> None:
        self._change_info(save_id, sent=self.info(save_id).moves)

    def write_answer(self, save_id: SaveId, answer: str) -> None:
        """Keeps the answer to an assignment's question. The teacher cannot have the new one yet."""
        if (note := self.info(save_id).note).answer != answer:
            self._change_info(save_id, note=replace(note, answer=answer), sent=None)

    def close(self, save_id: SaveId) -> None:
        """Stops the game from resuming by itself. A game that was never really played is deleted."""
        info = self.info(save_id)
        if (info.played or info.note.answer) and self.store.has(save_id.key):
            for other, theirs in self._belonging_to(info.pupil, save_id.game, left_last=True).items():
                if other != save_id and theirs.visiting == info.visiting:
                    self._change_info(other, left_last=False)
            self._change_info(save_id, open=False, left_last=True)
        else:
            self.delete(save_id)

    def delete(self, save_id: SaveId) -> None:
        self.store.remove(*save_id.keys)

    def delete_unchanged(self, asked_about: dict[SaveId, SaveInfo]) -> Work[int]:
        """Deletes the games that are still as they were when the player was asked, and returns how many."""
        count = 0
        for save_id, info in asked_about.items():
            if self.info(save_id) == info:
                self.delete(save_id)
                count += 1
            yield
        return count

    def _change_info(self, save_id: SaveId, **fields: Any) -> None:
        if self.store.has(save_id.key):
            changed = replace(self.info(save_id), **fields)
            self.put_info(save_id, changed, lambda: self._change_info(save_id, **fields))
