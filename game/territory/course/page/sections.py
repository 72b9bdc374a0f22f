"""Helpers that the screens of the lessons, the puzzles and the worksheets share."""

from collections.abc import Callable
from functools import lru_cache

from game.browser.dom import Element
from game.shell import content, data
from game.shell.host import Host
from game.territory.course.words import study
from game.territory.puzzles.catalogue import FILE, Catalogue
from game.territory.view import bookmark

_ICON_CLASSES = {"B": "blue", "R": "red", "r": "red ring", "b": "blue ring", "o": "dot", "*": "star"}
_ICON_CLASSES |= {"t": "tint", "x": "cross", "?": "query"}


def open_section(host: Host, name: str, place: str, rest: str = "") -> Element:
    """Shows one of the sections. `place` and `rest` are the address of the list that it belongs to."""
    for section in host.root.all("[data-section]"):
        section.show(section.get("data-section") == name)
    for link in host.root.all(".to-game"):
        link.set("href", host.address(bookmark.place(data.LIBRARY.pupil)))
    for link in host.root.all("[data-place]"):
        link.set("href", host.address(link.get("data-place") or ""))
    if name != "list":
        host.show_location(
            study.section_name(name, place), (study.list_name(place), host.address(place, rest))
        )
    host.root.set("data-showing", name)
    return host.root.find(f"[data-section={name}]")


def with_catalogue(host: Host, then: Callable[[Catalogue], object]) -> None:
    content.fetch(host.scope, FILE, lambda data: then(_catalogue(data)))


@lru_cache(maxsize=1)
def _catalogue(data: bytes) -> Catalogue:
    return Catalogue(data.decode())


def draw_icon(element: Element, icon: str) -> None:
    """Draws a small picture of a lesson or a theme, for children who cannot read its name."""
    for row, marks in enumerate(icon.split(), 1):
        for column, mark in enumerate(marks, 1):
            if mark != ".":
                element.add("i", _ICON_CLASSES[mark]).style("grid-area", f"{row} / {column}")


def show_progress(card: Element, done: int, total: int) -> None:
    card.find(".study-meter").style("--share", f"{100 * done // total}%")
    card.toggle("complete", done == total)
