"""The canvas, and over each ball a transparent button for keyboards and screen readers."""

from collections.abc import Callable

from game.balls.rules.goals import marked
from game.balls.rules.state import State
from game.balls.view.gestures import Gestures
from game.balls.view.layout import hud_height, lay_out
from game.balls.view.scene import BattleScene
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.scope import Scope


class Field:
    def __init__(self, scope: Scope, root: Element, redraw: Callable[[], object]) -> None:
        self.element = root.find(".balls-board")
        self._picture = self.element.find("canvas")
        self.canvas = Canvas(scope, self._picture, redraw)
        self._holder = root.find(".balls-targets")
        self._rows = Rows(self._holder, lambda parent: (parent.add("button"),))
        self._buttons: list[Element] = []
        self._scene: BattleScene | None = None
        self._scene_for: object = None
        self._traits: list[list[str]] = []
        self._labelled: list[tuple[int, int]] = []
        self._selected: list[int] | None = None

    def scene(self, state: State, theme: BoardTheme) -> BattleScene:
        """At the canvas's present size. A theme belongs to one set-up, so a seek keeps the scene."""
        width, height = self.canvas.width, self.canvas.height
        if self._scene is None or self._scene_for != (theme, width, height):
            layout = lay_out(state.board, state.setup, width, height, hud_height(device.font_scale(), width))
            self._scene, self._scene_for = BattleScene(state, layout, theme), (theme, width, height)
            self._place_buttons(state, self._scene)
        return self._scene

    def _place_buttons(self, state: State, scene: BattleScene) -> None:
        self._buttons = [button for (button,) in self._rows.resize(len(state.owners))]
        self._labelled, self._selected, self._traits = [(-1, -1)] * len(self._buttons), None, []
        size, goals = scene.layout.target_size, marked(state.map)
        for ball, (button, (x, y)) in enumerate(zip(self._buttons, scene.layout.centres, strict=True)):
            self._traits.append(words.ball_traits(state, ball, ball in goals) + scene.theme.names(ball))
            button.set("data-do", "ball")
            button.set("data-arg", str(ball))
            button.set("aria-description", words.roads_from(state, ball))
            button.place(x - size / 2, y - size / 2, size, size)

    def label(self, state: State, theme: BoardTheme, gestures: Gestures) -> None:
        self.scene(state, theme)
        self._picture.set("aria-label", words.regions(state))
        shown: list[tuple[int, int]] = list(zip(state.owners, state.garrisons, strict=True))
        for ball, button in enumerate(self._buttons):
            if shown[ball] != self._labelled[ball]:
                button.set("aria-label", words.ball_label(state, ball, *self._traits[ball]))
        self._labelled = shown
        if gestures.selected != self._selected:
            self._selected = gestures.selected.copy()
            for ball, button in enumerate(self._buttons):
                button.set("aria-pressed", ball in gestures.selected)
        self.element.toggle("aiming", gestures.aiming)

    def enable(self, enabled: bool) -> None:
        """Under an overlay the balls can still be read, but not used."""
        self._holder.set("aria-disabled", None if enabled else True)

    def focus(self, ball: int) -> None:
        self._buttons[ball].focus()
