"""Territory's daily challenge. Its score is the number of mistakes, which the screen calls slips."""

from game.core.daily import DailyAbility
from game.core.description import later
from game.core.text import tr, tr_n

DAILY = DailyAbility(
    # Translators: A slip is a wrong move or a hint in a puzzle. Keep it short.
    score_text=lambda mistakes: tr_n("{n} slip", "{n} slips", mistakes),
    win_text=lambda mistakes: tr_n("Solved with {n} slip.", "Solved with {n} slips.", mistakes),
    play=later("game.territory.daily:PLAY"),
    bots=later("game.territory.daily.measure:BOTS"),
    first_try_note=lambda: tr("Of the puzzles your first try is sent, since a later one knows the answers."),
)
