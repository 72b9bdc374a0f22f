"""Sending a result to a friend, and watching a friend's."""

from game.browser import dates, device, share_sheet
from game.browser.scope import Scope
from game.core import links
from game.core.text import tr
from game.shell import content
from game.shell.screen import Screen
from game.shell.sharing import ShareDialog
from game.today import contests, shares, words
from game.today.days import Challenge
from game.today.page.records import Records
from game.today.progress import Run

FRIEND = "friend"
"""The place at which a friend's puzzles are played back."""


def share(scope: Scope, challenge: Challenge, records: Records) -> None:
    site, entry, run = device.site_address(), records.entry(challenge), records.to_share(challenge)
    run = run and shares.fitting(site, run)
    first = bool(entry and run and entry.first == run.result)
    text = words.message(
        challenge, dates.writer(dateStyle="medium")(challenge.day), run.result if run else None, first
    )
    link = site + (shares.fragment(run) if run else challenge.route.fragment)
    note = words.share_note(run, is_best=not (entry and run) or run.result == entry.best)

    def open_dialog() -> None:
        ShareDialog(scope, tr("Share this challenge"), note, f"{text}\n{link}", is_link=False).copy()

    share_sheet.offer(scope, text, link, open_dialog)


def watch(screen: Screen, friend: Run | None) -> None:
    """Only for a player who has finished a try."""
    if friend is None:
        return
    challenge = friend.challenge

    def open_replay() -> None:
        record = shares.record_in(friend.replay, challenge.game, contests.setup(challenge))
        screen.mount("today")  # A replay's way out leads to the screen before it.
        screen.go(links.fragment(record))

    if challenge.game == "territory":
        screen.go(challenge.route._replace(place=FRIEND).fragment)
    else:
        content.with_code(screen.scope, [challenge.game], open_replay)
