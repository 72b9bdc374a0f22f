"""What the Today screen says about a day's map."""

from game.balls.rules.state import State
from game.balls.view.words import maps, names
from game.core.daily import DailyPreview
from game.core.text import tr, tr_n


def preview(state: State, lineup: int) -> DailyPreview:
    # Translators: {nation} is the player’s country, and {perk} its advantage, like "+30% Attack Power".
    about = tr_n(
        "Your nation: {nation} ({perk}). The map has {n} ball. Win as fast as you can.",
        "Your nation: {nation} ({perk}). The map has {n} balls. Win as fast as you can.",
        len(state.owners),
        nation=names.nation_name(state.setup.nation),
        perk=names.perk(state.setup.nation),
    )
    lineups = (
        tr("One enemy"),
        tr("Two enemies who also fight each other"),
        tr("Two enemies in league"),
        tr("Two enemies in league, and an ally of yours"),
    )
    return DailyPreview(maps.goal(state.map), about, [(lineups[lineup], "")])
