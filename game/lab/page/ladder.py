"""The row of the rivals' faces, from which the learner chooses a rung of the ladder."""

from collections.abc import Callable

from game.balls.view.portraits import portrait
from game.balls.view.words.rivals import rival_choice
from game.browser.dom import Element
from game.browser.scope import Scope
from game.lab.steps import LADDER


class Ladder:
    def __init__(self, scope: Scope, row: Element, chosen: Callable[[str], None]) -> None:
        self._row = row
        self._buttons = {step.id: row.add("button", "shell-button") for step in LADDER}
        for rung, (id, button) in enumerate(self._buttons.items(), 1):
            button.set("data-do", "rival")
            button.set("data-arg", id)
            face = button.add("img")
            face.set("src", portrait(rung))
            face.set("alt", "")
        scope.actions(row, {"rival": chosen})

    def next_rival(self, done: list[str]) -> str:
        """Returns the id of the lowest rung that is not yet beaten, or of the top one."""
        return next((id for id in self._buttons if id not in done), LADDER[-1].id)

    def show(self, task: str, done: list[str]) -> None:
        """Shows the row if the open task is a rung."""
        self._row.show(task in self._buttons)
        for rung, (id, button) in enumerate(self._buttons.items(), 1):
            button.set("aria-current", id == task)
            button.toggle("done", id in done)
            for name in ("aria-label", "title"):
                button.set(name, rival_choice(rung, id in done))
