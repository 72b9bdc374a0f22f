"""Replays the game while the page is idle. History, the ending and What if need its earlier days."""

from collections.abc import Callable

from game.browser.scope import Scope
from game.core.work import Work
from game.world.whatif import past
from game.world.whatif.log import ReplayMismatch, WorldSession
from game.world.whatif.past import Past


def replay_in_background(
    scope: Scope, session: WorldSession, done: Callable[[Past], object] = lambda _: None
) -> Scope:
    """Close the returned scope to stop. If the log does not match the game, `done` is not called."""

    def catch_up() -> Work[None]:
        known = past.follow(session)
        try:
            yield from known.catch_up()
        except ReplayMismatch:
            return
        done(known)

    return scope.work(catch_up(), lambda _: None)
