"""Games played by bots, and storage in memory, for the tests that cover all three games alike."""

from functools import cache
from importlib import import_module
from itertools import count

from game import GAMES
from game.core import backup, backup_file, catalogue
from game.core.library import Library
from game.core.store import ANY_STAMP, Change, Store, Trouble, stamp
from game.core.work import finish

_numbers = count(1)


class MemoryStorage(dict):
    """A Database that answers any number of tabs at once. Set `full` to refuse everything but removals."""

    full = False

    def __init__(self, *values, **named):
        super().__init__(*values, **named)
        self.listeners = []

    def __setitem__(self, key, text):
        self.write([Change(key, text, ANY_STAMP)], lambda _: None)

    def __delitem__(self, key):
        self[key] = None

    def open(self, changed):
        self.listeners.append(changed)
        return dict(self), []

    def read(self, keys, done):
        done({key: self.get(key) for key in keys})

    def commit(self, changes):
        found = {
            key: self.get(key)
            for key, _, replaces in changes
            if replaces not in (ANY_STAMP, stamp(self.get(key)))
        }
        if found:
            return found
        if self.full and any(text is not None for _, text, _ in changes):
            return Trouble.FULL
        for key, text, _ in changes:
            self.pop(key, None)
            self.update({} if text is None else {key: text})
        return {}

    def write(self, changes, done):
        done(answer := self.commit(changes))
        for changed in self.listeners if answer == {} else []:
            changed({key: key in self for key, _, _ in changes})

    def soon(self, action):
        action()


def library_on(storage):
    """What one tab has. Its clock ticks each time that it is read."""
    return Library(Store(storage), lambda: next(_numbers), lambda: f"{next(_numbers):08x}")


def export_of(store, pupil=""):
    """The file that Export my data makes."""
    items = {key: store.get(key) or "" for key in finish(backup.keys_for(store, pupil))}
    return "".join(finish(backup_file.write(items)))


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
