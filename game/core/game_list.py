"""What My games lists: the games of who is playing, searched, with the tries at one thing in a group."""

import re
from collections.abc import Collection, Hashable
from contextlib import suppress
from typing import NamedTuple

from game import GAMES
from game.core import catalogue, names, people, setups
from game.core.errors import BadData
from game.core.game_summaries import GameSummaries
from game.core.library import Library, Origin, SaveId, SaveInfo
from game.core.text import isolated
from game.core.work import Work

BATCH_GAMES = 25
BATCH_CHARACTERS = 200_000
"""Saves are fetched in batches of about this size, so that no answer from the database blocks the page."""


class Entry(NamedTuple):
    save_id: SaveId
    info: SaveInfo
    group: Hashable
    number: int
    """Which of the group's tries it is, counting from the oldest."""
    tries: list[SaveId]
    """The whole group, the latest first."""

    @property
    def earlier(self) -> list[SaveId]:
        """The tries that fold away under this one. Only the latest of a group has any."""
        return self.tries[1:] if self.number == len(self.tries) else []


class GameList:
    """It keeps words, so make a new one when the language changes."""

    def __init__(self, library: Library) -> None:
        self.summaries = GameSummaries(library)
        self.infos: dict[SaveId, SaveInfo] = {}
        """The played games of who is playing, the latest first."""
        self.others_have_games = False
        self._library = library
        self._setup_words: dict[tuple[str, str], str] = {}
        self._plain: dict[str, str] = {}

    def read_infos(self) -> Work[None]:
        own, others = [], False
        for game in GAMES:
            for save_id in self._library.ids(game):
                info = self._library.info(save_id)
                if info.played and self._library.is_own(info):
                    own.append((save_id, info))
                elif info.played:
                    others = True
                yield
        self.infos = dict(sorted(own, key=lambda pair: (pair[1].date, pair[1].order), reverse=True))
        self.others_have_games = others

    def batches_to_read(self) -> list[list[SaveId]]:
        """Returns the games whose summary is missing or out of date, the latest first."""
        batches: list[list[SaveId]] = []
        size = 0
        for save_id, info in self.infos.items():
            if not self.summaries.is_current(save_id, info):
                if not batches or len(batches[-1]) == BATCH_GAMES or size + info.size > BATCH_CHARACTERS:
                    batches.append([])
                    size = 0
                batches[-1].append(save_id)
                size += info.size
        return batches

    def read_saves(self, batch: list[SaveId]) -> Work[None]:
        """The saves must have been fetched."""
        for save_id in batch:
            self.summaries.read_save(save_id, self._library.info(save_id))
            yield

    def entries(
        self, game: str = "", query: str = "", unfolded: Collection[Hashable] = ()
    ) -> Work[list[Entry]]:
        """Returns the pinned games, and then each group's latest try, with the rest of an unfolded group."""
        infos, patterns = self.infos, [*map(_pattern, names.words(query))]
        pinned: list[Entry] = []
        groups: dict[Hashable, list[SaveId]] = {}
        for save_id, info in infos.items():
            yield
            if game not in ("", save_id.game):
                continue
            text = self._searched_text(save_id, info) if patterns else ""
            if not all(pattern.search(text) for pattern in patterns):
                continue
            if info.pinned:
                pinned.append(Entry(save_id, info, save_id, 1, [save_id]))
            else:
                groups.setdefault(self._group(save_id, info), []).append(save_id)
        return pinned + [
            Entry(save_id, infos[save_id], group, len(tries) - index, tries)
            for group, tries in groups.items()
            for index, save_id in enumerate(tries if group in unfolded else tries[:1])
        ]

    def size(self, save_ids: Collection[SaveId]) -> int:
        return sum(self.infos[save_id].size for save_id in save_ids if save_id in self.infos)

    def words(self, save_id: SaveId) -> tuple[str, str]:
        """Returns a game's set-up and its result in words, which are empty if it has no summary."""
        game = catalogue.game(save_id.game)
        if summary := self.summaries.get(save_id):
            with suppress(BadData, LookupError):  # A newer release may have written the summary.
                if (key := (game.name, summary.setup)) not in self._setup_words:
                    self._setup_words[key] = game.words().setup(setups.unpack(game.rules(), summary.setup))
                return self._setup_words[key], game.words().standing(summary.standing)
        return "", ""

    def _group(self, save_id: SaveId, info: SaveInfo) -> Hashable:
        summary = self.summaries.get(save_id)
        if info.origin is Origin.FORK or not summary:
            return save_id
        if info.visiting:  # A link fixes the whole set-up, seed and all.
            assignment = info.title, info.note.class_id, info.note.question
            person = people.key_ending(info.pupil)
            return save_id.game, info.origin, assignment, person, info.challenge or summary.setup
        return (save_id.game, summary.subject) if summary.subject else save_id

    def _searched_text(self, save_id: SaveId, info: SaveInfo) -> str:
        parts = catalogue.game(save_id.game).title(), info.title, info.origin.label, *self.words(save_id)
        for part in parts:
            if part not in self._plain:
                self._plain[part] = " ".join(names.words(part))
        return " ".join(self._plain[part] for part in parts)


def _pattern(word: str) -> re.Pattern[str]:
    """A word is found inside a longer one, as Japanese and Chinese need, but 2 is not found in 12."""
    return re.compile(rf"(?<!\d){word}(?!\d)" if word.isdecimal() else re.escape(word))


def title(save_id: SaveId, info: SaveInfo) -> str:
    return isolated(info.title) or catalogue.game(save_id.game).title()
