"""Orders a screen's modules so that they can be imported one at a time, and no import takes long."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from inspect import getclosurevars

from game.core import catalogue
from tools.site.deferred import module_of


def by_part(sources: Mapping[str, bytes]) -> dict[str, list[str]]:
    """Returns the modules of each game's and each section's main screen, each after those that it imports."""
    modules = {module_of(path): source for path, source in sources.items()}
    screens = {game.name: game.page for game in catalogue.games()}
    screens |= {section.name: section.show for section in catalogue.sections()}
    return {part: _order(getclosurevars(show).nonlocals["module"], modules) for part, show in screens.items()}


def _order(entry: str, modules: Mapping[str, bytes]) -> list[str]:
    seen: set[str] = set()

    def visit(module: str, unfinished: tuple[str, ...]) -> Iterator[str]:
        if module in modules and module not in seen:
            seen.add(module)
            yield from visit(module.rpartition(".")[0], unfinished)
            for needed in _imported_at_once(modules[module]):
                yield from visit(needed, (*unfinished, module))
            # Importing a module would also import its package, which is still waiting for its own imports.
            if not any(module.startswith(f"{package}.") for package in unfinished):
                yield module

    return [*visit(entry, ())]


@cache
def _imported_at_once(source: bytes) -> list[str]:
    """Returns the names in a module's `from` imports, but for those inside a function or a condition."""
    found = re.findall(r"(?m)^from ([\w.]+) import (\([^)]*\)|.*)", source.decode())
    return [
        name
        for module, names in found
        for name in (module, *(f"{module}.{one}" for one in re.findall(r"\w+", names)))
    ]
