"""Whom a stored thing belongs to. A person is one player, or a pair with `names.PAIR` between the two.

A player is a text in one of three forms, which are stored:

- A name, a tab, and a class's id and a code. Only the class and the code say who it is.
- A name and a tab. The name says who it is, with its accents.
- A name alone. Accents are ignored, as they were in every name before release 3. `known_players` gives
  this form to a name that has none, and to a pupil whose work is from then.

The empty text is the computer's own player, who owns whatever is stored while nobody is signed in.
"""

import re
from functools import lru_cache
from zlib import crc32

from game.core import names
from game.core.text import isolated, tr

_ENDING = re.compile(r"(@[0-9a-f]{8})(?:~\d+)?$")
_AFTER_NAME = "\t"


def with_code(name: str, class_id: str, code: str) -> str:
    return f"{name}{_AFTER_NAME}{class_id}:{code}"


def with_accents(name: str) -> str:
    return name + _AFTER_NAME


def class_and_code(player: str) -> tuple[str, str]:
    """Both are empty for a player who gave no code."""
    class_id, _, code = player.partition(_AFTER_NAME)[2].rpartition(":")
    return class_id, code


def names_of(players: str) -> str:
    """Returns just the name, or a pair's two, as a link holds them."""
    return names.PAIR.join(player.partition(_AFTER_NAME)[0] for player in players.split(names.PAIR))


def _player_key(player: str) -> str:
    name, mark, code = player.partition(_AFTER_NAME)
    if code:
        return mark + code
    return names.exact_key(name) + mark if mark else names.key(name)


@lru_cache
def key_ending(pupil: str) -> str:
    """Returns the person's id, which follows a format's name in the key of their value."""
    key = names.PAIR.join(map(_player_key, pupil.split(names.PAIR)))
    return f"@{crc32(key.encode(errors='replace')):08x}" if pupil else ""


def ending_of(key: str) -> str:
    """Returns the id of the person whose value is under this key. A saved game's key names nobody."""
    found = _ENDING.search(key)
    return found[1] if found else ""


@lru_cache
def can_see(pupil: str, players: str) -> bool:
    """Whether a game of these players is this person's. A pair's game also belongs to each of the two."""
    return _each(pupil) <= _each(players)


def _each(players: str) -> set[str]:
    return set(map(_player_key, players.split(names.PAIR)))


def seated_as(players: str, earlier: str) -> str:
    """Returns a pair in the order that they had earlier, which gives each their color."""
    if _each(players) != _each(earlier):
        return players
    order = [*map(_player_key, earlier.split(names.PAIR))]
    return names.PAIR.join(sorted(players.split(names.PAIR), key=lambda one: order.index(_player_key(one))))


def shown(players: str) -> str:
    """Returns one name, or a pair's two, ready to stand in a sentence."""
    first, *second = map(isolated, names_of(players).split(names.PAIR, 1))
    # Translators: Two pupils’ names.
    return tr("{first} and {second}", first=first, second=second[0]) if second else first
