"""Games played by bots, and storage in memory, for the tests that cover all three games alike."""

from functools import cache
from importlib import import_module
from itertools import count

from game import GAMES
from game.core import catalogue
from game.core.library import Library
from game.core.store import Store, Trouble

_numbers = count(1)


class MemoryStorage(dict):
    """Set `full` to refuse every write."""

    full = False

    def put(self, key, text):
        if self.full:
            return Trouble.FULL
        self[key] = text
        return None

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return sorted(self)


def library_on(storage):
    """What one tab has. Its clock ticks each time that it is read."""
    return Library(Store(storage), lambda: next(_numbers), lambda: f"{next(_numbers):08x}")


def words_of(game):
    return catalogue.game(game).words()


def rules_of(game):
    return catalogue.game(game).rules()


@cache
def sessions(game):
    """Shared between tests: do not change them."""
    return list(import_module(f"game.{game}.measure").sample_sessions().values())


def mid_game(game):
    return sessions(game)[0]


def all_rules():
    return {game: rules_of(game) for game in GAMES}


def all_formats():
    return catalogue.formats()
