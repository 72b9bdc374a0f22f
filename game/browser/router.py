"""The address bar: tells the site of each fragment, and keeps the services that outlive a screen."""

from collections.abc import Callable

from game.browser import offline, shell
from game.browser.bridge import window
from game.browser.scope import Scope
from game.browser.screen import Screen
from game.browser.storage import SHELF


class Router:
    def __init__(self, route: Callable[[Screen, str], None]) -> None:
        self._route = route
        self._app = app = Scope(lambda error: self.screen.fail(error))
        self._trouble: Scope | None = None
        self.screen: Screen = Screen(app, self.open)
        SHELF.on_trouble = self._report_storage
        shell.wrap_focus_in_dialogs(app)
        app.listen(window, "hashchange", lambda _: self.open())
        offline.keep_for_offline(app)
        window.dispatchEvent(window.Event.new("three-fronts:started"))  # The loader steps aside.

    def open(self) -> None:
        # First, because the next screen may load the very save that this one is about to write.
        self.screen.save()
        self._app.run(self._route, self.screen, window.location.hash)

    def _report_storage(self, cause: str | None) -> None:
        """Said once for each spell of trouble, so that a dismissed notice stays away."""
        if cause and self._trouble is None:
            text = f"Saving is off: {cause}. You can play, but games are lost when this page closes."
            self._trouble = shell.notice(self._app, text)
        elif not cause and self._trouble:
            self._trouble.close()
            self._trouble = None
