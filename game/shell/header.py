"""What a screen can change in the header. Mounting the next screen resets the location."""

from game.browser import header
from game.browser.dom import PAGE
from game.browser.scope import Scope

HIGHLIGHT_MS = 3500

StepBack = tuple[str, str]
"""A link's label and its address."""


class Header:
    def __init__(self, app: Scope) -> None:
        self._app = app
        self._root = PAGE.find("#header")
        self._highlight = app.child()

    def reset(self, screen: str) -> None:
        header.show_screen(screen)

    def show(self, here: str, back: StepBack | None = None) -> None:
        """Says where the player is, and where one step back leads, if anywhere."""
        header.show_location(here, *(back or ("", "")))

    def lead_back_to(self, address: str) -> None:
        """Changes only the address of the step back."""
        self._root.find(".header-back").set("href", address)

    def highlight_my_games(self) -> None:
        self._highlight.close()
        link = self._root.find(".header-games")
        link.toggle("just-kept", True)
        self._highlight = self._app.after(HIGHLIGHT_MS, lambda: None)
        self._highlight.on_close(lambda: link.toggle("just-kept", False))

    def honour_early_choice(self) -> None:
        """Presses the button that was clicked while loading, unless a dialog has opened meanwhile."""
        for chosen in self._root.all(".chosen-early"):
            chosen.toggle("chosen-early", False)
            if not PAGE.all(":modal"):
                chosen.click()
