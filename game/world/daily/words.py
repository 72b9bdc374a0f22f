"""What the Today screen says about a day's scenario."""

from game.core.daily import DailyPreview
from game.core.session import AnySession
from game.core.text import tr
from game.world.rules.atlas import NAMES
from game.world.term.rules import aims
from game.world.term.view import aim_text
from game.world.view.words import scenarios


def preview(game: AnySession) -> DailyPreview:
    nation = NAMES[game.state.player]
    # Translators: {nation} is an invented country.
    about = tr(
        "Lead {nation} for one year. End it with these goals met, and as much Power as you can.",
        nation=nation,
    )
    required = [(aim_text.demand(aim), "") for aim in aims.progress(game.state) if not aim.bonus]
    return DailyPreview(scenarios.title(game.setup), about, required)
