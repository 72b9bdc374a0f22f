"""World's daily challenge. Its score is the nation's Power on the last day."""

from game.core.daily import DailyAbility
from game.core.description import later
from game.core.text import tr

DAILY = DailyAbility(
    # Translators: A nation’s strength, by which nations are ranked. Keep it short.
    score_text=lambda power: tr("Power {power}", power=power),
    win_text=lambda power: tr("Won with a Power of {power}.", power=power),
    play=later("game.world.daily:PLAY"),
    bots=later("game.world.daily.measure:BOTS"),
    higher_is_better=True,
)
