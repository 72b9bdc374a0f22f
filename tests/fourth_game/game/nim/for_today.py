"""The daily challenge: win in the fewest turns. This file is read before the game has been downloaded."""

from game.core.daily import DailyAbility
from game.core.description import later
from game.core.text import tr

DAILY = DailyAbility(
    score_text=lambda turns: tr("Turns: {n}", n=turns),
    win_text=lambda turns: tr("You won. Turns: {n}", n=turns),
    play=later("game.nim.daily:PLAY"),
)
