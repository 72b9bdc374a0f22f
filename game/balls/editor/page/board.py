"""The editor's canvas, the labelled buttons over its balls, and its keys."""

from collections.abc import Callable, Collection

from game.balls.editor import edits
from game.balls.editor.drawing import draw_board
from game.balls.editor.editor import Editor, EditorTool
from game.balls.editor.gestures import EditorGestures
from game.balls.editor.mirror import spot_of
from game.balls.editor.viewport import Viewport
from game.balls.rules.board import BallKind
from game.balls.rules.maps import Map, Side
from game.balls.view.words import editor as words
from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.frames import Loop
from game.browser.pointer import PointerTracker
from game.browser.scope import Scope
from game.shell import notices
from game.ui.input import ARROWS, Key, Pointer

_TOOL_KEYS = {str(number): tool for number, tool in enumerate(EditorTool, 1)}


class EditorBoard:
    def __init__(self, scope: Scope, root: Element, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._element = element = root.find(".editor-board")
        self._picture, self._zoom = element.find("canvas"), root.find("[data-do=zoom]")
        self._add = root.find("[data-do=add-ball]")
        self._rows = Rows(element.find(".editor-targets"), lambda parent: (parent.add("button"),))
        self._buttons: list[Element] = []
        self._gestures = EditorGestures(Editor(Map(())))
        self._faulty: Collection[int] = ()
        self._laid_out: object = None
        self._cursor = 0
        """The one ball that the Tab key stops at. The arrow keys reach the others."""
        self._loop = Loop(scope, self._draw)
        self._canvas = Canvas(scope, self._picture, self._loop.redraw)
        PointerTracker(scope, element, self._point)
        scope.keys(self._key)
        scope.actions(
            root,
            {
                "ball": lambda ball: self._press(int(ball)),
                "add-ball": lambda _: self._add_ball(),
                "delete-ball": lambda _: self._delete(self._editor.selected),
                "zoom": lambda _: self._toggle_zoom(),
            },
        )

    @property
    def _editor(self) -> Editor:
        return self._gestures.editor

    def show(self, editor: Editor, faulty: Collection[int]) -> None:
        if editor is not self._editor:
            self._gestures = EditorGestures(editor)
        self._gestures.let_go_if_changed()
        self._faulty = faulty
        had_focus = self._element.has_focus
        self._buttons = [button for (button,) in self._rows.resize(len(editor.map.balls))]
        self._viewport()
        last = max(len(self._buttons) - 1, 0)
        self._cursor = min(self._cursor, last) if editor.selected is None else editor.selected
        for ball, button in enumerate(self._buttons):
            button.set("data-do", "ball")
            button.set("data-arg", str(ball))
            button.set("aria-label", words.ball_label(editor.map, ball))
            button.set("aria-description", words.whereabouts(editor.map, ball))
            button.set("aria-pressed", ball == editor.selected)
            button.set("tabindex", "0" if ball == self._cursor else "-1")
        if had_focus and not self._element.has_focus:  # The focused ball was deleted.
            self._focus(self._cursor)
        self._element.set("data-tool", editor.tool)
        self._picture.set("aria-label", words.size(editor.map))
        self._zoom.set("aria-pressed", self._gestures.zoomed)
        self._loop.redraw()

    def _viewport(self) -> Viewport:
        gestures, size = self._gestures, (self._canvas.width, self._canvas.height)
        if (now := (gestures.editor.map, size, gestures.zoomed, gestures.middle)) != self._laid_out:
            self._laid_out, self._view = now, gestures.viewport(*size)
            side = self._view.layout.target_size
            for button, (x, y) in zip(self._buttons, self._view.layout.centres, strict=True):
                button.place(x - side / 2, y - side / 2, side, side)
        return self._view

    def _draw(self, _now: float) -> bool:
        draw_board(self._canvas.begin(), self._viewport(), self._gestures, self._faulty)
        return False

    def _point(self, event: Pointer) -> None:
        self._gestures.point(self._viewport(), event)
        if event.phase == "up":
            self._changed()
            # Focus the board, so that keys act on it and a phone's on-screen keyboard closes.
            if self._buttons:
                self._focus(self._cursor, follow=False)
        self._loop.redraw()

    def _focus(self, ball: int, follow: bool = True) -> None:
        if not self._buttons:
            self._add.focus()
            return
        view = self._viewport()
        if follow and not view.shows(view.layout.centres[ball]):
            self._gestures.middle = spot_of(self._editor.map, ball)
            self._viewport()
            self._loop.redraw()
        self._buttons[self._cursor].set("tabindex", "-1")
        self._cursor = ball
        self._buttons[ball].set("tabindex", "0")
        self._buttons[ball].focus()

    def _press(self, ball: int) -> None:
        before = self._editor.map
        self._editor.tap_ball(ball)
        self._changed()
        if self._editor.joining and self._editor.map != before:
            notices.announce(words.whereabouts(self._editor.map, ball))

    def _add_ball(self) -> None:
        self._editor.place()
        self._changed()
        self._focus(self._cursor)

    def _delete(self, ball: int | None) -> None:
        if ball is not None:
            self._editor.delete(ball)
            self._changed()
            self._focus(self._cursor)
            notices.announce(words.size(self._editor.map))

    def _toggle_zoom(self) -> None:
        self._gestures.toggle_zoom()
        self._changed()

    def _key(self, key: Key) -> bool:
        """Handles a shortcut. Shortcuts work only while a ball has the focus, to prevent accidents."""
        if key.do != "ball" or key.arg is None:
            return False
        ball, editor = int(key.arg), self._editor
        if key.name in ARROWS:
            self._arrow(ball, ARROWS[key.name], key.shift)
        elif key.name in ("Delete", "Backspace"):
            self._delete(ball)
        elif key.name == "n":
            editor.selected = ball
            self._add_ball()
        elif key.name in _TOOL_KEYS:
            editor.choose_tool(_TOOL_KEYS[key.name])
            self._changed()
        elif key.name == "Escape":
            self._gestures.let_go()
            editor.selected = None
            self._changed()
        elif self._edit_ball(ball, key):
            editor.selected = ball
            self._changed()
        else:
            return False
        return True

    def _arrow(self, ball: int, arrow: tuple[int, int], shift: bool) -> None:
        editor, view = self._editor, self._viewport()
        if shift or (editor.tool is EditorTool.MOVE and editor.selected == ball):
            editor.nudge(ball, view.heading(arrow))
            self._changed()
            self._focus(ball)
        else:
            self._focus(view.layout.beside(ball, arrow))

    def _edit_ball(self, ball: int, key: Key) -> bool:
        editor, step = self._editor, -1 if key.shift else 1
        map, mirror = editor.map, editor.mirror
        if key.name == "o":
            editor.change(
                edits.set_owner(map, ball, Side((map.balls[ball].owner + step) % len(Side)), mirror)
            )
        elif key.name == "b":
            editor.change(
                edits.set_building(map, ball, BallKind((map.balls[ball].kind + step) % len(BallKind)), mirror)
            )
        elif key.name in ("PageUp", "PageDown"):
            editor.add_troops(ball, 1 if key.name == "PageUp" else -1)
        else:
            return False
        return True
