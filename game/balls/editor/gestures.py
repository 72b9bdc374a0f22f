"""Handles taps and drags on the editor's board. During a drag, `preview` is the map that it would make."""

from math import dist

from game.balls.editor import edits
from game.balls.editor.editor import Editor, EditorTool
from game.balls.editor.mirror import apart, spot_of
from game.balls.editor.viewport import Viewport
from game.balls.rules.maps import CLOSEST, Map
from game.ui.input import Pointer
from game.ui.paths import Point

ZOOM = 2
_DRAG_BEGINS = 7


class EditorGestures:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.preview: Map | None = None
        self.grabbed: int | None = None
        self.hover: Point | None = None
        self.zoomed = False
        self.middle: Point = (0, 0)
        self._pressed: Point | None = None
        self._dragging = False
        self._pressed_on = editor.map

    def viewport(self, width: float, height: float) -> Viewport:
        return Viewport(self.editor.map, width, height, ZOOM if self.zoomed else 1, self.middle)

    def toggle_zoom(self) -> None:
        map, ball = self.editor.map, self.editor.selected
        self.zoomed = not self.zoomed
        self.middle = (map.width / 2, map.height / 2) if ball is None else spot_of(map, ball)

    def let_go(self) -> None:
        self.preview = self.grabbed = self.hover = self._pressed = None
        self._dragging = False

    def let_go_if_changed(self) -> None:
        """Cancels the drag if a key or a second finger changed the map, which may renumber the balls."""
        if self._pressed_on is not self.editor.map:
            self._pressed_on = self.editor.map
            self.let_go()

    def point(self, view: Viewport, event: Pointer) -> None:
        self.let_go_if_changed()
        at = event.x, event.y
        if event.phase == "down":
            self.let_go()
            self._pressed, self.grabbed = at, view.ball_at(at)
        elif event.phase == "hover":
            self.hover = None if event.touch else at
        elif event.phase in ("cancel", "leave") or self._pressed is None:
            self.let_go()
        else:
            self._dragging |= dist(at, self._pressed) > _DRAG_BEGINS
            if self._dragging:
                self._drag(view, self._pressed, at)
            if event.phase == "up":
                self._drop() if self._dragging else self._tap(view, at)
                self.let_go()

    def _drag(self, view: Viewport, start: Point, at: Point) -> None:
        editor, ball = self.editor, self.grabbed
        if ball is None:
            self._pan(view, start, at)
        elif not view.shows(at):  # A drag that leaves the board does nothing.
            self.preview = None
        elif editor.joining:
            self.preview = self._with_road(view, ball, at)
        elif editor.tool is not EditorTool.DELETE:
            x, y = view.layout.centres[ball]
            spot = edits.snapped(editor.map, *view.spot((x + at[0] - start[0], y + at[1] - start[1])))
            self.preview = edits.move(editor.map, ball, spot, editor.mirror)

    def _pan(self, view: Viewport, start: Point, at: Point) -> None:
        if self.zoomed:
            layout, self._pressed = view.layout, at
            self.middle = view.spot(
                (layout.width / 2 + start[0] - at[0], layout.height / 2 + start[1] - at[1])
            )

    def _with_road(self, view: Viewport, ball: int, at: Point) -> Map | None:
        """Returns the map with a road from `ball` to the point. On empty ground it adds a ball there."""
        editor, map = self.editor, self.editor.map
        spot, target = edits.snapped(map, *view.spot(at)), view.ball_at(at)
        if target is None:
            near = (other for other in range(len(map.balls)) if apart(spot, spot_of(map, other)) < CLOSEST)
            target = next(near, None)
        if target is not None:
            return None if target == ball else editor.toggled(ball, target)
        placed = edits.place(map, spot, editor.mirror)
        return edits.join(placed, ball, len(map.balls), editor.tool is EditorTool.LANE, editor.mirror)

    def _drop(self) -> None:
        if self.preview:
            self.editor.change(self.preview)
            self.editor.selected = None if self.editor.joining else self.grabbed

    def _tap(self, view: Viewport, at: Point) -> None:
        editor = self.editor
        if self.grabbed is not None:
            editor.tap_ball(self.grabbed)
        elif editor.tool is EditorTool.DELETE and (road := view.road_at(at)):
            editor.change(edits.disconnect(editor.map, *road, editor.mirror))
        else:
            editor.tap_ground(edits.snapped(editor.map, *view.spot(at)))
