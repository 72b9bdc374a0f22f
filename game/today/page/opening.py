"""Opens `#/<game>/today/<challenge>`, after checking and storing any friend's result that the link holds."""

import json
from collections.abc import Callable
from typing import Any

from game.browser import address
from game.core import challenges
from game.core.daily import DailyChallenge, OwnScreen
from game.core.errors import BadData, NewerData
from game.core.library import Origin
from game.core.routes import Route
from game.core.save_slot import FixedSetup
from game.core.work import Work
from game.shell import content, notices, updates
from game.shell.launcher import GameLauncher
from game.shell.screen import Screen
from game.today import days, offers, result_links, words
from game.today.page.in_play import OwnScreenTry, WholeGameTry
from game.today.page.stored_results import StoredResults


def enter(screen: Screen, launcher: GameLauncher, route: Route) -> None:
    """Raises BadData for a challenge that cannot be read."""
    challenge = days.read_challenge(route.token)
    if challenge.game != route.screen:
        screen.go(route._replace(screen=challenge.game).fragment, replace=True)
        return

    def arrived(lists: bytes) -> None:
        try:
            _open(screen, launcher, route, challenge, days.DayLists(json.loads(lists)).has(challenge))
        except BadData as error:
            launcher.refuse(error)

    content.fetch(screen.opening, days.FILE, arrived)


def _open(
    screen: Screen, launcher: GameLauncher, route: Route, challenge: DailyChallenge, listed: bool
) -> None:
    if isinstance(kind := offers.play(challenge), OwnScreen):
        host = launcher.mount(f"{challenge.game}-today")

        def arrived(data: bytes) -> None:
            def show(route: Route) -> None:
                kind.page()(host, OwnScreenTry(screen, host, challenge, listed), setup, route.place)
                screen.ready()

            try:
                setup = offers.setup(challenge, data)
            except BadData as error:
                launcher.refuse(error)
            else:
                _receive_friend_result(screen, challenge, setup, route, show)

        content.fetch(host.scope, kind.content, arrived)
    else:
        fixed = FixedSetup(offers.setup(challenge), Origin.TODAY, challenge=challenge.route.token)

        def play(route: Route) -> None:
            launcher.accept(fixed, route, lambda host: WholeGameTry(screen, host, challenge, listed, kind))

        _receive_friend_result(screen, challenge, fixed.setup, route, play)


def _receive_friend_result(
    screen: Screen, challenge: DailyChallenge, setup: Any, route: Route, then: Callable[[Route], object]
) -> None:
    """Stores the result that the address holds, if any. Then calls `then` with the address without it."""

    def check() -> Work[BadData | str]:
        """Returns why the result is refused, or else anything that the player should be told."""
        results = StoredResults(screen.scope)
        try:
            run = result_links.read(challenge, route.rest)
            if result_links.is_own(route.rest, results.entry(challenge)):
                return challenges.own_link_note()
            if run.replay and (yield from offers.replayed(challenge, setup, run.replay)) != run.result:
                return BadData(words.false_claim())
        except BadData as error:
            return error
        results.keep(run, friend=True)
        return ""

    def checked(found: BadData | str) -> None:
        if isinstance(found, NewerData):
            updates.explain_newer(back=challenge.route.fragment)
            return
        address.show(challenge.route.fragment)
        then(challenge.route)
        if note := found if isinstance(found, str) else words.unreadable_friend(str(found)):
            notices.notice(screen.scope, note)

    if route.place == result_links.BEAT:
        screen.scope.work(check(), checked)
    else:
        then(route)
