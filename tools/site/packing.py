"""Divides the templates and styles between index.html, the archives, and a file for each first screen.

A name decides where a thing goes. `balls-tour` travels with Country Balls, and `balls-today` with Today.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game import GAMES
from game.core import catalogue
from tools.languages import markup
from tools.site import archives, deferred, hidden_parts, styles

_SECTIONS = {section.route: section.name for section in catalogue.sections()}
_PARTS = {game: game for game in GAMES} | _SECTIONS | dict.fromkeys(("home", "games"), archives.SHARED)
_WAITING = "screen-message"
"""The screen that is shown while another is downloaded."""
_ADDED_BY_LOADER = {"chosen-early"}
_OWN_SHEETS = {"balls-conquest", "world-summit"}
"""Sheets that only their mode's screen uses. They come with its code, and not with the game."""


class Packed(NamedTuple):
    frame: str
    """What is left of index.html."""
    styles: str
    """The sheets that belong to no screen, which stay in index.html."""
    first_screens: dict[str, bytes]
    """For each screen, a file with just the elements and rules that its first paint needs."""
    by_part: dict[str, bytes]
    """All the templates and sheets of each part, for its archive."""


def pack(page: str, scripts: str) -> Packed:
    """Takes every template out of the page's head, unless the page's own scripts name it."""
    sheets = styles.sheets()
    later = {name: sheet for name, sheet in sheets.items() if part_of(name)}
    templates: dict[str, dict[str, str]] = defaultdict(dict)
    first_screens = {}
    around = styles.classes_on_show(markup.tree(page[page.index("<body") : page.index("</html>")]))
    for name, start, inside in [*_templates(page.partition("</head>")[0])]:
        if name == _WAITING or f'"{name}"' in scripts:
            continue
        screen, whole = name.removeprefix("screen-"), f"{start}{inside}</template>"
        templates[_archive_of(screen)][name] = whole
        # An empty template stays, since its title is shown while the archive is on its way.
        page = page.replace(f"{whole}\n", whole).replace(whole, f"{start}</template>" * (screen in _PARTS))
        if name.startswith("screen-"):
            classes = around | _ADDED_BY_LOADER | styles.classes_on_show(markup.tree(inside))
            needed = {sheet: styles.rules_for(classes, later[sheet]) for sheet in _sheets_of(screen, later)}
            marked, emptied = hidden_parts.marked_and_emptied(inside)
            templates[_archive_of(screen)][name] = f"{start}{marked}</template>"
            first_screens[f"screens/{screen}.json"] = _file({name: f"{start}{emptied}</template>"}, needed)
    homes = {name: _archive_of(name) if name in _OWN_SHEETS else part_of(name) for name in later}
    by_part = {
        part: _file(templates[part], {name: sheet for name, sheet in later.items() if homes[name] == part})
        for part in (archives.SHARED, *archives.PARTS, *(group.archive for group in deferred.groups()))
    }
    shared = "".join(sheet for name, sheet in sheets.items() if name not in later)
    return Packed(page, shared, first_screens, by_part)


def part_of(name: str) -> str | None:
    """Returns the part whose archive holds a screen or a sheet, or None if the name is no screen's."""
    first, _, mode = name.partition("-")
    return _SECTIONS.get(mode, first) if first in GAMES else _PARTS.get(first)


def parts_with(screen: str) -> set[str]:
    """Returns the parts whose sheets have arrived when Python shows the screen."""
    own = part_of(screen) or archives.SHARED
    return {archives.SHARED, own, *archives.SCREENS.get(screen.partition("-")[0], [])}


def _archive_of(template: str) -> str:
    """A mode's template comes with its code. Its sheet comes with the game, whose screens may share rules."""
    if "-" in template and (parts := archives.SCREENS.get(template.replace("-", "/", 1))):
        return parts[-1]
    return part_of(template) or archives.SHARED


def _sheets_of(screen: str, sheets: Mapping[str, str]) -> list[str]:
    return [name for name in sheets if part_of(name) in parts_with(screen)]


def _templates(html: str) -> Iterator[tuple[str, str, str]]:
    """Yields the id, the start tag and the content of each outermost template."""
    opened: list[re.Match[str]] = []
    for tag in re.finditer(r"<template\b[^>]*>|</template>", html):
        if tag[0] != "</template>":
            opened.append(tag)
            continue
        start = opened.pop()
        if not opened:
            yield re.findall(r' id="(.*?)"', start[0])[0], start[0], html[start.end() : tag.start()]


def _file(templates: Mapping[str, str], sheets: Mapping[str, str]) -> bytes:
    """Returns what www/screens.js reads."""
    both = {"templates": templates, "sheets": {name: sheet for name, sheet in sheets.items() if sheet}}
    return json.dumps(both, ensure_ascii=False, separators=(",", ":")).encode()
