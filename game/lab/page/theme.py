"""The lab's board theme, in which each ball shows the number that the log and the API give it."""

from game.balls.rules.state import State
from game.balls.view.labels import number
from game.balls.view.layout import BoardLayout
from game.balls.view.theme import BoardTheme
from game.balls.view.words.battle import HudText
from game.balls.view.words.names import clock
from game.ui.painter import Painter


class NumberedTheme(BoardTheme):
    def reword(self, state: State, hud: HudText) -> HudText:
        """Leaves the difficulty out of the HUD, because the enemy may be a learner's bot."""
        return hud._replace(clock=clock(state.tick)) if state.setup.skirmish else hud

    def draw_badges(self, painter: Painter, layout: BoardLayout) -> None:
        size = 14 if layout.radius > 18 else 11
        aside = layout.radius * 0.75 + size * 0.6
        for ball, (x, y) in enumerate(layout.centres):
            left, top = max(x - aside, size), min(y + aside, layout.height - size / 2)
            painter.sprite(*number(f"#{ball + 1}", round(left), round(top), size, "#8fd8ff"))
