"""The argparse types that read the match command's files and links."""

import os
from argparse import ArgumentTypeError
from importlib.util import decode_source
from typing import NamedTuple

from game.balls.map_links import read_map
from game.balls.rules import RULES
from game.balls.rules.faults import faults
from game.balls.rules.maps import BotKind, Map
from game.balls.rules.setup import Difficulty
from game.balls.view.words.faults import fault
from game.core import link_search, links, routes, setups
from game.core.errors import BadData
from game.lab.reports import SOURCE_CHARACTERS

MOST_BYTES = 4 * SOURCE_CHARACTERS


class BotFile(NamedTuple):
    path: str
    source: str


def bot(path: str) -> BotFile:
    return BotFile(path, _text(path))


def opponent(name: str) -> Difficulty | BotKind | BotFile:
    if name.upper() in BotKind.__members__ and BotKind[name.upper()].rung:
        return BotKind[name.upper()]
    if name.upper() in Difficulty.__members__:
        return Difficulty[name.upper()]
    if not os.path.exists(name):
        raise ArgumentTypeError(
            f"{name!r} is not easy, normal, hard or rival1 to rival8, and there is no such file"
        )
    return bot(name)


def linked_map(link: str) -> Map:
    if "#" not in link and not os.path.exists(link):
        raise ArgumentTypeError(f"{link[:80]!r} is not a map's link, and there is no such file")
    try:
        found = _map_in(_text(link) if os.path.exists(link) else link)
    except BadData as error:
        raise ArgumentTypeError(f"the link cannot be read. {error}") from None
    if not found:
        raise ArgumentTypeError("that holds no map: press Share in the map editor, and copy its link")
    if wrong := faults(found):
        raise ArgumentTypeError(f"the map cannot be played. {fault(wrong[0])}")
    return found


def _map_in(text: str) -> Map | None:
    """Returns the map in an editor link, a link to play it, or a replay link, or None if there is none."""
    if found := link_search.first(text):
        linked = links.decode(found.route.token)
        return setups.unpack(RULES, linked.setup).map if linked.game == RULES.name else None
    route = routes.read(text.strip().partition("#")[2])
    return read_map(route.rest) if route.place == "editor" and route.rest else None


def _text(path: str) -> str:
    """Reads a file and decodes it as Python decodes source code."""
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ArgumentTypeError(f"{path} is longer than the limit of {SOURCE_CHARACTERS:,} characters")
        return decode_source(data)
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {path}: {error.strerror}") from None
    except (SyntaxError, UnicodeError, LookupError):
        raise ArgumentTypeError(f"{path} is not UTF-8 text: save it as UTF-8") from None
