"""Draws a battle into www/balls/board.html. Each ball gets a hidden button for keys and screen readers."""

from collections.abc import Callable, Iterable

from game.balls.rules.actions import Event
from game.balls.rules.goals import marked
from game.balls.rules.state import PLAYER, SECOND, TICK_MS, Side, State
from game.balls.view.effects import CONFETTI_SECONDS, EFFECT_SECONDS, Effects, draw_victory
from game.balls.view.gestures import Gestures
from game.balls.view.hud import draw_first_drag
from game.balls.view.layout import hud_height, lay_out
from game.balls.view.scene import BattleFrame, BattleScene
from game.balls.view.swarms import MANY_SWARMS
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.frames import Loop
from game.browser.scope import Scope


class BattleView:
    """Only draws. Call `load` first, and `refresh` after every change. `loop` calls `step` once it is run."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        theme: BoardTheme,
        step: Callable[[], object] = lambda: None,
        think_ahead: Callable[[], object] = lambda: None,
    ) -> None:
        """`think_ahead` is called between the ticks of a crowded battle, to take work off the next one."""
        self._think_ahead = think_ahead
        self.theme, self.element = theme, root.find(".balls-board")
        self.loop = Loop(scope, self._draw, step, TICK_MS)
        self.gestures: dict[Side, Gestures] = {}
        self.shows_first_drag = False
        self.cheers = True
        """Whether a victory dims the board and throws confetti."""
        self._picture, self._targets = self.element.find("canvas"), root.find(".balls-targets")
        self._canvas = Canvas(scope, self._picture, self.loop.redraw, opaque=True)
        self._rows = Rows(self._targets, lambda parent: (parent.add("button"),))
        self._scene_key: object = None
        self._pointed_out: Side | None = None

    def load(self, state: State, hud: Side | None = PLAYER) -> None:
        """Starts to show this state, with no effects playing. `hud` is the side that the HUD reports on."""
        self.state, self.effects, self._hud = state, Effects(device.reduced_motion()), hud
        self.replay_blend: float | None = None
        """In a replay, the part of the next tick that has passed."""
        self._ended_at: float | None = None

    def follow(
        self, state: State, events: Iterable[Event], blend: float, jumped: bool, hud: Side | None = PLAYER
    ) -> None:
        """Shows one moment of a replay, and starts the effects of the events that led to it."""
        if jumped or state is not self.state:
            self.load(state, hud)
        for event in events:
            self.effects.notice(event, state.tick / SECOND)
        self.replay_blend = blend
        self.refresh()

    @property
    def tick(self) -> float:
        blend = self.loop.blend if self.replay_blend is None else self.replay_blend
        return self.state.tick + (0 if self.state.result else blend)

    def scene(self) -> BattleScene:
        """Returns the scene, laid out again if the set-up, the theme or the canvas size has changed."""
        state, width, height = self.state, self._canvas.width, self._canvas.height
        if (key := (state.setup, self.theme, width, height)) != self._scene_key:
            layout = lay_out(state.board, state.setup, width, height, hud_height(device.font_scale(), width))
            self._scene, self._scene_key = BattleScene(state, layout, self.theme), key
            self._place_buttons()
        return self._scene

    def _place_buttons(self) -> None:
        state, layout = self.state, self._scene.layout
        self._buttons = [button for (button,) in self._rows.resize(len(state.owners))]
        self._labelled, self._traits = [(-1, -1)] * len(self._buttons), []
        self._selected: set[int] | None = None
        size, goals = layout.target_size, marked(state.map)
        for ball, (button, (x, y)) in enumerate(zip(self._buttons, layout.centres, strict=True)):
            self._traits.append(words.ball_traits(state, ball, ball in goals) + self.theme.names(ball))
            button.set("data-do", "ball")
            button.set("data-arg", str(ball))
            button.set("aria-description", words.roads_from(state, ball))
            button.place(x - size / 2, y - size / 2, size, size)

    def refresh(self, playable: bool = False) -> None:
        """Updates the labels and asks for a frame. Unless `playable`, balls can be read but not used."""
        state, gestures = self.state, self.gestures.values()
        self.scene()
        self._picture.set("aria-label", words.regions(state, self._hud or PLAYER))
        shown: list[tuple[int, int]] = list(zip(state.owners, state.garrisons, strict=True))
        for ball, button in enumerate(self._buttons):
            if shown[ball] != self._labelled[ball]:
                button.set("aria-label", words.ball_label(state, ball, *self._traits[ball]))
        self._labelled = shown
        if (selected := {ball for each in gestures for ball in each.selected}) != self._selected:
            self._selected = selected
            for ball, button in enumerate(self._buttons):
                button.set("aria-pressed", ball in selected)
        self.element.toggle("aiming", any(each.aiming for each in gestures))
        self._targets.set("aria-disabled", None if playable else True)
        self.loop.redraw()

    def point_out(self, side: Side | None) -> None:
        """Rings this side's balls and tags them as the player's, or takes the marks away."""
        if side is not None or self._pointed_out is not None:
            self._pointed_out = side
            for owner, button in zip(self.state.owners, self._buttons, strict=True):
                button.set("data-tag", words.you() if owner is side else None)

    def focus(self, ball: int) -> None:
        self._buttons[ball].focus()

    def focus_strongest(self, side: Side) -> None:
        self.focus(max(self.state.balls_of(side), key=self.state.troops, default=0))

    def _draw(self, frame_ms: float) -> bool:
        if not self._canvas.width:
            return False
        state, effects, since_end = self.state, self.effects, 0.0
        scene, painter, gestures = self.scene(), self._canvas.begin(), [*self.gestures.values()]
        if state.result:  # The game has stopped, but its last effects still play.
            self._ended_at = self._ended_at or frame_ms
            since_end = (frame_ms - self._ended_at) / 1000
        watching = self.replay_blend is not None
        frame = BattleFrame(state, gestures, effects, self.tick, since_end, self._hud, watching)
        scene.draw(painter, frame)
        # This is after the tick's own frame, and before the frame that lays out the swarms ahead.
        if self.loop.running and len(state.swarms) >= MANY_SWARMS and 0.2 <= self.loop.blend < 0.5:
            self._think_ahead()
        if self.shows_first_drag and not gestures[0].sources:
            draw_first_drag(painter, state, gestures[0].side, scene.layout, frame.now, effects.still)
        cheering = self.cheers and state.celebrated
        if cheering:
            draw_victory(painter, CONFETTI_SECONDS if effects.still else since_end)
        cheering &= not effects.still
        return state.result is not None and since_end < (CONFETTI_SECONDS if cheering else EFFECT_SECONDS)
