"""The home page's working parts. Its cards are plain links, and need none of this."""

from game.browser.screen import Screen


def show(screen: Screen) -> None:
    screen.mount("home")
    screen.ready()
