"""Country Balls' daily challenge. Its score is the time taken, in ticks of a tenth of a second."""

from game.core import notation
from game.core.daily import DailyAbility
from game.core.description import later
from game.core.text import tr

DAILY: DailyAbility = DailyAbility(
    score_text=lambda ticks: f"{ticks // 600}:{notation.number(ticks % 600 / 10, 1):0>4}",
    win_text=lambda ticks: tr("Won in {time}.", time=DAILY.score_text(ticks)),
    play=later("game.balls.daily:PLAY"),
    bots=later("game.balls.daily.measure:BOTS"),
)
