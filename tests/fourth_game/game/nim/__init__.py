"""Nim: take one to three sticks in turn, and win by taking the last. It is the smallest complete game.

To add a game, copy the two folders of tests/fourth_game/ over the project's, and append its name to GAMES in
game/__init__.py. tests/e2e/test_fourth_game.py does exactly that, and then plays it.
"""

from game.core.description import GameDescription, later
from game.core.text import tr

GAME = GameDescription(
    name="nim",
    title=lambda: tr("Nim"),
    short_title=lambda: tr("Nim"),
    color="#ffb38a",
    rules=later("game.nim.rules:RULES"),
    words=later("game.nim.view:WORDS"),
    picture=later("game.nim.view:draw_picture"),
    page=later("game.nim.page:NimPage"),
    daily=later("game.nim.for_today:DAILY"),
    assignments=later("game.nim.for_classroom:OFFER"),
)
