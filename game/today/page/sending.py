"""Sending a result to a friend, and watching a friend's."""

from game.browser import dates, device
from game.browser.scope import Scope
from game.core import challenges, links
from game.core.daily import FRIEND_PLACE, DailyChallenge, OwnScreen
from game.core.text import tr
from game.shell import content
from game.shell.screen import Screen
from game.shell.sharing import ShareDialog
from game.today import offers, result_links, words
from game.today.page.stored_results import StoredResults
from game.today.progress import FinishedTry


def share(scope: Scope, challenge: DailyChallenge, results: StoredResults, listed: bool) -> None:
    site, entry, run = device.site_address(), results.entry(challenge), results.to_share(challenge)
    run = run and result_links.fitting(site, run, entry)
    first = bool(entry and run and entry.first == run.result)
    text = words.message(
        challenge, dates.writer(dateStyle="medium")(challenge.day), run.result if run else None, first, listed
    )
    link = site + (result_links.fragment(run, entry) if run else challenge.route.fragment)
    note = words.share_note(run, is_best=not (entry and run) or run.result == entry.best)
    ShareDialog(scope, tr("Share this challenge"), note, link, message=text).copy()


def watch(screen: Screen, friend: FinishedTry | None) -> None:
    """Opens a friend's replay. Offer it only to a player who has finished a try."""

    def open_replay(run: FinishedTry) -> None:
        if isinstance(offers.play(run.challenge), OwnScreen):
            screen.go(run.challenge.route._replace(place=FRIEND_PLACE).fragment)
        else:
            record = challenges.read_replay(run.replay, run.challenge.game, offers.setup(run.challenge))
            screen.go(links.fragment(record))

    if friend:
        content.with_code(screen.scope, [friend.challenge.game], lambda: open_replay(friend))
