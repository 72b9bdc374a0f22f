"""Finds the descriptions of the games and sections that game/__init__.py lists."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from game import GAMES, SECTIONS
from game.core.description import GameDescription, Section
from game.core.hand_in import ANSWERS
from game.core.owners import NAME
from game.core.routes import Route
from game.core.session import AnySession
from game.core.stored import AnyFormat

if TYPE_CHECKING:
    from game.core.assignments import AssignmentOffer


@cache
def game(name: str) -> GameDescription:
    description: GameDescription = import_module(f"game.{name}").GAME
    return description


def games() -> list[GameDescription]:
    return [game(name) for name in GAMES]


def offers() -> dict[str, "AssignmentOffer"]:
    """Returns the assignments of each game or section. The classroom's archive must have arrived."""
    parts: list[GameDescription | Section] = [*games(), *sections()]
    offered = [(part.name, part.assignments()) for part in parts if part.assignments]
    return dict(sorted(offered, key=lambda pair: not pair[1].comes_first))


def title(name: str, short: bool = False) -> str:
    """Returns the title of a game, or of a section that offers assignments."""
    if section := next((one for one in sections() if one.name == name), None):
        return section.title()
    return game(name).short_title() if short else game(name).title()


def sections() -> list[Section]:
    return [import_module(f"game.{name}").SECTION for name in SECTIONS]


def section_opening(route: Route) -> Section | None:
    """Returns the section that opens this kind of a game's address, if the shell does not open it itself."""
    return next((section for section in sections() if route.kind in section.game_routes), None)


def formats() -> dict[str, AnyFormat]:
    """Returns every stored format by its name. All the archives must have arrived."""
    parts: list[GameDescription | Section] = [*games(), *sections()]
    forms: list[AnyFormat] = [NAME, ANSWERS, *(form for part in parts for form in part.formats())]
    return {form.name: form for form in forms}


def describe(session: AnySession) -> tuple[str, str]:
    """Returns a game's set-up and its result so far, in words."""
    words = game(session.rules.name).words()
    return words.setup(session.setup), words.standing(session.rules.standing(session.state))


def add_archive(path: str) -> None:
    """Lets Python find the modules in a downloaded archive.

    Each package's `__init__.py` is in the shared archive, and its other modules arrive later.
    """
    for name in (*GAMES, *SECTIONS):
        import_module(f"game.{name}").__path__.append(f"{path}/game/{name}")
