"""Finds the modules that a game does not need before it takes input, by following the imports.

Those that only a game's modes reach go in the archive `<game>-modes`. Those that only My games, importing and
clearing reach go in `game-data`. A module that any other code imports stays where it is.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from inspect import getclosurevars
from typing import NamedTuple

from game.core import catalogue
from tools.patches import library

DATA = "game-data"
_WAIT_FOR_MODES = {"game.balls.page.flows": ["game.balls.conquest.page.flow"]}
"""Modules that fetch their game's modes themselves, each with those that it imports afterward."""


class Group(NamedTuple):
    archive: str
    part: str
    """The part out of whose archive the modules are taken."""
    gates: Mapping[str, list[str]]
    """The modules that wait for this archive, each with those that it imports once it has arrived."""
    waiting_pages: tuple[str, ...] = ()
    """The `page` package of each section that needs this archive, and so may import from it."""


def modes_of(game: str) -> str:
    return f"{game}-modes"


def groups() -> Iterator[Group]:
    transfers = ["game.shell.clearing", "game.shell.importing"]
    yield Group(
        DATA, "game", {"game.shell.router": ["game.shell.my_games"], "game.shell.transfer": transfers}
    )
    for game in catalogue.games():
        if entries := [getclosurevars(mode).nonlocals["module"] for mode in game.modes.values()]:
            own = {gate: to for gate, to in _WAIT_FOR_MODES.items() if gate.startswith(f"game.{game.name}.")}
            archive = modes_of(game.name)
            pages = tuple(f"game.{one.name}.page" for one in catalogue.sections() if archive in one.needs)
            yield Group(archive, game.name, {f"game.{game.name}": entries} | own, pages)


def paths(group: Group, sources: Mapping[str, bytes], part_of: Callable[[str], str]) -> set[str]:
    """Returns the files that go in the group's archive."""
    files = {module_of(path): path for path in sources}
    needs = {
        module: _needs(module, sources[path], group.gates.get(module, [])) & files.keys()
        for module, path in files.items()
    }
    for module in (module for module in files if module.startswith(group.waiting_pages)):
        needs[module] = {needed for needed in needs[module] if part_of(files[needed]) != group.part}
    behind = _reached([entry for entries in group.gates.values() for entry in entries], needs)
    others = [module for module, path in files.items() if module not in behind or part_of(path) != group.part]
    return {files[module] for module in files.keys() - _reached(others, needs)}


def divided_packages(paths: Iterable[str]) -> list[str]:
    """Returns the packages that have a module among these files, and their `__init__.py` elsewhere."""
    modules = {*map(module_of, paths)}
    return sorted({module.rpartition(".")[0] for module in modules} - modules)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _needs(module: str, source: bytes, gated: list[str]) -> set[str]:
    """A module needs its package, its imports, and the modules that it names in strings, as `later` does."""
    named = re.findall(r'"(game\.[\w.]+)[:"]', source.decode())
    return {module.rpartition(".")[0], *Counter([*library.imports([source]), *named]) - Counter(gated)}


def _reached(modules: Iterable[str], needs: Mapping[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = {*modules}
    while waiting:
        reached |= waiting
        waiting = {needed for module in waiting for needed in needs[module]} - reached
    return reached
