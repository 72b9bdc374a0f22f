"""How a board's ground, roads and balls look. The World Tour and the Bot Lab have their own subclasses."""

from game.balls.rules.state import PLAYER, State
from game.balls.view.bodies import paint_skin
from game.balls.view.hud import paint_ground
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import FLAGS, ROAD
from game.balls.view.words.battle import HudText
from game.ui.painter import Painter
from game.ui.paths import Box, box_around


class BoardTheme:
    """The usual theme: a dark sea, the nation's flag on the player's balls, and patterns on the others."""

    road, lane, verge = ROAD, "#5c86b5", ""
    """These are colors. `verge` outlines the roads, for a ground on which they would be hard to see."""
    road_width = 0.24
    ring = 1.13
    """Both are in ball radii. `ring` is the Blitzkrieg ring, which must not cover the ball's border."""

    def names(self, ball: int) -> list[str]:
        """Returns any words to add to the end of the ball's label."""
        return []

    def reword(self, state: State, hud: HudText) -> HudText:
        return hud

    def flag(self, state: State, ball: int) -> str | None:
        return FLAGS.get(state.setup.nation) if state.owners[ball] is PLAYER else None

    def draw_ground(self, painter: Painter, state: State, layout: BoardLayout) -> None:
        painter.layer("sea", paint_ground, "ground")

    def ground_box(self, layout: BoardLayout, ball: int) -> Box:
        """Returns a box around the ball's center and all the ground that shows who holds the ball."""
        return box_around([layout.centres[ball]])

    def draw_names(self, painter: Painter, layout: BoardLayout) -> None:
        pass

    def draw_badges(self, painter: Painter, layout: BoardLayout) -> None:
        """Draws on top of the balls, whereas `draw_names` draws underneath them."""

    paint_skin = staticmethod(paint_skin)
