"""What the Today screen says about a day's map."""

from game.balls.rules.state import State
from game.balls.view.words import maps, names
from game.core.daily import DailyPreview
from game.core.text import tr, tr_n


def preview(state: State, lineup: int) -> DailyPreview:
    # Translators: {nation} is the player’s country, and {perk} its advantage, like "+30% Attack Power".
    about = tr_n(
        "Your nation: {nation} ({perk}). The map has {n} region. Win as fast as you can.",
        "Your nation: {nation} ({perk}). The map has {n} regions. Win as fast as you can.",
        len(state.owners),
        nation=names.nation_name(state.setup.nation),
        perk=names.perk(state.setup.nation),
    )
    lineups = (
        tr("One enemy"),
        tr("Two enemies who also fight each other"),
        tr("Two enemies who work together"),
        tr("Two enemies who work together, and an ally on your side"),
    )
    return DailyPreview(maps.goal(state.map), about, [(lineups[lineup], "")])
