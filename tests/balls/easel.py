"""A painter that notes what it is asked to draw."""

from contextlib import nullcontext

from game.balls.view.effects import Effects
from game.balls.view.hand import Hand
from game.balls.view.layout import lay_out
from game.balls.view.scene import Moment, Scene


class Easel:
    def __init__(self, width=1000, height=625):
        self.width, self.height = width, height
        self.calls = []
        """On the canvas itself."""
        self.everything = []
        """Inside sprites and the layer as well."""
        self._painted = set()

    def __getattr__(self, name):
        def note(*arguments, **_):
            self.calls.append((name, *arguments))
            self.everything.append((name, *arguments))
            return 60 if name == "text_width" else nullcontext()

        return note

    def sprite(self, key, x, y, width, height, draw, scale=1):
        self.stamp(key)
        if (key, width, height) not in self._painted:
            self._painted.add((key, width, height))
            draw(inner := Easel(width, height))
            self.everything += inner.everything

    def layer(self, key, draw):
        self.sprite(key, 0, 0, self.width, self.height, draw)

    def drawn(self, name):
        return [arguments for called, *arguments in self.everything if called == name]

    @property
    def texts(self):
        return [arguments[0] for arguments in self.drawn("text")]


def frame(state, hand=None, effects=None, size=(1000, 625), later=0.5):
    easel = Easel(*size)
    scene = Scene(state, lay_out(state.board, state.setup, *size))
    scene.draw(easel, Moment(state, hand or Hand(), effects or Effects(still=False), state.tick + later))
    return easel
