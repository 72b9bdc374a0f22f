"""The two challenges that are whole games. A game is imported only when its challenge is asked for."""

from typing import Any

from game.core.errors import Impossible
from game.core.library import GLIMPSE_MS
from game.core.session import AnySession
from game.today.days import Challenge
from game.today.results import Outcome, Result


def setup(challenge: Challenge) -> Any:
    """Or BadData."""
    if challenge.game == "balls":
        from game.balls import daily as battles

        return battles.checked_setup(challenge)
    if challenge.game == "world":
        from game.world import daily as terms

        return terms.checked_setup(challenge)
    raise Impossible("game")


def result(session: AnySession) -> Result:
    if not session.finished:
        return Result(Outcome.UNDER_WAY)
    if session.rules.name == "balls":
        won, score = session.state.result == "victory", session.state.tick
    else:
        from game.world import daily as terms
        from game.world.term.rules import aims

        won, score = aims.is_fulfilled(session.state), terms.power(session.state)
    return Result(Outcome.WON, score) if won else Result(Outcome.LOST)


def running_score(session: AnySession) -> int | None:
    """Where the game's own screen does not show it."""
    if session.rules.name == "balls":
        return None
    from game.world import daily as terms

    return terms.power(session.state)


def is_begun(session: AnySession) -> bool:
    """A glance, with no order given, is no try. In Country Balls the enemy's orders are actions too."""
    orders = session.state.orders if session.rules.name == "balls" else len(session.actions)
    return bool(orders) or session.tick * session.rules.tick_ms >= GLIMPSE_MS
