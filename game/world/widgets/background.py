"""Keeps the game's past up to date while the page is idle, for History, the ending and What if."""

from collections.abc import Callable

from game.browser.scope import Scope
from game.core.work import Work
from game.world.whatif import past
from game.world.whatif.log import ReplayMismatch, WorldSession
from game.world.whatif.past import Past


def replay_in_background(
    scope: Scope, session: WorldSession, done: Callable[[Past], object] = lambda _: None
) -> Scope:
    """Close the returned scope to stop. `done` is not called for a log that does not lead to the game."""

    def catch_up() -> Work[None]:
        known = past.follow(session)
        try:
            yield from known.catch_up()
        except ReplayMismatch:
            return
        done(known)

    return scope.work(catch_up(), lambda _: None)
