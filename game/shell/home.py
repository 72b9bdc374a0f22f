"""The home page: each game's progress, and the buttons for the player's data. Its cards are plain links."""

from game import GAMES
from game.browser.content import totals_of
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import catalogue, progress_summary, routes
from game.core.library import Origin
from game.core.migrations import fixed_saves
from game.core.notation import number
from game.core.text import tr, tr_n
from game.shell import content, data, updates
from game.shell.data import LIBRARY, STORE
from game.shell.screen import Screen
from game.shell.transfer import Transfer

_FOLLOW_MS = 100
"""Changes that come within this time are drawn together."""


class HomeCard:
    """One game's card. It only fills space that the HTML has reserved, so nothing moves under a finger."""

    def __init__(self, root: Element, game: str) -> None:
        self._game = game
        self._card = card = root.find(f".home-card.for-{game}")
        self._go, self._visit = card.find(".home-go"), root.find(f".home-visits .for-{game}")

    def offer_games(self) -> None:
        """The card opens the game that was played last, and a link below it opens the one before.

        A game in which a friend is waiting comes first. Several lead to the mode that lists them.
        """
        games = _games_to_continue(self._game)
        go = tr("Continue") if games else tr("Play")
        if places := [info.place for info in LIBRARY.visible(self._game, your_move=True).values()]:
            place = places[0].partition("/")[0] if places[1:] else places[0]
            games.insert(0, (routes.Route(self._game, place=place).fragment, Origin.FRIEND))
            several = tr_n("Your move in {n} game", "Your move in {n} games", len(places))
            go = several if places[1:] else tr("Your move")
        self._go.text(go)
        self._card.set("href", games[0][0] if games else _first_screen(self._game))
        self._visit.show(len(games) > 1)
        for address, origin in games[1:2]:
            self._visit.set("href", address)
            self._visit.text(_other_game_words(self._game, origin))

    def show_progress(self, scope: Scope) -> None:
        """The game's code is fetched only if its stored summary is out of date, as after an import."""
        game, progress = self._game, catalogue.game(self._game).progress

        def count_again() -> None:
            assert progress
            self._show_figures(progress_summary.update(STORE, game, LIBRARY.pupil, progress))

        if (figures := progress_summary.read(STORE, game, LIBRARY.pupil)) is not None:
            self._show_figures(figures)
        elif progress:
            content.with_code(scope, [game], count_again, quiet=True)

    def _show_figures(self, figures: dict[str, int]) -> None:
        self._card.toggle("begun", any(figures.values()))
        for part in self._card.all("[data-figure]"):
            name = part.get("data-figure") or ""
            part.show(name in figures)
            value, most = figures.get(name, 0), totals_of(self._game).get(name)
            part.find("b").text(f"{value}/{most}" if most else number(value))
            part.style("--done", f"{100 * value // most}%" if most else "0%")


def show(screen: Screen) -> None:
    root = screen.mount("home")
    scope = screen.scope
    timer: Scope | None = None
    cards = [HomeCard(root, game) for game in GAMES]

    def refresh() -> None:
        for card in cards:
            card.offer_games()
        screen.scope.after(0, show_progress)  # The page takes input first.

    def show_progress() -> None:
        for card in cards:
            card.show_progress(screen.scope)

    def refresh_soon(*_keys: object) -> None:
        nonlocal timer
        if timer is None or timer.closed:
            timer = scope.after(_FOLLOW_MS, refresh)

    Transfer(screen, root, refresh).offer_clearing(refresh_soon)
    data.follow(scope, refresh_soon)
    updates.correct_offline_claim(screen.scope, root.find(".home-foot > p"))
    refresh()
    screen.ready(honour_early_choice=True)


def _games_to_continue(game: str) -> list[tuple[str, Origin]]:
    """Returns their addresses and origins, the last played first."""
    found = [(one.address, LIBRARY.info(one).origin) for one in LIBRARY.games_to_continue(game)]
    for visiting, route, origin in ((False, "", Origin.OWN), (True, routes.VISIT, Origin.LINK)):
        if not LIBRARY.pupil and fixed_saves.exists(STORE, game, visiting):  # It is from the first release.
            found.append((routes.Route(game, route).fragment, origin))
    return found


def _first_screen(game: str) -> str:
    """The game's bare address would show the ending of a finished game that is still open."""
    place = catalogue.game(game).first_place if LIBRARY.open_game(game, visiting=False) else ""
    return routes.Route(game, place=place).fragment


def _other_game_words(game: str, origin: Origin) -> str:
    title = catalogue.game(game).title()
    if origin is Origin.TODAY:
        # Translators: a link back to an unfinished challenge. {game} is a game's title, such as Territory.
        return tr("Your daily challenge: {game}", game=title)
    if origin in (Origin.OWN, Origin.FORK):
        # Translators: a link back to an unfinished game. {game} is a game's title, such as Territory.
        return tr("Your other game: {game}", game=title)
    # Translators: {game} is a game's title, such as Territory.
    return tr("Your game from a link: {game}", game=title)
