"""Whom a stored thing belongs to. A person is known by the name that they signed in with.

The empty name is the computer's own player, who owns whatever is stored while nobody is signed in.
"""

import re
from functools import lru_cache
from zlib import crc32

from game.core import names
from game.core.text import isolated, tr

_ENDING = re.compile(r"(@[0-9a-f]{8})(?:~\d+)?$")


@lru_cache
def key_ending(pupil: str) -> str:
    """Returns the person's id, which follows a format's name in the key of their value."""
    return f"@{crc32(names.players_key(pupil).encode(errors='replace')):08x}" if pupil else ""


def ending_of(key: str) -> str:
    """Returns the id of the person whose value is under this key. A saved game's key names nobody."""
    found = _ENDING.search(key)
    return found[1] if found else ""


@lru_cache
def can_see(pupil: str, players: str) -> bool:
    """Whether a game of these players is this person's. A pair's game also belongs to each of the two."""
    return _each(pupil) <= _each(players)


def _each(players: str) -> set[str]:
    return set(map(names.key, players.split(names.PAIR)))


def shown(players: str) -> str:
    """Returns one name, or a pair's two, ready to stand in a sentence."""
    first, *second = map(isolated, players.split(names.PAIR, 1))
    # Translators: Two pupils’ names.
    return tr("{first} and {second}", first=first, second=second[0]) if second else first
