"""The header over every screen. www/header.js draws it, because it shows before Python has started."""

from game.browser.bridge import window

_header = window.threeFrontsHeader


def show_screen(name: str) -> None:
    """Shows the screen's title. From a mode, the step back leads to its game's first screen."""
    _header.showScreen(name)


def show_location(here: str, back_label: str, back_address: str) -> None:
    _header.showLocation(here, back_label, back_address)


def show_player(name: str, assignment: str) -> None:
    """An empty name means that nobody is signed in."""
    _header.showPlayer(name, assignment)
