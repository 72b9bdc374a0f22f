"""game/ as archives: one of the shared code, and one for each part that only some routes need."""

import gzip
import json
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

import deflate

from game import GAMES, SECTIONS
from game.core import catalogue
from game.today import days, measure
from tools import geography
from tools.patches import bytecode, dataclass_methods, library
from tools.site import ROOT, annotations, deferred, editor, import_order, worker
from tools.site.zips import unzipped, zipped

SHARED = "game"
SCREENS = (
    {game: [game] for game in GAMES}
    | {
        f"{game.name}/{mode}": [game.name, deferred.modes_of(game.name)]
        for game in catalogue.games()
        for mode in game.modes
    }
    | {"games": [*GAMES, deferred.DATA]}
    | {section.route: [section.name, *section.needs] for section in catalogue.sections()}
)
"""The parts that each screen needs before it opens."""
ON_FIRST_USE = (*(section.name for section in catalogue.sections() if section.on_first_use), "locales")
"""Parts that are kept for offline use only once they have been used. Their code and content count alike."""
PARTS = (*GAMES, *SECTIONS)
HEADLESS = {"__main__", "arguments", "commands", "gtp", "measure"}
"""Modules and packages that only the command line uses."""
PACKAGES = ("qrcodegen",)
"""From PyPI, of one module each. One travels with the code that imports it."""


_FOR_MARKING = [f"game/core/{name}.py" for name in ("assignments", "game_marker", "marks")]


def game_sources() -> dict[str, bytes]:
    paths = (path.relative_to(ROOT) for path in (ROOT / "game").rglob("*.py"))
    return {p.as_posix(): (ROOT / p).read_bytes() for p in paths if not HEADLESS & {*p.with_suffix("").parts}}


def content() -> dict[str, bytes]:
    """`game/territory/content/puzzles.json` is "territory/puzzles.json"."""
    paths = (path for path in sorted(ROOT.glob("game/*/content/*.*")) if path.suffix != ".py")
    files = {f"{path.parts[-3]}/{path.name}": path.read_bytes() for path in paths}
    files[days.FILE] = json.dumps(measure.list_texts()).encode()
    return files | geography.content() | editor.content()


def name_of(part: str) -> str:
    return f"{part}.zip.gz"


def part_of(path: str) -> str:
    """Returns the part whose archive holds a module of game/.

    A part's `__init__.py` holds its description, so it is shared. A game's `for_<section>.py` holds what
    that section shows before the game has been downloaded, so it goes with the section. So do a game's
    `teaching.py` and the core's modules for marking, which only the teacher's page uses.
    """
    _, folder, *inside = path.removesuffix(".py").split("/")
    if inside == ["teaching"] or path in _FOR_MARKING:
        return "classroom"
    if folder not in PARTS or inside == ["__init__"] or (inside == ["progress"] and folder in ON_FIRST_USE):
        return SHARED
    return inside[0].removeprefix("for_") if inside[0].startswith("for_") else folder


def code(sources: Mapping[str, bytes], screens: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each archive by name, as bytecode, with its screens and the standard modules that only it imports."""
    parts: dict[str, dict[str, bytes]] = {SHARED: {}}
    later = {group.archive: deferred.paths(group, sources, part_of) for group in deferred.groups()}
    moved = {name: archive for archive, names in later.items() for name in names}
    parts |= {archive: {} for archive in later}
    for name, source in sorted(dataclass_methods.embed(sources).items()):
        parts.setdefault(moved.get(name) or part_of(name), {})[name] = annotations.stripped(source)
    imports = {part: library.imports(files.values()) for part, files in parts.items()}
    for part, files in parts.items():
        for package in imports[part].intersection(PACKAGES):
            files[f"{package}.py"] = source = package_source(package)
            imports[part] |= library.imports([source])
    parts["stdlib"], extras = library.split(imports.pop(SHARED), imports | {worker.LIBRARY: worker.IMPORTS})
    for_bots = extras.pop(worker.LIBRARY)
    for part, files in extras.items():
        parts[part] |= files
    parts[worker.LIBRARY] = {
        name: source for name, source in for_bots.items() if name not in parts["balls"] | parts["lab"]
    }
    archives = bytecode.compile_all(parts)
    for path in sorted(ROOT.glob("game/*/content/generated/*.json")):  # The rules cannot wait for a fetch.
        name = path.relative_to(ROOT).as_posix()
        archives[part_of(name)][name] = path.read_bytes()
    for part, modules in import_order.by_part(sources).items():
        archives[part]["imports.txt"] = " ".join(modules).encode()
    for part, file in screens.items():
        archives[part]["screens.json"] = file
        apart = _FOR_MARKING if part == "classroom" else later.get(part, ())
        archives[part]["packages.txt"] = " ".join(deferred.divided_packages(apart)).encode()
    return {name_of(part): _packed(files) for part, files in archives.items()}


def package_source(name: str) -> bytes:
    return Path(str(distribution(name).locate_file(f"{name}.py"))).read_bytes()


def _packed(files: Mapping[str, bytes]) -> bytes:
    """Gzipped whole, which is a fifth smaller than file by file, and leaves Python nothing to inflate.

    The build does it, since hosts take a zip to be compressed already. libdeflate saves 4% over zlib.
    """
    return bytes(deflate.gzip_compress(zipped(files, zipfile.ZIP_STORED), 12))


def unpacked(archive: bytes) -> dict[str, bytes]:
    return unzipped(gzip.decompress(archive))
