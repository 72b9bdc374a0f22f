"""Downloads a front's land and flags, and the player's own flag, from the World Tour's files."""

from collections.abc import Callable

from game.balls.conquest.theme import ConquestTheme
from game.balls.rules.setup import ConquestLabel
from game.balls.rules.tour import MISSIONS
from game.balls.tour.page.parts import fetch_theme
from game.browser.dom import Element
from game.browser.scope import Scope


def fetch_flag(scope: Scope, root: Element, country: str) -> None:
    """The flag comes with the smallest map that has the country. A canvas redraws itself when it loads."""
    maps = (mission for mission in MISSIONS.values() if country in mission.forces)
    fetch_theme(scope, root, min(maps, key=lambda mission: len(mission.forces)), lambda _: None)


def fetch_front(scope: Scope, root: Element, front: str, done: Callable[[ConquestTheme], object]) -> None:
    fetch_theme(
        scope, root, MISSIONS[front], lambda theme: done(ConquestTheme(theme.scenery, theme.countries))
    )


def fetch_battle(
    scope: Scope, root: Element, label: ConquestLabel, done: Callable[[ConquestTheme], object]
) -> None:
    fetch_flag(scope, root, label.home)
    fetch_front(scope, root, label.front, done)
