"""The argparse types that read the commands' files and links."""

import os
import re
from argparse import ArgumentTypeError
from pathlib import Path
from typing import NamedTuple

from game.balls.map_links import read_map
from game.balls.rules import RULES
from game.balls.rules.faults import faults
from game.balls.rules.maps import BotKind, Map
from game.balls.rules.setup import Difficulty
from game.balls.view.words.faults import fault
from game.core import limits, link_search, links, routes, setups
from game.core.errors import BadData
from game.lab.hand_ins import tokens_in
from game.lab.progress import Entrant
from game.lab.saving import read_source
from game.lab.tournament import entries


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


def entrants(name: str) -> list[tuple[Entrant, str]]:
    """Returns a built-in rival, or the bots in a file or a folder, each with the path of its file."""
    if (found := re.fullmatch(r"rival([1-8])", name, re.I)) and not os.path.isfile(name):
        return [(entries.rival(int(found[1])), "")]
    if not os.path.isdir(name):
        try:
            return [(one, name) for one in entries.read_file(os.path.basename(name), _bytes(name))]
        except BadData as error:
            raise ArgumentTypeError(f"{name} was not opened. {error}") from None
    files = sorted(path for path in Path(name).iterdir() if path.is_file() and path.name[0] != ".")
    wanted = (str(path) for path in files if _holds_bots(path))
    bots = [one for path in wanted for one in entrants(path)]
    imports = " ".join(line for one, _ in bots for line in re.findall(r"(?:import|from) .*", one.code))
    imported = {*re.findall(r"\w+", imports)}
    # A file that is imported and has no `turn` is a part of another bot.
    return [(one, path) for one, path in bots if one.name not in imported or "def turn(" in one.code]


def _holds_bots(path: Path) -> bool:
    if path.suffix.lower() == ".txt" and not path.stem.lower().endswith(".py"):
        return bool(tokens_in(_bytes(str(path)).decode(errors="replace")))
    return path.suffix.lower() in (".py", ".txt")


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
    try:
        return read_source(_bytes(path))
    except BadData as error:
        raise ArgumentTypeError(f"{path} was not opened. {error}") from None


def _bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(limits.FILE_BYTES)
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {path}: {error.strerror}") from None
