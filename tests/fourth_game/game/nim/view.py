"""The game's words and its picture."""

from game.nim.rules import MOST_STICKS, Setup, State

from game.core.facts import Fact, Words
from game.core.text import tr
from game.ui.painter import Painter


def standing(fact: Fact) -> str:
    return tr("You took the last stick") if fact.kind == "won" else tr("Sticks left: {n}", n=fact.figures[0])


WORDS = Words[Setup, State](setup=lambda setup: tr("Pile of {n}", n=setup.sticks), standing=standing)


def draw_picture(painter: Painter, state: State) -> None:
    gap = painter.width / MOST_STICKS
    for stick in range(state.sticks):
        painter.rect(stick * gap, 0, gap / 2, painter.height, "#ffb38a")
