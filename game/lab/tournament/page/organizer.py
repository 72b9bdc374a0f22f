"""Plays the open tournament's games and stores the results. It goes on through a change of language."""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from game.browser.scope import Scope
from game.core.stored import Stored, keys_of
from game.lab.page.client import Client
from game.lab.progress import (
    CLASS_RESULTS,
    CLASS_TOURNAMENTS,
    RESULTS,
    TOURNAMENTS,
    MyTournaments,
    Tournament,
    TournamentResults,
)
from game.lab.reports import BattleReport
from game.lab.tournament import results
from game.lab.tournament.league import League
from game.lab.tournament.results import Fixture, FixtureResult
from game.shell import data

SAVE_WITHIN_MS = 1000


class PlayedFixture(NamedTuple):
    replay: str
    result: FixtureResult


class Organizer:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.changed: Callable[[], object] = lambda: None
        """The page on show sets this."""
        self.running = False
        self._own = data.stored(scope, TOURNAMENTS, self._load)
        self._own_results = data.stored(scope, RESULTS, self._load)
        store = data.TAB if keys_of(data.TAB, CLASS_TOURNAMENTS.name) else data.STORE
        self._class = data.stored(scope, CLASS_TOURNAMENTS, self._load, store)
        self._class_results = data.stored(scope, CLASS_RESULTS, self._load, store)
        self._played: dict[Fixture, PlayedFixture] = {}
        """The games of this visit. Any other is played again to be watched, since replays are not stored."""
        self._unsaved: list[str] = []
        self._id = self._class.value.open or self._own.value.open
        self._load()

    @cached_property
    def client(self) -> Client:
        """Starts the workers on first use."""
        return Client(self._scope)

    @property
    def tournament(self) -> Tournament:
        return self.league.tournament

    @property
    def kept(self) -> list[Tournament]:
        return self._own.value.tournaments + self._class.value.tournaments

    @property
    def _stored(self) -> Stored[MyTournaments]:
        return self._class if self._class.value.find(self._id) else self._own

    @property
    def _results(self) -> Stored[TournamentResults]:
        return self._class_results if self._stored is self._class else self._own_results

    def open(self, id: str) -> None:
        self.stop()
        self._id = id
        if self._class.value.open:
            self._class.update(lambda mine: setattr(mine, "open", ""))
        self._stored.update(lambda mine: setattr(mine, "open", id))
        self._load()

    def open_new(self) -> None:
        """Opens an empty tournament, which is stored only once it changes."""
        self.open(os.urandom(4).hex())

    def change(self, edit: Callable[[Tournament], object]) -> None:
        id = self._id

        def apply(mine: MyTournaments) -> None:
            if not (tournament := mine.find(id)):
                mine.tournaments.append(tournament := Tournament(id))
            edit(tournament)
            mine.open = id

        self._stored.update(apply)
        self._load()

    def delete(self) -> None:
        id = self._id

        def remove(mine: MyTournaments) -> None:
            mine.tournaments = [one for one in mine.tournaments if one.id != id]

        self.stop()
        stored, lines = self._stored, self._results
        stored.update(remove)
        lines.update(lambda kept: kept.lines.pop(id, None))
        self.open(self.kept[-1].id if self.kept else "")

    def run(self) -> None:
        self.running = True
        self._play_next()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self.client.stop()
        self.save()
        self.changed()

    def play(self, scope: Scope, fixture: Fixture, done: Callable[[PlayedFixture | None], object]) -> None:
        """Plays this game now, unless its replay is at hand. `done` gets None if no worker could start."""
        if fixture in self._played:
            done(self._played[fixture])
            return

        def played(battle: BattleReport) -> None:
            scope.run(done, self._remember(fixture, battle))
            self._play_next()

        def lost(_: None) -> None:
            self.stop()
            scope.run(done, None)

        self.client.battle(self.league.request(fixture), played, lost)

    def record(self, fixture: Fixture, result: FixtureResult) -> None:
        if fixture not in self.league.results:
            self.league.record(fixture, result)
            if not self._unsaved:
                self._scope.after(SAVE_WITHIN_MS, self.save)
            self._unsaved.append(results.written(fixture, result))

    def forget(self, fixtures: Iterable[Fixture]) -> None:
        id, gone = self._id, {*fixtures}

        def remove(kept: TournamentResults) -> None:
            games = results.read(kept.lines.pop(id, "")).items()
            kept.add(id, [results.written(*game) for game in games if game[0] not in gone])

        self.save()
        self._results.update(remove)
        self._load()

    def save(self) -> None:
        id, lines, self._unsaved = self._id, self._unsaved, []
        if lines and self._stored.value.find(id):
            self._results.update(lambda kept: kept.add(id, lines))

    def _load(self) -> None:
        self._id = self._id or os.urandom(4).hex()
        lines = "\n".join([self._results.value.lines.get(self._id, ""), *self._unsaved])
        self.league = League(self._stored.value.find(self._id) or Tournament(self._id), results.read(lines))
        self.changed()

    def _play_next(self) -> None:
        fixture = self.league.next_fixture()
        if not (self.running and fixture):
            self.stop()
            return

        def played(battle: BattleReport) -> None:
            self.record(fixture, self._remember(fixture, battle).result)
            self._play_next()

        self.changed()
        self.client.battle(self.league.request(fixture), played, lambda _: self.stop())

    def _remember(self, fixture: Fixture, battle: BattleReport) -> PlayedFixture:
        self._played[fixture] = PlayedFixture(battle.replay, results.result_of(battle))
        return self._played[fixture]
