"""The one screen on show: its HTML, its scope, and what happens when its code fails."""

from collections.abc import Callable
from typing import Any

from game.browser import address
from game.browser.content import complete_first_screen
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core.text import tr
from game.shell import dialogs, language
from game.shell.header import Header


class Screen:
    def __init__(self, app: Scope, reopen: Callable[[], None]) -> None:
        self.scope = app.child()
        self.opening = app.child()
        """Owns whatever the latest address is waiting for. It closes when another address is opened."""
        self.reopen = reopen
        """Opens the current address again."""
        self.host: Any = None
        """The Host of the game on show, if any. The browser tests reach the game through it."""
        self.on_save: list[Callable[[], object]] = []
        """Called before this screen closes, and whenever the page is hidden."""
        self.on_pause: list[Callable[[], object]] = []
        """Called when a shared control, such as the Language menu, opens over this screen."""
        self.start_afresh: Callable[[], None] | None = None
        """Starts a new game. The error dialog offers it, in case the saved game causes the error."""
        self.header = Header(app)
        self._app = app
        self._main = PAGE.find("#screen")
        self._name = ""
        self._set_aside: tuple[str | None, Element] | None = None
        """The screen that the loader showed, with its name, kept while a download's progress replaces it."""

    def mount(self, name: str) -> Element:
        """Closes the screen on show, and shows a fresh copy of the named one."""
        self.save()
        self._reset()
        PAGE.set("data-ready", None)
        template = PAGE.find(f"#screen-{name}")
        address.set_title(template.get("data-title") or "")
        self.header.reset(name)
        # The loader's copy is kept, with the focus and any press that is under way.
        if not self._name and self._main.get("data-shown") == name and not language.is_changing():
            self._name = name
            return complete_first_screen(self._main.find(":scope > *"), template)
        aside, first = self._set_aside, not self._name
        if name != "message":
            self._set_aside = None
        elif first and self._main.all(".chosen-early"):
            self._set_aside = self._main.get("data-shown"), self._main.find(":scope > *")
        self._name = name
        self._main.clear()
        self._main.set("data-shown", name)
        self._main.scroll_to_top()
        self._main.focus()
        if aside and aside[0] == name:  # A button that was pressed on it still counts.
            self._main.put(aside[1])
            return complete_first_screen(aside[1], template)
        root = self._main.add_copy(template)
        language.mounted()
        return root

    def ready(self, honour_early_choice: bool = False, name: str = "") -> None:
        """Announces that the screen takes input, and can press the button that was clicked while loading."""
        for chosen in self._main.all(".chosen-early"):
            chosen.toggle("chosen-early", False)
            if honour_early_choice:
                chosen.click()
        language.settle()
        PAGE.set("data-ready", name or self._name.partition("-")[0])
        self.header.honour_early_choice()

    def focus_heading(self) -> None:
        self._main.find("h1").focus()

    def save(self) -> None:
        for save in self.on_save:
            self.scope.run(save)

    def pause(self) -> None:
        for pause in self.on_pause:
            self.scope.run(pause)

    def close(self) -> None:
        """Saves the screen and takes it away at once, without waiting for the next one."""
        self.save()
        self.opening.close()
        self._reset()
        self._main.clear()
        self._name, self._set_aside = "message", None
        PAGE.set("data-ready", None)

    def _reset(self) -> None:
        self.scope.close()
        self.scope = self._app.child(self.fail)
        self.host = self.start_afresh = None
        self.on_save, self.on_pause = [], []

    def fail(self, error: Exception) -> None:
        """Stops the screen without saving what may be a broken state, and asks what to do."""
        from traceback import format_exception

        report = "".join(format_exception(error))
        address.report_error(report)
        choices: dict[str, Callable[[], object]] = {tr("Try again"): self.reopen}
        if self.start_afresh:
            choices[tr("Start a new game")] = self.start_afresh
        choices[tr("All games")] = lambda: self.go("#/")
        self._reset()
        text = tr("The game hit an error and has stopped. Trying again goes back to its last save.")
        dialogs.ask(self.scope, tr("Something went wrong"), text, choices, report)

    def go(self, fragment: str, replace: bool = False) -> None:
        address.show(fragment, push=not replace and address.fragment() != fragment)
        self.reopen()
