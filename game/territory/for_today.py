"""Territory's daily challenge. Its score is the number of mistakes."""

from game.core.daily import DailyAbility
from game.core.description import later
from game.core.text import tr, tr_n

DAILY = DailyAbility(
    # Translators: A mistake is a wrong move or a hint in a puzzle. Keep it short.
    score_text=lambda mistakes: tr_n("{n} mistake", "{n} mistakes", mistakes),
    win_text=lambda mistakes: tr_n("Solved with {n} mistake.", "Solved with {n} mistakes.", mistakes),
    play=later("game.territory.daily:PLAY"),
    bots=later("game.territory.daily.measure:BOTS"),
    first_try_note=lambda: tr("The link holds your first try, because after that you know the answers."),
    # Translators: Follows “Target:”.
    target_text=lambda mistakes: tr_n("at most {n} mistake", "at most {n} mistakes", mistakes),
)
