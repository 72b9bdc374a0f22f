"""How a board's ground, roads and balls look. The World Tour has a dress of its own."""

from game.balls.rules.state import PLAYER, Side, State
from game.balls.view.bodies import paint_skin
from game.balls.view.hud import paint_ground
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import FLAGS, ROAD
from game.balls.view.words.battle import HudText
from game.ui.painter import Painter


class BoardTheme:
    """A dark sea; the player's balls in the nation's flag, and the others in their faction's pattern."""

    road, lane, verge = ROAD, "#5c86b5", ""
    """Colours. A verge sets a road off from a ground of many colours."""
    road_width = 0.24
    ring = 1.13
    """In radii of a ball. The ring is a Blitzkrieg's, and must leave the ball's border in view."""

    def names(self, ball: int) -> list[str]:
        """What the ball's label ends with."""
        return []

    def reword(self, state: State, hud: HudText) -> HudText:
        return hud

    def flag(self, state: State, ball: int) -> str | None:
        return FLAGS.get(state.setup.nation) if state.owners[ball] is PLAYER else None

    def draw_ground(self, painter: Painter, state: State, layout: BoardLayout) -> None:
        painter.layer("sea", paint_ground, "ground")

    def draw_names(self, painter: Painter, layout: BoardLayout) -> None:
        pass

    def draw_badges(self, painter: Painter, layout: BoardLayout) -> None:
        """Over the balls, as names lie under them."""

    @staticmethod
    def paint_skin(painter: Painter, owner: Side, flag: str | None) -> None:
        paint_skin(painter, owner, flag)
