"""Games played by bots, and a shelf in memory, for the tests that cover all three games alike."""

from functools import cache
from importlib import import_module


class MemoryShelf(dict):
    put = dict.__setitem__

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return sorted(self)


def rules_of(game):
    return import_module(f"game.{game}.rules").RULES


@cache
def sessions(game):
    """Shared between tests: do not change them."""
    return list(import_module(f"game.{game}.measure").sample_sessions().values())


def mid_game(game):
    return sessions(game)[0]
