"""Whom a stored thing belongs to. A person is known by the name that they signed in with.

The empty name is the computer's own player, who owns whatever is stored while nobody is signed in.
"""

from functools import lru_cache
from zlib import crc32

from game.core import names


@lru_cache
def key_ending(pupil: str) -> str:
    """Returns what follows a format's name in the key of this person's value."""
    return f"@{crc32(names.players_key(pupil).encode(errors='replace')):08x}" if pupil else ""


@lru_cache
def can_see(pupil: str, players: str) -> bool:
    """Whether a game of these players is this person's. A pair's game also belongs to each of the two."""
    return _each(pupil) <= _each(players)


def _each(players: str) -> set[str]:
    return set(map(names.key, players.split(names.PAIR)))
