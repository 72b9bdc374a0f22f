"""Downloads a game when the teacher first makes one of its assignments or collects one of its links."""

from collections.abc import Callable, Collection

from game.browser.content import Download, parts_of
from game.browser.scope import Scope
from game.classroom.page.state import STATE
from game.core import catalogue
from game.shell import content


def with_games(
    scope: Scope, names: Collection[str], then: Callable[[], object], left: Callable[[], object]
) -> None:
    """Calls `then` once `STATE.marker` has the named games, or `left` if the teacher stops the download."""
    markers = STATE.marker.games
    missing = {game: offer for game, offer in catalogue.offers().items() if game in {*names} - {*markers}}

    def start(downloads: list[Download]) -> None:
        files = {download.name: download.take() for download in downloads}
        for game, offer in missing.items():
            markers[game] = offer.marker(*(files[name] for name in offer.content))
        then()

    wanted = [name for offer in missing.values() for name in offer.content]
    parts = dict.fromkeys(part for game in missing for part in parts_of(game, ""))
    content.with_code(scope, parts, lambda: content.hold(scope, wanted, start, left), left=left)
