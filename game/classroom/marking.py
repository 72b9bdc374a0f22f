"""Passes each link to its game to be marked, and remembers the answer."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.classroom.entry import GradebookEntry, route_of
from game.core.errors import BadData
from game.core.game_marker import GameMarker, another_game
from game.core.marks import Assignment, Mark
from game.core.text import tr
from game.core.work import Work

ShowProgress = Callable[[int, int], object]
"""Takes the number of links done and the number in all."""


class Unmarkable(NamedTuple):
    reason: str


class LinkMarker:
    def __init__(self) -> None:
        self.games: dict[str, GameMarker] = {}
        """The marker of each game that has been downloaded. Add a game before marking its links."""
        self.read: dict[str, list[Mark] | Assignment | Unmarkable] = {}
        """What each link turned out to be."""
        self.genuine: dict[str, bool] = {}

    def assignments(self, links: Iterable[str]) -> list[Assignment]:
        """Returns the assignments that the links set, leaving out any that cannot be read."""
        found = []
        for route in map(route_of, links):
            with suppress(BadData):
                found.append(self._game(route.screen).assignment(route))
        return [assignment for assignment in found if assignment]

    def mark(self, entries: list[GradebookEntry], progress: ShowProgress) -> Work[None]:
        waiting = dict.fromkeys(entry.link for entry in entries if entry.link not in self.read)
        for done, link in enumerate(waiting):
            progress(done, len(waiting))
            try:
                self.read[link] = yield from self._read(link)
            except BadData as error:
                self.read[link] = Unmarkable(str(error))
            yield

    def check_the_computer(self, entries: list[GradebookEntry], progress: ShowProgress) -> Work[bool]:
        """Checks the computer's moves in each newly marked game. Returns True if any were forged."""
        scored = dict.fromkeys(entry.link for entry in entries if isinstance(self.read.get(entry.link), list))
        waiting = [link for link in scored if link not in self.genuine]
        for done, link in enumerate(waiting):
            progress(done, len(waiting))
            route = route_of(link)
            self.genuine[link] = yield from self._game(route.screen).is_genuine(route)
            yield
        return not all(self.genuine[link] for link in waiting)

    def _read(self, link: str) -> Work[list[Mark] | Assignment]:
        if not link:
            # Translators: “It” is a row of a sheet.
            raise BadData(tr("There is no result link in it."))
        route = route_of(link)
        game = self._game(route.screen)
        return game.assignment(route) or (yield from game.mark(route))

    def _game(self, name: str) -> GameMarker:
        if name not in self.games:
            raise another_game()
        return self.games[name]
