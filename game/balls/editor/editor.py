"""A map that is being edited, with the current tool, the selected ball, and what a tap or a key does."""

from collections.abc import Hashable
from enum import StrEnum

from game.balls.editor import edits
from game.balls.editor.history import MapHistory
from game.balls.editor.mirror import Mirror, Spot, spot_of
from game.balls.rules.maps import Map
from game.core.facts import Fact


class EditorTool(StrEnum):
    PLACE = "place"
    MOVE = "move"
    ROAD = "road"
    LANE = "lane"
    DELETE = "delete"


class Editor:
    def __init__(self, map: Map) -> None:
        self.history = MapHistory(map)
        self.tool = EditorTool.MOVE if map.balls else EditorTool.PLACE
        self.mirror = Mirror.OFF
        self.selected: int | None = None
        self.refusal: Fact | None = None
        """The limit that refused the last change."""

    @property
    def map(self) -> Map:
        return self.history.map

    @property
    def joining(self) -> bool:
        return self.tool in (EditorTool.ROAD, EditorTool.LANE)

    def change(self, map: Map, run: Hashable = None) -> bool:
        self.refusal = self.history.change(map, run)
        return self.refusal is None

    def choose_tool(self, tool: EditorTool) -> None:
        """Switches tools. The road and delete tools clear the selection, so they start at the next tap."""
        self.tool, self.refusal = tool, None
        if self.joining or tool is EditorTool.DELETE:
            self.selected = None

    def undo(self) -> None:
        self._undo_or_redo(back=True)

    def redo(self) -> None:
        self._undo_or_redo(back=False)

    def _undo_or_redo(self, back: bool) -> None:
        count, self.refusal = len(self.map.balls), None
        self.history.undo() if back else self.history.redo()
        if len(self.map.balls) != count:  # The selected number may now belong to another ball.
            self.selected = None

    def tap_ball(self, ball: int) -> None:
        self.refusal = None
        if self.tool is EditorTool.DELETE:
            self.delete(ball)
        elif self.selected == ball:
            self.selected = None if self.tool is not EditorTool.PLACE else ball
        elif self.joining and self.selected is not None:
            self.change(self.toggled(self.selected, ball))
            self.selected = None
        else:
            self.selected = ball

    def tap_ground(self, spot: Spot) -> None:
        if self.tool is EditorTool.PLACE:
            self.place(spot)
        elif self.tool is EditorTool.MOVE and self.selected is not None:
            self.change(edits.move(self.map, self.selected, spot, self.mirror))
            self.selected = None
        else:
            self.selected = self.refusal = None

    def place(self, spot: Spot | None = None) -> None:
        """Adds a ball at `spot`, or else at a free spot near the selected ball."""
        new = len(self.map.balls)
        if self.change(edits.place(self.map, spot or edits.free_spot(self.map, self.selected), self.mirror)):
            self.selected = new

    def delete(self, ball: int) -> None:
        self.change(edits.delete(self.map, ball, self.mirror))
        self.selected = None

    def nudge(self, ball: int, heading: tuple[int, int]) -> None:
        x, y = spot_of(self.map, ball)
        spot = edits.snapped(self.map, x + heading[0] * edits.GRID, y + heading[1] * edits.GRID)
        self.change(edits.move(self.map, ball, spot, self.mirror), run=("nudge", ball))
        self.selected = ball

    def add_troops(self, ball: int, more: int) -> None:
        troops = self.map.balls[ball].troops + more
        self.change(edits.set_troops(self.map, ball, troops, self.mirror), run=("troops", ball))

    def toggled(self, a: int, b: int) -> Map:
        """Returns the map with the current tool's road or lane between `a` and `b` added, or removed."""
        by_sea = self.tool is EditorTool.LANE
        if edits.is_joined(self.map.lanes if by_sea else self.map.roads, a, b):
            return edits.disconnect(self.map, a, b, self.mirror)
        return edits.join(self.map, a, b, by_sea, self.mirror)
