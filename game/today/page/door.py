"""`#/<game>/today/<challenge>`: reads the challenge and any friend's result, and opens the game on it."""

from collections.abc import Callable
from typing import Any

from game.browser import address
from game.core import catalogue
from game.core.errors import BadData
from game.core.library import Origin
from game.core.replay import Replay
from game.core.routes import Route
from game.core.save_slot import FixedSetup
from game.core.work import Work
from game.shell import notices
from game.shell.launcher import GameLauncher
from game.shell.screen import Screen
from game.today import contests, shares, words
from game.today.days import Challenge
from game.today.page.contest import Contest
from game.today.page.records import Records
from game.today.results import Result

Judge = Callable[[str], Work[Result]]
"""What a replay's token comes to, or BadData."""


def enter(screen: Screen, launcher: GameLauncher, route: Route) -> None:
    """Raises BadData for a challenge that cannot be read."""
    challenge = Challenge.read(route.token)
    if challenge.game != route.screen:
        screen.go(route._replace(screen=challenge.game).fragment, replace=True)
    elif challenge.game == "territory":
        from game.territory.daily import page as puzzles

        puzzles.enter(screen, launcher, challenge, route)
    else:
        setup = contests.setup(challenge)
        invited = FixedSetup(setup, Origin.TODAY, challenge=challenge.token)

        def play(route: Route) -> None:
            launcher.accept(invited, route, lambda host: Contest(screen, host, challenge))

        hear_friend(screen, challenge, route, lambda replay: _replayed(challenge, setup, replay), play)


def _replayed(challenge: Challenge, setup: Any, token: str) -> Work[Result]:
    replay = Replay(catalogue.game(challenge.game).rules(), shares.record_in(token, challenge.game, setup))
    yield from replay.verify()
    return contests.result(replay.session)


def hear_friend(
    screen: Screen, challenge: Challenge, route: Route, judge: Judge, then: Callable[[Route], object]
) -> None:
    """Keeps the result that the link brings, if any, and goes on with the address that is left."""
    if route.place != shares.BEAT:
        then(route)
        return

    def check() -> Work[BadData | None]:
        try:
            run = shares.read(challenge, route.rest)
            if run.replay and (yield from judge(run.replay)) != run.result:
                return BadData(words.false_claim())
        except BadData as error:
            return error
        Records(screen.scope).keep(run, friend=True)
        return None

    def checked(error: BadData | None) -> None:
        address.show(challenge.route.fragment)
        then(challenge.route)
        if error:
            notices.notice(screen.scope, words.unreadable_friend(str(error)))

    screen.scope.work(check(), checked)
