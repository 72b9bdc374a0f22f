"""The one screen on show: its HTML, its scope, and what happens when its code fails."""

from collections.abc import Callable
from typing import Any

from game.browser import address
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core.text import tr
from game.shell import dialogs, language


class Screen:
    def __init__(self, app: Scope, reopen: Callable[[], None]) -> None:
        self.scope = app.child()
        self.reopen = reopen
        """Opens the current address again."""
        self.host: Any = None
        """The game's Host, if a game is on show."""
        self.start_afresh: Callable[[], None] | None = None
        """A way on for a screen whose stored game may be what breaks it."""
        self.came_from = ""
        """The screen before this one."""
        self._app = app
        self._main = PAGE.find("#screen")
        self._name = ""
        self._set_aside: tuple[str | None, Element] | None = None
        """The loader's screen by name, while a download's wait stands in its place."""

    def mount(self, name: str) -> Element:
        """Closes the screen on show, and shows a fresh copy of the named one."""
        self.save()
        self._reset()
        PAGE.set("data-ready", None)
        template = PAGE.find(f"#screen-{name}")
        address.set_title(template.get("data-title") or "")
        # The loader's copy is kept, with the focus and any press that is under way.
        if not self._name and self._main.get("data-shown") == name and not language.is_changing():
            self._name = name
            return self._main.find(":scope > *")
        if self._name not in (name, "message"):
            self.came_from = self._name
        aside, first = self._set_aside, not self._name
        if name != "message":
            self._set_aside = None
        elif first and self._main.all(".chosen-early"):
            self._set_aside = self._main.get("data-shown"), self._main.find(":scope > *")
        self._name = name
        self._main.clear()
        self._main.set("data-shown", name)
        self._main.node.scrollTop = 0
        self._main.focus()
        if aside and aside[0] == name:  # So that what was chosen on it still counts.
            self._main.put(aside[1])
            return aside[1]
        root = self._main.add_copy(template)
        language.mounted()
        return root

    def ready(self, honour_early_choice: bool = False, name: str = "") -> None:
        """The screen takes input now. The loader has marked what was chosen before it did."""
        for chosen in self._main.all(".chosen-early"):
            chosen.toggle("chosen-early", False)
            if honour_early_choice:
                chosen.node.click()
        language.settle()
        PAGE.set("data-ready", name or self._name.partition("-")[0])

    def focus_heading(self) -> None:
        self._main.find("h1").focus()

    def save(self) -> None:
        if self.host:
            self.scope.run(self.host.flush)
            self.scope.run(self.host.update_summary)

    def pause(self) -> None:
        if self.host and self.host.page:
            self.scope.run(self.host.page.pause)

    def _reset(self) -> None:
        self.scope.close()
        self.scope = self._app.child(self.fail)
        self.host = self.start_afresh = None

    def fail(self, error: Exception) -> None:
        """Stops the screen without saving what may be a broken state, and offers a way on."""
        from traceback import format_exception

        report = "".join(format_exception(error))
        address.report_error(report)
        choices: dict[str, Callable[[], object]] = {tr("Try again"): self.reopen}
        if self.start_afresh:
            choices[tr("Start a new game")] = self.start_afresh
        choices[tr("Home")] = lambda: self.go("#/")
        self._reset()
        text = tr("The game hit an error and has stopped. Trying again goes back to its last save.")
        dialogs.ask(self.scope, tr("Something went wrong"), text, choices, report)

    def go(self, fragment: str, replace: bool = False) -> None:
        address.show(fragment, push=not replace and address.fragment() != fragment)
        self.reopen()
