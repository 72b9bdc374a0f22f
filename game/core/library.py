"""My games: every game that was played, each under a key of its own, and the bound on them.

A game is never moved or replaced, so there is no moment at which it could be lost. Beside each save stands a
small card, which is all that listing, pinning and the bound need to read.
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
    """Rises with each game taken up, whatever the clock says."""
    date: int = 0
    """When it was last played, in seconds since 1970."""
    open: bool = False
    """Whether its address resumes it: a game has one open of the player's own, and one from elsewhere."""
    pinned: bool = False
    played: bool = True
    finished: bool = False
    moves: int = 0
    sent: int | None = None
    """How many moves it had when its result was last copied or downloaded."""
    setup: int = 0
    """A checksum, by which a set-up link finds its game."""
    size: int = 0
    title: str = ""
    pupil: str = ""
    """Of an assignment: what the teacher called it, and who played it."""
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
            setup=setup_checksum(game.setup),
            size=len(text),
        )


CARD = Format("card", SaveInfo)


def setup_checksum(setup: object) -> int:
    return crc32(setups.pack(setup).encode())


class SaveId(NamedTuple):
    game: str
    id: str

    @property
    def key(self) -> str:
        return f"{self.game}.game.{self.id}"

    @property
    def card_key(self) -> str:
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
def read_card(text: str) -> SaveInfo:
    """A game whose card is missing or damaged is still a game."""
    with suppress(BadData):
        return CARD.read(seals.unseal(text, CARD.name))
    return SaveInfo()


class Library:
    def __init__(self, store: Store, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        self.store, self.now = store, now
        self.pupil = ""
        """Who is at this tab, if they have said so for an assignment."""
        self._new_id = new_id

    def cards(self, game: str | None = None) -> dict[SaveId, SaveInfo]:
        """The newest first."""
        entries = (
            entry for entry in map(SaveId.at, self.store.names()) if entry and game in (None, entry.game)
        )
        cards = [(entry, self.card(entry)) for entry in entries]
        return dict(sorted(cards, key=lambda pair: pair[1].order, reverse=True))

    def in_view(self, game: str | None = None) -> dict[SaveId, SaveInfo]:
        return {
            entry: card for entry, card in self.cards(game).items() if not self.belongs_to_other_pupil(card)
        }

    def belongs_to_other_pupil(self, card: SaveInfo) -> bool:
        return bool(card.pupil) and not _keys(self.pupil) <= _keys(card.pupil)

    def card(self, entry: SaveId) -> SaveInfo:
        return read_card(self.store.get(entry.card_key) or "")

    def put_card(self, entry: SaveId, card: SaveInfo) -> None:
        self.store.put(entry.card_key, seals.seal(CARD.name, CARD.schema, card))

    def load(self, rules: AnyRules, entry: SaveId) -> Save:
        return saves.unsealed(rules, self.store.get(entry.key) or "")

    def open_game(self, game: str, visiting: bool) -> SaveId | None:
        cards = self.in_view(game).items()
        return next((entry for entry, card in cards if card.open and card.visiting == visiting), None)

    def new_entry(self, game: str) -> SaveId:
        return SaveId(game, self._new_id())

    def next_order(self, game: str) -> int:
        """Seconds serve to order all games; within a game, where it decides what resumes, it never falls."""
        return max(self.now(), 1 + max((card.order for card in self.cards(game).values()), default=0))

    def pin(self, entry: SaveId, pinned: bool) -> None:
        self.put_card(entry, replace(self.card(entry), pinned=pinned))

    def mark_sent(self, entry: SaveId) -> None:
        card = self.card(entry)
        self.put_card(entry, replace(card, sent=card.moves))

    def close(self, entry: SaveId) -> None:
        """It no longer resumes by itself. One that was only glanced at is dropped."""
        card = self.card(entry)
        if card.played and self.store.get(entry.key) is not None:
            self.put_card(entry, replace(card, open=False))
        else:
            self.delete(entry)

    def delete(self, entry: SaveId) -> None:
        self.store.remove(entry.key)
        self.store.remove(entry.card_key)

    def make_room(self, spare: SaveId | None = None) -> bool:
        """Drops the oldest games that may go until the bound holds, and returns whether it does."""
        cards = self.cards()
        for entry, card in reversed(list(cards.items())):
            in_play = entry == spare or (card.open and not self.belongs_to_other_pupil(card))
            if not fits([*cards.values()]) and not (card.pinned or card.owed or in_play):
                self.delete(entry)
                del cards[entry]
        return fits([*cards.values()])


def _keys(players: str) -> set[str]:
    return set(map(names.key, players.split(names.PAIR)))


def fits(cards: list[SaveInfo]) -> bool:
    return len(cards) <= MOST_GAMES and sum(card.size for card in cards) <= MOST_BYTES
