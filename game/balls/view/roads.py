"""Draws the roads, and the sea lanes as dashed lines."""

from collections.abc import Sequence

from game.balls.rules.state import NEUTRAL, Side, State
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import COLOURS
from game.balls.view.theme import BoardTheme
from game.ui.painter import Painter
from game.ui.paths import line


class Roads:
    def __init__(self, state: State, layout: BoardLayout, theme: BoardTheme) -> None:
        centres = layout.centres
        self._theme, self._width = theme, max(21, layout.radius) * theme.road_width
        ways = [(a, b, line((centres[a], centres[b]))) for a, b, _ in state.board.roads]
        by_land = len(state.map.roads)
        self._roads, self._lanes = ways[:by_land], "".join(lane for _, _, lane in ways[by_land:])

    def ends(self, ball: int) -> list[int]:
        """Returns the ends of the roads whose colour depends on who holds this ball."""
        return [end for a, b, _ in self._roads if ball in (a, b) for end in (a, b)]

    def draw(self, painter: Painter, owners: Sequence[Side]) -> None:
        """A road takes the colour of a side that holds both its ends."""
        theme, width = self._theme, self._width
        roads, dash = "".join(road for _, _, road in self._roads), (width * 1.7, width * 2.3)
        if theme.verge:
            painter.stroke(roads, theme.verge, width + 3)
            painter.stroke(self._lanes, theme.verge, width * 0.8 + 2, dash)
        painter.stroke(roads, theme.road, width)
        painter.stroke(self._lanes, theme.lane, width * 0.8, dash)
        held: dict[Side, list[str]] = {}
        for a, b, road in self._roads:
            if (side := owners[a]) is owners[b] is not NEUTRAL:
                held.setdefault(side, []).append(road)
        for side, own in held.items():
            painter.stroke("".join(own), COLOURS[side].bright + "66", width * 0.3)
