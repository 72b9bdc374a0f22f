"""My games: the screen, with its filter and search. It reads and draws in slices, so it never blocks."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from game import GAMES
from game.browser import address, visibility
from game.core import catalogue, routes
from game.core.game_list import Entry, GameList
from game.core.library import SaveId
from game.core.migrations import fixed_saves
from game.core.text import tr, tr_n
from game.core.work import Work
from game.shell import data, language
from game.shell.data import LIBRARY
from game.shell.my_games.choice import Choice
from game.shell.my_games.rows import GameRows
from game.shell.screen import Screen
from game.shell.transfer import Transfer

ROWS_AT_ONCE = 12
FIRST_DRAW_MS = 500
"""How long the list waits for new games to be read, so that it usually appears already grouped."""
NEXT_DRAW_MS = 2000


@dataclass
class ListView:
    """What the player has asked to see, and has chosen."""

    game: str = ""
    query: str = ""
    unfolded: set[Hashable] = field(default_factory=set)
    chosen: set[SaveId] = field(default_factory=set)
    rows: int = ROWS_AT_ONCE
    """How many entries have a row. It grows as the player scrolls."""


def show(screen: Screen) -> None:
    MyGames(screen)


def _load_games() -> Work[None]:
    """Imports what the list needs of each game, a part at a time, and takes in the first release's saves."""
    for game in catalogue.games():
        fixed_saves.move_to_library(LIBRARY, game.rules())
        yield
        game.words()
        yield
        game.picture()
        yield


class MyGames:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._root = root = screen.mount("games")
        self._scope = scope = screen.scope
        self._view: ListView = language.carry(scope, "view", lambda: self._view) or ListView()
        self._games = GameList(LIBRARY)
        self._entries: list[Entry] = []
        self._unread = 0
        self._to_reveal: Hashable = None
        """The group that was just unfolded, whose first earlier try must come into view."""
        self._has_begun_drawing = self._is_ready = self._needs_search = False
        self._reading, self._drawing = scope.child(), scope.child()
        self._choice = Choice(screen, root, self._games, self._view.chosen, self._refresh)
        self._rows = GameRows(screen, root, self._games, self._choice, self._fold, self._refresh)
        self._search, self._more = root.find("[type=search]"), root.find("[data-do=more]")
        self._status = root.find(".games-status")
        self._search.value = self._view.query = self._view.query or self._search.value
        if (before := routes.read(address.came_from())).screen in GAMES and before.kind != routes.REPLAY:
            screen.header.show(tr("My games"), (catalogue.game(before.screen).short_title(), before.fragment))
        scope.on(self._search, "input", lambda: self._narrow(self._view.game))
        scope.actions(
            root,
            {
                "filter": self._narrow,
                "more": lambda _: self._show_more(),
                "choose-earlier": lambda _: self._choice.add_earlier_tries(self._entries),
            },
        )
        data.follow(scope, lambda keys: self._refresh() if any(map(SaveId.of_part, keys)) else None)
        Transfer(screen, root, self._refresh).offer_clearing(self._refresh)
        scope.work(_load_games(), lambda _: self._refresh())

    def _refresh(self) -> None:
        """Lists the games again, and then reads the saves of those that are new or have been played on."""
        self._reading.close()
        self._reading = scope = self._scope.child()
        waiting, games, summaries = scope.child(), self._games, self._games.summaries

        def infos_read(_: None) -> None:
            waiting.after(FIRST_DRAW_MS, draw_so_far)
            data.fetch(scope, summaries.keys_to_fetch(), lambda: scope.work(summaries.load(), loaded))

        def loaded(_: None) -> None:
            read(games.batches_to_read())

        def read(batches: list[list[SaveId]]) -> None:
            self._unread = sum(map(len, batches))
            if batches:
                work, keys = games.read_saves(batches[0]), [save_id.key for save_id in batches[0]]
                data.fetch(scope, keys, lambda: scope.work(work, lambda _: read(batches[1:])))
            else:
                waiting.close()
                draw_and_store()

        def draw_so_far() -> None:
            draw_and_store()
            waiting.after(NEXT_DRAW_MS, draw_so_far)

        def draw_and_store() -> None:
            self._draw()
            scope.work(summaries.store(games.infos), lambda _: None)

        scope.work(games.read_infos(), infos_read)

    def _draw(self, search_again: bool = True) -> None:
        self._has_begun_drawing, self._needs_search = True, self._needs_search or search_again
        self._root.set("aria-busy", True)
        self._drawing.close()
        self._drawing = self._scope.child()
        self._drawing.work(self._draw_rows(), lambda _: self._drawn())

    def _draw_rows(self) -> Work[None]:
        view = self._view
        if self._needs_search:
            self._entries = yield from self._games.entries(view.game, view.query, view.unfolded)
            self._needs_search = False
        self._choice.show()
        yield from self._rows.show(self._entries[: view.rows], view.unfolded)

    def _drawn(self) -> None:
        root, has_games = self._root, bool(self._games.infos)
        root.set("aria-busy", None)
        for button in root.all("[data-do=filter]"):
            button.set("aria-pressed", button.get("data-arg") == self._view.game)
        root.find(".games-others").show(self._games.others_have_games and not LIBRARY.pupil)
        root.find(".games-none").show(not has_games)
        root.find(".games-not-found").show(has_games and not self._entries and not self._unread)
        self._status.text(self._status_text())
        for entry in [one for one in self._entries if one.group == self._to_reveal][1:2]:
            self._rows.reveal(entry.save_id)
        self._to_reveal = None
        self._more.show(len(self._entries) > self._view.rows)
        visibility.watch(self._drawing, self._more, lambda is_near: self._show_more() if is_near else None)
        if not self._is_ready:
            self._is_ready = True
            self._screen.ready(honour_early_choice=True)

    def _status_text(self) -> str:
        if self._unread:
            return tr_n(
                "Reading {n} more game. Until that is done, a search may leave it out.",
                "Reading {n} more games. Until that is done, a search may leave them out.",
                self._unread,
            )
        if self._view.query.strip():
            found = sum(len(entry.tries) for entry in self._entries if entry.number == len(entry.tries))
            return tr_n("{n} game found", "{n} games found", found)
        return ""

    def _narrow(self, game: str) -> None:
        view = self._view
        if (game, self._search.value) != (view.game, view.query):
            view.game, view.query, view.rows = game, self._search.value, ROWS_AT_ONCE
            self._search.reveal()
            if self._has_begun_drawing:
                self._draw()

    def _show_more(self) -> None:
        self._view.rows += ROWS_AT_ONCE
        self._draw(search_again=False)

    def _fold(self, group: Hashable) -> None:
        self._view.unfolded ^= {group}
        self._to_reveal = group
        self._draw()
