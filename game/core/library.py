"""My games: every game that was played, each under a key of its own.

A game is never moved or replaced, so there is no moment at which it could be lost. Each save has a small
SaveInfo under a second key, so that games can be listed without reading their saves.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.core import names, saves, seals, setups
from game.core.codec import added
from game.core.errors import BadData
from game.core.rules import AnyRules
from game.core.saves import Save
from game.core.store import Store
from game.core.stored import Format

MOST_GAMES = 60
MOST_BYTES = 2_000_000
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
    played: bool = True
    finished: bool = False
    moves: int = 0
    sent: int | None = None
    """How many moves it had when its result was last copied or downloaded."""
    setup: int = 0
    """The set-up's checksum, by which a set-up link finds the game that was begun from it."""
    size: int = 0
    title: str = ""
    pupil: str = ""
    """Only an assignment has these two: the teacher's title, and the name of the pupil who played it."""
    challenge: str = added("")
    """The token of a daily challenge."""

    @property
    def visiting(self) -> bool:
        return self.origin is not Origin.OWN

    @property
    def owed(self) -> bool:
        """Whether it is an assignment whose result the teacher cannot have yet."""
        return self.origin is Origin.ASSIGNMENT and self.played and self.sent != self.moves

    def describing(self, save: Save, text: str) -> "SaveInfo":
        game = save.session
        return replace(
            self,
            played=bool(game.actions) or game.tick * game.rules.tick_ms >= GLIMPSE_MS,
            finished=game.finished,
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

    @classmethod
    def at(cls, key: str) -> "SaveId | None":
        match = SAVE_KEY.fullmatch(key)
        return cls(match[1], match[2]) if match else None

    @staticmethod
    def is_part(key: str) -> bool:
        """Whether the key holds a saved game or its info."""
        return bool(SAVE_KEY.fullmatch(key.replace(".card.", ".game.")))

    @classmethod
    def for_text(cls, game: str, text: str) -> "SaveId":
        """The same save always gets the same id, so bringing it in twice makes one entry."""
        return cls(game, f"{crc32(text.encode(errors='replace')):08x}")


@lru_cache(maxsize=2 * MOST_GAMES)
def read_info(text: str) -> SaveInfo:
    """A game whose card is missing or damaged is still a game."""
    with suppress(BadData):
        return INFO.read(seals.unseal(text, INFO.name))
    return SaveInfo()


class Library:
    def __init__(self, store: Store, now: Callable[[], int], random_id: Callable[[], str]) -> None:
        self.store, self.now = store, now
        self.pupil = ""
        """Who is at this tab, if they have said so for an assignment."""
        self._random_id = random_id

    def infos(self, game: str | None = None) -> dict[SaveId, SaveInfo]:
        """Returns the info of each saved game, the newest first."""
        save_ids = (
            save_id
            for save_id in map(SaveId.at, self.store.names())
            if save_id and game in (None, save_id.game)
        )
        infos = [(save_id, self.info(save_id)) for save_id in save_ids]
        return dict(sorted(infos, key=lambda pair: pair[1].order, reverse=True))

    def visible(self, game: str | None = None) -> dict[SaveId, SaveInfo]:
        return {
            save_id: info
            for save_id, info in self.infos(game).items()
            if not self.belongs_to_other_pupil(info)
        }

    def belongs_to_other_pupil(self, info: SaveInfo) -> bool:
        return bool(info.pupil) and not _keys(self.pupil) <= _keys(info.pupil)

    def info(self, save_id: SaveId) -> SaveInfo:
        return read_info(self.store.get(save_id.info_key) or "")

    def put_info(self, save_id: SaveId, info: SaveInfo) -> None:
        self.store.put(save_id.info_key, seals.seal(INFO.name, INFO.schema, info))

    def load(self, rules: AnyRules, save_id: SaveId) -> Save:
        return saves.unsealed(rules, self.store.get(save_id.key) or "")

    def open_game(self, game: str, visiting: bool) -> SaveId | None:
        infos = self.visible(game).items()
        return next((save_id for save_id, info in infos if info.open and info.visiting == visiting), None)

    def new_id(self, game: str) -> SaveId:
        return SaveId(game, self._random_id())

    def next_order(self, game: str) -> int:
        """Returns the time in seconds, or more if one of this game's saves already has that order."""
        return max(self.now(), 1 + max((info.order for info in self.infos(game).values()), default=0))

    def add(self, save_id: SaveId, info: SaveInfo, text: str) -> None:
        self.put_info(save_id, info)
        self.store.put(save_id.key, text)

    def make_open(self, save_id: SaveId, info: SaveInfo) -> SaveId | None:
        """Makes this the game that its address resumes. Returns the played game that it replaces, if any."""
        replaced = None
        infos = self.visible(save_id.game)
        for other, theirs in infos.items():
            if other != save_id and theirs.open and theirs.visiting == info.visiting:
                replaced = replaced or (other if theirs.played else None)
                self.close(other)
        if not info.open or next(iter(infos), None) != save_id:
            self.put_info(save_id, replace(info, open=True, order=self.next_order(save_id.game)))
        return replaced

    def pin(self, save_id: SaveId, pinned: bool) -> None:
        self.put_info(save_id, replace(self.info(save_id), pinned=pinned))

    def mark_sent(self, save_id: SaveId) -> None:
        info = self.info(save_id)
        self.put_info(save_id, replace(info, sent=info.moves))

    def close(self, save_id: SaveId) -> None:
        """Stops the game from resuming by itself. A game that was never really played is deleted."""
        info = self.info(save_id)
        if info.played and self.store.get(save_id.key) is not None:
            self.put_info(save_id, replace(info, open=False))
        else:
            self.delete(save_id)

    def delete(self, save_id: SaveId) -> None:
        self.store.remove(save_id.key)
        self.store.remove(save_id.info_key)

    def make_room(self, spare: SaveId | None = None) -> bool:
        """Drops the oldest games that may go until the bound holds, and returns whether it does."""
        infos = self.infos()
        for save_id, info in reversed(list(infos.items())):
            in_play = save_id == spare or (info.open and not self.belongs_to_other_pupil(info))
            if not fits([*infos.values()]) and not (info.pinned or info.owed or in_play):
                self.delete(save_id)
                del infos[save_id]
        return fits([*infos.values()])


def _keys(players: str) -> set[str]:
    return set(map(names.key, players.split(names.PAIR)))


def fits(infos: list[SaveInfo]) -> bool:
    return len(infos) <= MOST_GAMES and sum(info.size for info in infos) <= MOST_BYTES
