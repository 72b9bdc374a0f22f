"""A cache of each saved game's set-up and result, so that My games can group and search without the saves.

It holds facts and no words, so it serves every language. It is stored in large values, which cost nothing at
start-up, and in sixteen parts, so that no part takes long to read or write.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.core import catalogue, codec, people, seals, setups
from game.core.errors import BadData
from game.core.facts import Fact
from game.core.library import Library, SaveId, SaveInfo
from game.core.work import Work

_NAME = "summary.large.games"
_SCHEMA = 1
"""Raise it when a game changes its `Words.subject`. The cache is then made again."""
_PARTS = "0123456789abcdef"
"""A game is in the part that its id ends with."""
_Part = dict[str, dict[str, tuple[str, str, str, tuple[int, ...]]]]
"""By set-up and then by the save's key: its version, its subject, and its result's kind and figures."""


class GameSummary(NamedTuple):
    setup: str
    """As `setups.pack` writes it."""
    subject: str
    standing: Fact


class GameSummaries:
    """The summaries of the games of who is playing."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._keys = {part: f"{_NAME}.{part}{people.key_ending(library.pupil)}" for part in _PARTS}
        self._to_load = [*self._keys.values()]
        self._changed: set[str] = set()
        self._summaries: dict[SaveId, GameSummary] = {}
        self._versions: dict[SaveId, str] = {}

    def keys_to_fetch(self) -> list[str]:
        return [*self._to_load]

    def load(self) -> Work[None]:
        """Reads the stored cache, which must have been fetched. A damaged part is made again."""
        while self._to_load:
            with suppress(BadData):
                sealed = seals.unseal(self._library.store.get(self._to_load.pop()) or "", _NAME)
                for setup, games in codec.read(
                    _Part, sealed.data if sealed.schema == _SCHEMA else {}
                ).items():
                    for key, (version, subject, kind, figures) in games.items():
                        if save_id := SaveId.at(key):
                            self._versions[save_id] = version
                            self._summaries[save_id] = GameSummary(setup, subject, Fact(kind, figures))
            yield

    def get(self, save_id: SaveId) -> GameSummary | None:
        """Returns None for a game that has not been read yet, or that cannot be."""
        return self._summaries.get(save_id)

    def is_current(self, save_id: SaveId, info: SaveInfo) -> bool:
        return self._versions.get(save_id) == _version(info)

    def read_save(self, save_id: SaveId, info: SaveInfo) -> None:
        """Makes a game's summary from its save, which must have been fetched."""
        game = catalogue.game(save_id.game)
        self._versions[save_id] = _version(info)
        with suppress(BadData):
            session = self._library.load(game.rules(), save_id).session
            self._summaries[save_id] = GameSummary(
                setups.pack(session.setup),
                game.words().subject(session.setup),
                session.rules.standing(session.state),
            )
            self._changed.add(save_id.id[-1])

    def store(self, existing: Collection[SaveId]) -> Work[None]:
        """Stores the parts that have changed, without the games that no longer exist."""
        store = self._library.store
        for save_id in [one for one in self._summaries if one not in existing]:
            del self._summaries[save_id], self._versions[save_id]
            self._changed.add(save_id.id[-1])
        # While the disk is full, a cache must not compete with a person's work for the room.
        while self._changed and not self._to_load and not store.trouble:
            part = self._changed.pop()
            by_setup: _Part = {}
            for save_id, (setup, subject, standing) in self._summaries.items():
                if save_id.id[-1] == part:
                    by_setup.setdefault(setup, {})[save_id.key] = (
                        self._versions[save_id],
                        subject,
                        *standing,
                    )
            if by_setup:
                store.put(self._keys[part], seals.seal(_NAME, _SCHEMA, by_setup))
            else:
                store.remove(self._keys[part])
            yield


def _version(info: SaveInfo) -> str:
    """Returns a text that changes when the game is played on."""
    return f"{info.date} {info.moves} {info.size}"
