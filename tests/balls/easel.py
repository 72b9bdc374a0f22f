"""One frame of the battlefield, on a painter that notes what it is asked to draw."""

from game.balls.view.effects import Effects
from game.balls.view.layout import lay_out
from game.balls.view.scene import BattleFrame, BattleScene
from game.balls.view.theme import BoardTheme
from tests.painter import Recorder


def frame(state, gestures=(), effects=None, size=(1000, 625), later=0.5, dress=None):
    easel = Recorder(*size)
    scene = BattleScene(state, lay_out(state.board, state.setup, *size), dress or BoardTheme())
    scene.draw(easel, BattleFrame(state, [*gestures], effects or Effects(still=False), state.tick + later))
    return easel
